#!/usr/bin/env python3
"""Set up whatever is missing, then build, serve or test Seeds & Stones.

python3 build.py          write dist/  (--help lists the options)
python3 build.py serve    build, then serve on this computer
python3 build.py test     run the linters, the type checkers and the tests
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
PIP_INSTALL = (
    *(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
    "--no-compile",  # Python compiles what it imports, which is a small part of these packages.
)


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def make_environment() -> None:
    if PYTHON.exists():
        return
    print("Making a virtual environment in .venv ...", flush=True)
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python's venv module is missing. On Debian or Ubuntu: apt install python3-venv")


def install_packages(*, for_tests: bool) -> None:
    """Install the pinned packages, unless these very pins are installed already."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / ("installed-for-tests" if for_tests else "installed")
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Python packages ...", flush=True)
    pinned = (*PIP_INSTALL, "--constraint", "constraints.txt")
    if not succeeds(*pinned, "--editable", ".[test]" if for_tests else "."):
        sys.exit("pip could not install the packages. The first run needs a network connection.")
    if for_tests and not succeeds(*pinned, "--only-binary=:all:", "open_spiel"):
        print("open_spiel has no wheel for this computer: the tests that use it will be skipped.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Python 3.11 or later is needed. Get it from https://www.python.org/downloads/")
    testing = arguments[:1] == ["test"]
    make_environment()
    install_packages(for_tests=testing)
    if testing:
        command = [str(PYTHON), "-m", "tools.check", *arguments[1:]]
    else:
        command = [str(PYTHON), "-m", "site_src.builder", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)  # So that stopping this process stops the server too.
    return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
