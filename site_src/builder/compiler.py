"""Runs pyodide-build's `py-compile` inside Pyodide, so the bytecode always suits the browser."""

import io
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from site_src.builder.workspace import BUILDER, Workspace, announce, digest, run

REQUIREMENTS = BUILDER / "compiler-requirements.txt"
PYODIDE_PYTHON = "3.14"


def read_archive(archive: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def archive_of(files: Mapping[str, bytes]) -> bytes:
    """A zip file with no dates and no compression: it imports faster, and is packed whole."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            zipped.writestr(entry, files[name])
    return archive.getvalue()


def stock_library(workspace: Workspace) -> Path:
    return workspace.node_modules / "pyodide/python_stdlib.zip"


def run_in_pyodide(
    workspace: Workspace, program: Path, folder: Path, *, library: Path, failure: str
) -> str:
    """Call the program's `main` in `folder`, on that standard library. Returns what it printed."""
    source = program.read_text(encoding="utf-8")
    awaits = "async def main" in source
    job = {
        "program": f"{source}\n{'await ' if awaits else ''}main()",
        "awaits": awaits,
        "folder": str(folder),
        "library": str(library),
    }
    return workspace.run_script("python.mjs", job, failure=failure)


def compiler_wheels(workspace: Workspace) -> Path:
    """A folder with the wheels of micropip, pyodide-build and what py-compile imports."""

    def download(folder: Path) -> None:
        announce("Downloading pyodide-build")
        run(
            *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"),
            *("--python-version", PYODIDE_PYTHON, "--no-cache-dir"),
            *("--requirement", REQUIREMENTS, "--dest", folder),
            failure="pip could not download pyodide-build. The first build needs a network.",
        )

    return workspace.cached(f"wheels-{digest(REQUIREMENTS.read_bytes())}", download)


def compiler_library(workspace: Workspace) -> Path:
    """The whole standard library, with pyodide-build installed in its folder `packages`."""
    wheels = compiler_wheels(workspace)
    program = BUILDER / "in_pyodide/install_compiler.py"

    def install(folder: Path) -> None:
        announce("Installing pyodide-build inside Pyodide")
        for wheel in wheels.iterdir():
            (folder / wheel.name).write_bytes(wheel.read_bytes())
        failure = "micropip could not install pyodide-build."
        run_in_pyodide(
            workspace, program, folder, library=stock_library(workspace), failure=failure
        )

    key = digest(wheels.name, program.read_bytes(), workspace.package_version("pyodide"))
    return workspace.cached(f"compiler-{key}", install) / "compiler.zip"


def py_compile(workspace: Workspace, name: str, archive: bytes) -> dict[str, bytes]:
    """The files of the wheel or zip file `name`, once compiled."""
    library = compiler_library(workspace)
    with tempfile.TemporaryDirectory(dir=workspace.cache) as scratch:
        folder = Path(scratch)
        (folder / name).write_bytes(archive)
        program = BUILDER / "in_pyodide/compile_archives.py"
        failure = f"py-compile could not compile {name}."
        run_in_pyodide(workspace, program, folder, library=library, failure=failure)
        (compiled,) = folder.iterdir()
        return read_archive(compiled)
