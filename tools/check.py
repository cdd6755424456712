"""Run the linters, the type checkers and the tests: `python3 build.py test [PYTEST OPTIONS]`."""

import os
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from site_src.builder.workspace import BuildError, find_program, open_workspace
from tools.browser import ensure_browser
from tools.other_browsers import ensure_other_browsers

ROOT = Path(__file__).resolve().parents[1]
# More than there are cores, since browser tests spend some of their time waiting.
_WORKERS = [f"--numprocesses={min((os.cpu_count() or 1) + 1, 6)}", "--dist=worksteal"]
_PYTHON = [sys.executable, "-m"]


def linters() -> dict[str, list[str]]:
    biome = [find_program("node"), "node_modules/@biomejs/biome/bin/biome"]
    tsc = [find_program("node"), "node_modules/typescript/bin/tsc", "--project"]
    return {
        "ruff check": [*_PYTHON, "ruff", "check"],
        "ruff format": [*_PYTHON, "ruff", "format", "--check"],
        "Biome": [*biome, "check", "--error-on-warnings"],
        "mypy": [*_PYTHON, "mypy"],
        "tsc (pages)": [*tsc, "tsconfig.json"],
        "tsc (workers)": [*tsc, "tsconfig.workers.json"],
    }


def _run_quietly(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )


def failures(tests: list[str], others: Mapping[str, list[str]]) -> list[str]:
    """Run the others beside the tests, whose start leaves a core idle while the site is built."""
    with ThreadPoolExecutor(1) as background:
        results = background.map(_run_quietly, others.values())
        print("\n== pytest", flush=True)
        failed = ["pytest"] if subprocess.run(tests, cwd=ROOT, check=False).returncode else []
        for name, result in zip(others, results, strict=True):
            print(f"\n== {name}\n{result.stdout.decode(errors='replace')}", end="", flush=True)
            if result.returncode:
                failed.append(name)
    return failed


def main(pytest_options: list[str]) -> None:
    try:
        open_workspace()
    except BuildError as error:
        sys.exit(str(error))
    ensure_browser()
    if "--browsers" in pytest_options:
        ensure_other_browsers()
    if failed := failures([*_PYTHON, "pytest", *_WORKERS, *pytest_options], linters()):
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nAll checks passed.")


if __name__ == "__main__":
    main(sys.argv[1:])
