"""Adds the late archive to a running Python. It goes to the browser beside the engine."""

import sys
from importlib.machinery import ModuleSpec
from zipimport import zipimporter


class _Finder:
    """Unlike an entry of sys.path, it also finds the late modules of a package that came early."""

    def __init__(self, archive: str) -> None:
        self._archive = archive

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        folder = "/".join([self._archive, *name.split(".")[:-1]])
        spec = zipimporter(folder).find_spec(name)
        # A bare folder is no package: the package's own code is in another archive.
        return spec if spec and spec.loader else None


def mount(archive: str) -> None:
    sys.meta_path.append(_Finder(archive))
