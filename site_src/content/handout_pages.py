"""Worksheets, their keys, certificates, and the slip for a child's codes."""

from pathlib import PurePosixPath

from site_src.content.cast import CASTS, certificate_of
from site_src.content.games import GAMES, GameInfo
from site_src.content.page import Page
from site_src.content.printable import printable
from site_src.content.worksheets import WORKSHEETS


def _ladder_certificate(game: GameInfo) -> Page:
    name = PurePosixPath(certificate_of(game.name)).stem
    return printable(name, "certificate_ladder", game=game, ladder=CASTS[game.name])


def handout_pages() -> list[Page]:
    return [
        *(
            printable(
                f"{kind}-{sheet.name}",
                "worksheet",
                sheet=sheet,
                sheets=WORKSHEETS,
                is_key=kind == "answers",
            )
            for sheet in WORKSHEETS
            for kind in ("worksheet", "answers")
        ),
        printable("certificate-course", "certificate_course"),
        *map(_ladder_certificate, GAMES),
        Page("slip.html", "paper/slip.html", script="paper", styles=("paper",)),
    ]
