"""What the board editor asks."""

from typing import TypedDict

from py_engine.match.links import Line, Link, link_to
from py_engine.saves.records import Saves
from py_engine.views.drafts import Draft, Verdict, judge


class CheckDraft(TypedDict):
    rules: str
    draft: Draft


class CheckedDraft(Verdict):
    line: Line
    link: Link


def check_draft(_saves: Saves, request: CheckDraft) -> CheckedDraft:
    verdict = judge(request["rules"], request["draft"])
    line = Line(rules=request["rules"], start=verdict["position"], moves=[])
    return {**verdict, "line": line, "link": link_to(line)}
