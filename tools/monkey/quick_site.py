"""The built site, with its engine answering from this process, and searching far less deeply.

Starting Python in each page, and Master's thinking, would be nearly all that a run costs.
"""

import json
import threading
import traceback
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from fnmatch import fnmatch
from pathlib import Path
from unittest.mock import patch

from py_engine import bridge
from py_engine.opponents.master import mill, sowing, unfitted
from tools.host import Host

SHALLOWER = 100
_STAND_INS = {
    "runtime/worker-*.js": "quick_worker.js",
    "runtime/supplier-*.js": "quick_supplier.js",
}
_PATIENCE = 600_000  # or a page would take a busy machine for a dead engine

_turn = threading.Lock()


def host_of(files: Mapping[str, bytes]) -> Host:
    return Host({"/games/": files}, cache_control="max-age=3600", patience=_PATIENCE)


@contextmanager
def quick_host_of(files: Mapping[str, bytes]) -> Iterator[Host]:
    """A browser must not have a service worker there, which would refuse the stand-ins."""
    changed = dict(files)
    for pattern, name in _STAND_INS.items():
        (path,) = (path for path in files if fnmatch(path, pattern))
        changed[path] = Path(__file__).with_name(name).read_bytes()
    with ExitStack() as stack:
        for family in (mill, sowing, unfitted):
            stack.enter_context(patch.object(family, "BUDGET", family.BUDGET // SHALLOWER))
        stack.enter_context(patch.object(bridge, "SLICE_SECONDS", 1))
        host = stack.enter_context(host_of(changed))
        host.service = _answer
        yield host


def _answer(message: bytes) -> bytes:
    with _turn:
        try:
            return bridge.handle(message.decode()).encode()
        except Exception:
            return json.dumps({"exception": traceback.format_exc()}).encode()
