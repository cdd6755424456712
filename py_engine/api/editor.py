"""What the board editor asks."""

from typing import TypedDict

from py_engine.match.links import Line, Link, link_to
from py_engine.saves.records import Saves
from py_engine.views.drafts import Draft, Playability, playability_of


class CheckDraft(TypedDict):
    rules: str
    draft: Draft


class CheckedDraft(Playability):
    line: Line
    link: Link


def check_draft(_saves: Saves, request: CheckDraft) -> CheckedDraft:
    playability = playability_of(request["rules"], request["draft"])
    line = Line(rules=request["rules"], start=playability["position"], moves=[])
    return {**playability, "line": line, "link": link_to(line)}
