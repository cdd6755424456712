"""Adds the late archive to a running Python. It goes to the browser beside the engine."""

import encodings
import sys


def mount(archive: str) -> None:
    sys.path.append(archive)
    encodings.__path__.append(f"{archive}/encodings")
