"""Time how long a megabyte of junk takes to refuse, here and in Chromium's Pyodide.

Run `python -m tools.junk_files` on a quiet machine. It exits with 1 if any kind is not refused,
or takes a second.
"""

import argparse
import base64
import json
import string
import sys
from collections.abc import Callable
from random import Random
from time import perf_counter

from py_engine.files import LARGEST_FILE, BadGameFile, entries_in, parse_entry
from site_src.builder.engine import LATE_ARCHIVE, compile_engine, engine_sources
from site_src.builder.runtime import build_runtime
from site_src.builder.site import build_site
from site_src.builder.workspace import open_workspace
from tools.probed_page import probed_page

TARGET = 1000  # milliseconds
RUNS = 3

TIMER = """
window.timeFile = async (encoded) => {
  const request = { op: "read_file", data: atob(encoded), rules: "oware", game: null };
  const asked = performance.now();
  const { answer } = await ask(request);
  return [performance.now() - asked, answer.fault?.code ?? "NOT REFUSED"];
};

window.loadReader = async (encoded) => {
  const archive = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0)).buffer;
  const asked = performance.now();
  const request = { op: "read_file", data: "", rules: "oware", game: null };
  engineWorker.postMessage({ type: "add-late-archive", archive });
  await ask(request);
  return performance.now() - asked;
};
"""

_REPEATED = [
    *(
        "x",
        "a",
        "1",
        " ",
        "\n",
        "\r",
        ",",
        ";",
        "#",
        "*",
        "!",
        "(",
        ")",
        "{",
        "}",
        "[",
        "\\",
        '"',
        "é",
    ),
    *("x ", "x\n", "a ", "a\n", "1 ", "1. ", "* ", "! ", "+1", "()", "{}", "[a]", "[x]\n", "#\n"),
    *("Ff", "F * ", "a1 ", "a1\n", "1-0 ", "1. a1 a1\n", "(a1)", "(2,7) ", "\x1b[0m", "=&"),
    *('[Event "?"]\n', '[Variant "Oware"]\n', "position startpos\n", "#moves=x ", "#moves=x\n"),
    "The club meets on a Friday, and all are welcome. ",
    "<tr><td class='name'>Ama</td><td>(12)</td></tr>\n",
    json.dumps({"id": 12, "tags": ["a", "b"], "at": [1.5, 2]}) + "\n",
]
_ALPHABETS = {
    "printable": string.printable,
    "printable, no brackets": string.printable.translate(str.maketrans("", "", "()[]{}")),
    "letters": string.ascii_letters + " " * 10 + "\n",
    "digits": string.digits + ",,, .\n",
    "notation": "abcdefgABCDEF1234567x-.*   \n",
    "Chinese": "棋盘游戏的规则，。\n",
}


def junk() -> dict[str, bytes]:
    random = Random(1)

    def filled(text: str, start: str = "", encoding: str = "utf-8") -> bytes:
        room = LARGEST_FILE - len(start.encode(encoding))
        times = room // (len((text * 2).encode(encoding)) - len(text.encode(encoding)))
        return (start + text * times).encode(encoding)

    files = {f"{text!r} repeated": filled(text) for text in _REPEATED}
    for name, letters in _ALPHABETS.items():
        length = LARGEST_FILE // max(len(letter.encode()) for letter in letters)
        files[f"random {name}"] = "".join(random.choices(letters, k=length)).encode()
    for start, text in [
        *(("1. F f 2. B e ", each) for each in ("x ", "a ", "! ", "{}", "(A)", "\nwords")),
        *(('[Event "', each) for each in ("x", '\\"')),
        *((each, "x ") for each in ("(", "position startpos moves ", "#moves=d6\n")),
        ("#moves=", "%2C"),
    ]:
        files[f"{start!r}, then {text!r} repeated"] = filled(text, start)
    return files | {
        "random bytes": random.randbytes(LARGEST_FILE),
        "random bytes, none 0": bytes(random.choices(range(1, 128), k=LARGEST_FILE)),
        "base64": base64.encodebytes(random.randbytes(LARGEST_FILE))[:LARGEST_FILE],
        "words in UTF-16": filled("Zoë sows. ", encoding="utf-16"),
        "words in Windows-1252": filled("Zoë sows. ", encoding="cp1252"),
    }


def time_here(data: bytes) -> tuple[float, str]:
    began, verdict = perf_counter(), "NOT REFUSED"
    try:
        first, *others = entries_in(data, "oware")
        if not others:
            parse_entry(first, "oware")
    except BadGameFile as error:
        verdict = error.reason
    return 1000 * (perf_counter() - began), verdict


def report(where: str, timer: Callable[[bytes], tuple[float, str]]) -> bool:
    """Prints the slowest kinds, each by its middle run, and says whether all passed."""
    rows = [
        (*sorted(timer(data) for _ in range(RUNS))[RUNS // 2], name)
        for name, data in junk().items()
    ]
    rows.sort(reverse=True)
    failed = [row for row in rows if row[0] >= TARGET or row[1] == "NOT REFUSED"]
    print(f"\n{where}: {len(rows)} kinds, median {rows[len(rows) // 2][0]:.0f} ms\n")
    print("| junk | ms | refused as |\n|---|---|---|")
    for taken, verdict, name in dict.fromkeys(rows[:10] + failed):
        print(f"| {name} | {taken:.0f} | {verdict} |", flush=True)
    return not failed


def report_in_browser() -> bool:
    workspace = open_workspace()
    site = build_site(workspace, build_runtime(workspace))
    late = (compile_engine(workspace, engine_sources()) / LATE_ARCHIVE).read_bytes()
    with probed_page(site, TIMER) as (page, browser):
        loading = page.evaluate("(data) => loadReader(data)", base64.b64encode(late).decode())
        print(f"\nA page's first file also loads the reader: {loading:.0f} ms")

        def timer(data: bytes) -> tuple[float, str]:
            taken, verdict = page.evaluate(
                "(data) => timeFile(data)", base64.b64encode(data).decode()
            )
            return taken, verdict

        return report(browser, timer)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-browser", action="store_true", help="time only this Python")
    options = parser.parse_args()
    passed = report(f"CPython {sys.version.split()[0]}", time_here)
    return int(not (passed & (options.no_browser or report_in_browser())))


if __name__ == "__main__":
    sys.exit(main())
