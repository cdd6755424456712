"""Writes NOTICES.txt: the licence of the site, and of everything that it bundles."""

from importlib.metadata import distribution

from site_src.builder.workspace import BUILDER, Workspace

_NPM_PACKAGES = {
    "@fontsource/andika": "Andika, the typeface",
    "@dicebear/open-peeps": "Open Peeps by Pablo Stanley, the faces",
    "@dicebear/core": "DiceBear, which puts the faces together",
    "lucide-static": "Lucide, the icons",
    "uqr": "uqr, which draws QR codes",
    "papaparse": "Papa Parse, which reads and writes the class page's CSV",
}

_PYODIDE = """\
Source: https://github.com/pyodide/pyodide
Its scripts are minified here, and a few of its Python modules are replaced by stand-ins, whose
source is site_src/builder/stand_ins.py in Seeds & Stones.
"""

_PYTHON = """\
Source: https://www.python.org/
Its standard library is trimmed and compiled here, and a few modules are replaced by stand-ins.
The interpreter is built with Emscripten (MIT) and musl (MIT). It includes bzip2, Expat, HACL*,
libffi, mpdecimal, SQLite, XZ Utils, zlib and Zstandard, each under a permissive licence of its
own. See also https://docs.python.org/3/license.html
"""


def notices(workspace: Workspace) -> str:
    def licence(name: str) -> str:
        return (BUILDER / "licences" / name).read_text(encoding="utf-8")

    sections = {
        "Seeds & Stones": distribution("seeds-and-stones").read_text("licenses/LICENSE"),
        f"Pyodide {workspace.package_version('pyodide')}": f"{_PYODIDE}\n{licence('pyodide.txt')}",
        "Python": f"{_PYTHON}\n{licence('python.txt')}",
    }
    detector = distribution("charset-normalizer")
    heading = f"Charset Normalizer, for opened files (charset-normalizer {detector.version})"
    sections[heading] = detector.read_text("licenses/LICENSE")
    release = workspace.package_version("xz-decompress")
    heading = f"XZ-Decompress, which unpacks the download (xz-decompress {release})"
    sections[heading] = licence("xz-decompress.txt")
    for package, title in _NPM_PACKAGES.items():
        heading = f"{title} ({package} {workspace.package_version(package)})"
        sections[heading] = (workspace.node_modules / package / "LICENSE").read_text("utf-8")
    return "\n\n".join(f"{title}\n{'#' * 80}\n\n{text}" for title, text in sections.items())
