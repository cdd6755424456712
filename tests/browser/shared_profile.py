"""Spares a test the start of a profile and its processes, which costs as much as most tests do.

One browser, all in one process, has one profile, and lends it to test after test. What a test
stored is erased when it ends.
"""

from contextlib import contextmanager

from tools.browser import IN_ONE_PROCESS, launch_light

# What these do would outlast a test's tabs.
LASTING = [
    *("add_cookies", "add_init_script", "close", "expose_binding", "expose_function", "on"),
    *("grant_permissions", "route", "set_extra_http_headers", "set_geolocation", "set_offline"),
]
LASTING_OF_THE_CLOCK = ["install", "pause_at", "set_fixed_time", "set_system_time"]


class SharedProfile:
    def __init__(self, playwright, prepare):
        """`prepare` makes a profile in the browser that it is given."""
        self._playwright, self._prepare = playwright, prepare
        self._browser = None
        self.is_lent = False

    @contextmanager
    def lent(self):
        """A test that changes the profile is its last, and the next gets a new browser."""
        if not (self._browser and self._browser.is_connected()):
            self._start()
        self.is_lent = True
        yield self._context
        self.is_lent = False
        if self._is_changed:
            self._browser.close()
        else:
            self._empty()

    def _empty(self):
        for page in self._context.pages[1:]:
            page.close()
        erasing = {"origin": f"http://{self._context.origin}", "storageTypes": "all"}
        self._blank_tab.send("Storage.clearDataForOrigin", erasing)

    def _start(self):
        self._browser = launch_light(self._playwright, IN_ONE_PROCESS)
        self._context = self._prepare(self._browser)
        # Only a tab can reach a profile's storage, so this one stays open.
        self._blank_tab = self._context.new_cdp_session(self._context.new_page())
        self._is_changed = False
        for owner, names in (self._context, LASTING), (self._context.clock, LASTING_OF_THE_CLOCK):
            for name in names:
                setattr(owner, name, self._noting_a_change(getattr(owner, name)))

    def _noting_a_change(self, method):
        def change(*arguments, **options):
            self._is_changed = True
            return method(*arguments, **options)

        return change
