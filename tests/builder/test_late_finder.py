"""Late archives may arrive in any order."""

import subprocess
import sys
from zipfile import ZipFile

from site_src.builder.workspace import BUILDER


def test_an_archive_that_adds_to_a_package_does_not_stand_in_for_it(tmp_path):
    files = {"tables.zip": "master/tables.py", "late.zip": "master/__init__.py"}
    for archive, name in files.items():
        with ZipFile(tmp_path / archive, "w") as written:
            written.mkdir("master")
            written.writestr(name, "FOUND = 1")
    mounts = "".join(f"late_archive.mount({str(tmp_path / each)!r}); " for each in files)
    program = f"import late_archive; {mounts}from master import FOUND, tables; tables.FOUND"

    subprocess.run([sys.executable, "-c", program], cwd=BUILDER / "in_pyodide", check=True)
