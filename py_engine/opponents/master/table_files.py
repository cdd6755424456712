"""Reading an endgame table that may not have been downloaded yet."""

from importlib import import_module
from zlib import decompress

PACKAGE = "py_engine.opponents.master.tables"


def have_arrived() -> bool:
    try:
        import_module(PACKAGE)
    except ModuleNotFoundError:
        return False
    return True


def contents_of(name: str) -> bytes:
    return decompress(import_module(PACKAGE).read(name))
