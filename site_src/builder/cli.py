"""The `seeds-and-stones` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from py_engine import RULE_SETS
from site_src.builder import catalogue, output, serve
from site_src.builder.replay import replay
from site_src.builder.runtime import build_runtime
from site_src.builder.single_file import single_file
from site_src.builder.site import build_site
from site_src.builder.workspace import BuildError, open_workspace

NAME = "seeds-and-stones"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text} is not a port from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=NAME,
        description="Build the Seeds & Stones site: Morabaraba, Nine Men's Morris and Oware.",
        epilog="In a checkout, `python3 build.py test` runs all the checks.",
    )
    add = parser.add_argument
    add(
        "command",
        nargs="?",
        default="build",
        choices=["build", "serve", "words", "replay"],
        help="build the site (the default), build and serve it, update locales/messages.pot, "
        "or print the games in FILE",
    )
    add("file", nargs="?", type=Path, metavar="FILE", help="an OGN or PGN file; - reads the input")
    add("--rules", choices=RULE_SETS, metavar="NAME", help="for a game in FILE that names none")
    add("--review", action="store_true", help="add each game's mistakes, and the better moves")
    add("--json", action="store_true", help="print the games in FILE as JSON")
    add("--out", type=Path, default=Path("dist"), metavar="DIR", help="where to build (dist)")
    add("--port", type=_port, default=8000, metavar="N", help="the port to serve on (8000)")
    add("--contact", metavar="ADDRESS", help="put a support line in the footer")
    add("--zip", action="store_true", help=f"also write {NAME}.zip, beside DIR, to upload")
    add("--single-file", action="store_true", help=f"also write {NAME}.html, for a USB stick")
    add("--version", action="version", version=f"{NAME} {version(NAME)}")
    return parser


def _build(options: argparse.Namespace) -> None:
    output.earlier_files(options.out)  # Refuse a wrong folder before the slow part.
    workspace = open_workspace()
    runtime = build_runtime(workspace)
    files = build_site(workspace, runtime, contact=options.contact)
    output.write_folder(files, options.out)
    print(f"Built the site in {options.out}")
    for name, lines in catalogue.to_do().items():
        if lines:
            print(f"{name}: {len(lines)} left in English. The `words` command lists them.")
    beside = options.out.resolve().parent
    if options.zip:
        output.write_zip(files, beside / f"{NAME}.zip")
        print(f"Wrote {beside / NAME}.zip")
    if options.single_file:
        (beside / f"{NAME}.html").write_bytes(single_file(workspace, files, runtime))
        print(f"Wrote {beside / NAME}.html")


def _serve(options: argparse.Namespace) -> None:
    with serve.listen(options.out, options.port) as server:
        _build(options)
        print(f"Play at http://127.0.0.1:{server.server_port}/  (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def _update_words(_: argparse.Namespace) -> None:
    catalogue.TEMPLATE.write_bytes(catalogue.extract())
    print(f"Wrote {catalogue.TEMPLATE}")
    for name, lines in catalogue.to_do().items():
        print(f"{name}: {len(lines)} to do" if lines else f"{name} is complete", *lines, sep="\n  ")


def _replay(options: argparse.Namespace) -> None:
    if faults := replay(options.file, options.rules, reviews=options.review, as_json=options.json):
        sys.exit("\n".join(f"{NAME}: {fault}" for fault in faults))


_COMMANDS = {"build": _build, "serve": _serve, "words": _update_words, "replay": _replay}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_intermixed_args(arguments)
    if options.command == "replay" and not options.file:
        parser.error("replay needs a FILE")
    for_replay = options.file or options.rules or options.review or options.json
    if options.command != "replay" and for_replay:
        parser.error("only replay takes a FILE, --rules, --review or --json")
    try:
        _COMMANDS[options.command](options)
    except (BuildError, OSError) as error:
        sys.exit(f"{NAME}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
