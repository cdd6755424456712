"""Makes the engine's compiled wheel, and a standard library of just the modules that it loads.

Both hold only what a first move imports. The rest of each goes in a late archive, with the file
reader's package, and so does any new module until a first move comes to import it.
Master's endgame tables are an archive of their own, for which nothing waits.
"""

import ast
import json
import tempfile
from collections.abc import Container, Iterator, Mapping
from importlib.metadata import distribution, version
from pathlib import Path

from wheel.wheelfile import WheelFile

from py_engine.files.decoding import ENCODINGS
from site_src.builder import compiler
from site_src.builder.stand_ins import REPLACED_PACKAGES, STAND_INS
from site_src.builder.workspace import BUILDER, SOURCE, BuildError, Workspace, announce, digest

ENGINE = SOURCE.parent / "py_engine"
TABLES = ENGINE / "opponents/master/tables"
WHEEL = "engine.whl"
LIBRARY = "library.zip"
LATE_ARCHIVE = "late.zip"

_LATE_PACKAGE = "charset_normalizer"
# The bridge, and the module in which it finds the operations of a match.
_FIRST_MOVE = ("py_engine.bridge", "py_engine.api.matches")


def engine_sources(package: Path = ENGINE) -> dict[str, bytes]:
    return {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for file in sorted(package.rglob("*.py"))
        if file.parent != TABLES
    }


def tables_archive() -> bytes:
    files = (file for file in TABLES.iterdir() if file.is_file())
    return compiler.archive_of(
        {file.relative_to(ENGINE.parent).as_posix(): file.read_bytes() for file in files}
    )


def _late_sources() -> dict[str, bytes]:
    """The pure Python build: these files, without the compiled ones that may lie beside them."""
    folder = Path(str(distribution(_LATE_PACKAGE).locate_file(_LATE_PACKAGE)))
    files = sorted(set(folder.glob("*.py")) - {folder / "__main__.py"})
    return {f"{folder.name}/{file.name}": file.read_bytes() for file in files}


def source_wheel(sources: Mapping[str, bytes]) -> tuple[str, bytes]:
    """The name and contents of a wheel that holds the engine alone."""
    release = version("seeds-and-stones")
    information = {
        "METADATA": f"Metadata-Version: 2.1\nName: py_engine\nVersion: {release}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, f"py_engine-{release}-py3-none-any.whl")
        with WheelFile(path, "w") as wheel:
            for name, contents in sources.items():
                wheel.writestr(name, contents)
            for name, text in information.items():
                wheel.writestr(f"{wheel.dist_info_path}/{name}", text)
        return path.name, path.read_bytes()


def compile_engine(workspace: Workspace, sources: Mapping[str, bytes]) -> Path:
    """A cached folder that holds WHEEL, LIBRARY and LATE_ARCHIVE."""
    recipe = [Path(__file__), Path(compiler.__file__), BUILDER / "node/python.mjs"]
    recipe += sorted(BUILDER.glob("in_pyodide/*.py"))
    full_library = compiler.compiler_library(workspace)
    method = digest(
        full_library.parent.name, repr(STAND_INS), *(file.read_bytes() for file in recipe)
    )

    own = {**sources, "late_archive.py": (BUILDER / "in_pyodide/late_archive.py").read_bytes()}
    package = _late_sources()

    def make(folder: Path) -> None:
        announce("Compiling the engine")
        (folder / "modules.json").write_text(json.dumps(_import_plan(own)))
        wheel = compiler.py_compile(workspace, *source_wheel(own))
        packages = _compiled(workspace, package, method)

        files = compiler.read_archive(full_library)
        lean = {name: data for name, data in files.items() if name[:-1] not in STAND_INS}
        stages = _import_engine(workspace, folder, wheel, lean | STAND_INS, packages)
        stock = compiler.read_archive(compiler.stock_library(workspace)) | STAND_INS
        library, late_library = (
            _compiled(workspace, {name: stock[name] for name in names if name in stock}, method)
            for names in stages
        )
        late = {f"{name}c": wheel[f"{name}c"] for name in own if name not in stages[0]}
        early = _without(wheel, late)
        _import_engine(workspace, folder, early, library, late | packages | late_library)

    key = digest(method, *own, *own.values(), *package, *package.values())
    return workspace.cached(f"engine-{key}", make)


def _without(wheel: Mapping[str, bytes], names: Container[str]) -> dict[str, bytes]:
    """The wheel's other files, and a RECORD to match."""
    files = {name: data for name, data in wheel.items() if name not in names}
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    lines = files[record].decode().splitlines(keepends=True)
    return files | {record: "".join(line for line in lines if line.split(",")[0] in files).encode()}


def _import_plan(sources: Mapping[str, bytes]) -> dict[str, list[str]]:
    """What in_pyodide/import_engine.py imports before the late archive is there, and after."""
    modules = sorted(set(_modules_to_import(sources)))
    if barred := REPLACED_PACKAGES & {module.split(".")[0] for module in modules}:
        raise BuildError(f"The engine imports {min(barred)}, which the browser does not get.")
    return {
        "early": ["late_archive", *(module for module in _FIRST_MOVE if module in modules)],
        # Python finds a codec by its name, so no import shows these.
        "late": [*modules, *(f"encodings.{name}" for name in ENCODINGS)],
    }


def _modules_to_import(sources: Mapping[str, bytes]) -> Iterator[str]:
    """The engine's modules, and all that they import, even from inside a function."""
    for path, source in sources.items():
        yield path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for node in ast.walk(ast.parse(source, path)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module


def _import_engine(
    workspace: Workspace,
    folder: Path,
    wheel: Mapping[str, bytes],
    library: Mapping[str, bytes],
    late: Mapping[str, bytes],
) -> list[list[str]]:
    """Import the whole engine. Returns the files that a first move loaded, and the rest."""
    (folder / WHEEL).write_bytes(compiler.archive_of(wheel))
    (folder / LIBRARY).write_bytes(compiler.archive_of(library))
    (folder / LATE_ARCHIVE).write_bytes(compiler.archive_of(late))
    printed = compiler.run_in_pyodide(
        workspace,
        BUILDER / "in_pyodide/import_engine.py",
        folder,
        library=folder / LIBRARY,
        failure="The engine cannot be imported in Pyodide.",
    )
    return list(json.loads(printed))


def _compiled(workspace: Workspace, sources: Mapping[str, bytes], method: str) -> dict[str, bytes]:
    def make(folder: Path) -> None:
        announce(f"Compiling {len(sources)} library modules")
        compiled = compiler.py_compile(workspace, LIBRARY, compiler.archive_of(sources))
        (folder / LIBRARY).write_bytes(compiler.archive_of(compiled))

    key = digest(method, *sources, *sources.values())
    return compiler.read_archive(workspace.cached(f"library-{key}", make) / LIBRARY)
