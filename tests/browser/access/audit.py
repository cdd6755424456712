"""Checks one state of a page: with axe-core by day and by night, then narrow and zoomed."""

AXE = """async (rules) => {
    const { violations } = await axe.run({ runOnly: rules, iframes: false, preload: false,
        resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""
# axe styles every element before any rule, which is most of its time. So for the rules that judge
# only what is on the screen, what is inside a hidden part or a wordless drawing is set aside.
AXE_ON_SCREEN = f"""async (rules) => {{
    const aside = [];
    (function setAside(part) {{
        const isHidden = getComputedStyle(part).display === "none";
        if (isHidden || part.matches("svg[aria-hidden=true]:not(:has(text))")) {{
            aside.push([part, [...part.childNodes]]);
            part.replaceChildren();
        }} else [...part.children].forEach(setAside);
    }})(document.body);
    const found = await ({AXE})(rules);
    for (const [part, children] of aside) part.prepend(...children);
    return found;
}}"""
EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
RULES_OF_COLOUR = ["color-contrast", "link-in-text-block"]
RULES_OF_SIZE = ["target-size", "scrollable-region-focusable"]

USUAL = {"width": 1366, "height": 650}
SQUEEZED = {
    "320 px wide": {"width": 320, "height": 568},
    "at 200% zoom": {"width": USUAL["width"] // 2, "height": USUAL["height"] // 2},
}

# After two frames, so that the page has answered to its new size.
SPILLS = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const parts = "html, dialog[open], .say, .seat, .button, .tile, .choices label";
    return [...document.querySelectorAll(parts)]
        .filter((part) => part.checkVisibility() && !part.matches("[data-done]"))
        .filter((part) => part.scrollWidth > part.clientWidth + 1)
        .map((part) => `spills sideways: ${part.outerHTML.slice(0, 100)}`);
}"""

# A tab stop is lost if nothing of it shows once it has the focus.
HIDDEN_STOPS = """() => {
    const start = document.activeElement;
    start.blur();
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const shows = (stop) => {
        stop.focus();
        return document.activeElement !== stop || [...stop.getClientRects()].some((box) =>
            [0.1, 0.5, 0.9].some((part) => (stop.closest("label") ?? stop).contains(
                document.elementFromPoint(box.x + box.width * part, box.y + box.height * part))));
    };
    const lost = [...within.querySelectorAll("a[href], button, input, select, textarea")]
        .filter((stop) => stop.tabIndex >= 0 && stop.checkVisibility())
        .filter((stop) => !shows(stop));
    start.focus();
    scrollTo(0, 0);
    return lost.map((stop) => `hides when it has the focus: ${stop.outerHTML.slice(0, 100)}`);
}"""


class Auditor:
    """Audits the pages that are opened after it is made."""

    def __init__(self, page, axe_source):
        self.page = page
        self.findings = []
        # Sent once, and compiled once for all the pages that follow.
        page.add_init_script(f"window.loadAxe = function () {{ {axe_source}\n}};")
        page.set_viewport_size(USUAL)

    def check(self, state):
        page = self.page
        page.evaluate("() => void (window.axe ?? loadAxe())")
        self._note(state, page.evaluate(AXE, EVERY_RULE))
        page.emulate_media(color_scheme="dark")
        self._note(f"{state}, dark", page.evaluate(AXE_ON_SCREEN, RULES_OF_COLOUR))
        page.emulate_media(color_scheme="light")
        for name, size in SQUEEZED.items():
            page.set_viewport_size(size)
            found = page.evaluate(SPILLS) + page.evaluate(AXE_ON_SCREEN, RULES_OF_SIZE)
            found += page.evaluate(HIDDEN_STOPS)
            self._note(f"{state}, {name}", found)
        page.set_viewport_size(USUAL)

    def _note(self, state, found):
        self.findings += [f"{state}: {finding}" for finding in found]
