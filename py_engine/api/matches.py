"""What a game page asks about its match. Each request says only what was pressed."""

from typing import Literal, TypedDict

from py_engine.coach.hints import Hint
from py_engine.match import life, turns
from py_engine.match.life import Choices, LadderRef, Visit
from py_engine.match.links import Line, Link, share_link
from py_engine.match.match import Match
from py_engine.match.setup import Fresh
from py_engine.match.storing import MatchRef, find, ref_of, unfinished
from py_engine.match.view import MatchView, view_of
from py_engine.problems import Problem
from py_engine.progress.ladders import LADDERS, LadderView
from py_engine.saves.records import Saves
from py_engine.sides import Side
from py_engine.work import Work


class Nothing(TypedDict):
    pass


class AboutGame(TypedDict):
    game_name: str


class FromPage(AboutGame):
    link: Link
    fresh: Fresh
    first_move: str | None  # made on an empty board, before the engine arrived


class OpenPage(FromPage):
    shown: MatchRef | LadderRef | None  # before a reload
    usual_rules: str  # the last ones chosen


class Start(FromPage):
    choices: Choices


class Rematch(FromPage):
    match: MatchRef


class Fork(FromPage):
    line: Line
    opponent: str
    source: str | None  # the match that the line is from


class ById(TypedDict):
    id: str


class Resume(FromPage, ById):
    pass


class AboutMatch(TypedDict):
    match: MatchRef


class Move(AboutMatch):
    move: str  # to play, or as far as it has been entered


class Seat(AboutMatch):
    side: Side  # the near seat's
    pictures: list[str] | None


class Share(AboutMatch):
    sent: bool  # the link was copied, and not only shown


class LadderScreen(TypedDict):
    kind: Literal["ladder"]
    ref: LadderRef
    ladder: LadderView


class Opened(TypedDict):
    screen: MatchView | LadderScreen
    keeps_link: bool


class Hinted(TypedDict):
    view: MatchView
    hint: Hint | None


class Shared(TypedDict):
    link: Link
    view: MatchView


class ListedMatch(TypedDict):
    id: str
    rules: str
    opponent: str
    practice: bool
    by_link: bool
    turns: int


def ping(_saves: Saves, _request: Nothing) -> Nothing:
    return {}


def open_page(saves: Saves, request: OpenPage) -> Opened:
    opened = life.open_page(saves, _visit(request), request["shown"], request["usual_rules"])
    return _show(saves, request, opened)


def start(saves: Saves, request: Start) -> Opened:
    return _show(saves, request, life.start(saves, _visit(request), request["choices"]))


def play_again(saves: Saves, request: Rematch) -> Opened:
    match = find(saves, request["match"])
    return _show(saves, request, life.play_again(saves, _visit(request), match))


def play_next(saves: Saves, request: Rematch) -> Opened:
    match = find(saves, request["match"])
    return _show(saves, request, life.play_next(saves, _visit(request), match))


def fork(saves: Saves, request: Fork) -> Opened:
    line, opponent, source = request["line"], request["opponent"], request["source"]
    return _show(saves, request, life.fork(saves, _visit(request), line, opponent, source))


def resume(saves: Saves, request: Resume) -> Opened:
    return _show(saves, request, life.resume(saves, request["id"]))


def discard(saves: Saves, request: ById) -> Nothing:
    life.discard(saves, request["id"])
    return {}


def seat(saves: Saves, request: Seat) -> MatchView:
    match = find(saves, request["match"])
    return view_of(saves, life.seat(saves, match, request["side"], request["pictures"]))


def share(saves: Saves, request: Share) -> Shared:
    match = find(saves, request["match"])
    if request["sent"]:
        match = life.share(saves, match)
    return {"link": share_link(match), "view": view_of(saves, match)}


def look(saves: Saves, request: AboutMatch) -> MatchView:
    return view_of(saves, find(saves, request["match"]))


def play(saves: Saves, request: Move) -> MatchView:
    match, is_as_shown = _as_shown(saves, request)
    return view_of(saves, turns.play(saves, match, request["move"]) if is_as_shown else match)


def answer(saves: Saves, request: AboutMatch) -> Work[MatchView]:
    match = find(saves, request["match"])
    # It is no news that another tab made the computer's move first.
    if ref_of(match) == request["match"]:
        match = yield from turns.answer(saves, match)
    return view_of(saves, match)


def undo(saves: Saves, request: AboutMatch) -> MatchView:
    match, is_as_shown = _as_shown(saves, request)
    return view_of(saves, turns.undo(saves, match) if is_as_shown else match)


def hint(saves: Saves, request: Move) -> Work[Hinted]:
    match, is_as_shown = _as_shown(saves, request)
    found = None
    if is_as_shown:
        match, found = yield from turns.hint(saves, match, request["move"])
    return {"view": view_of(saves, match), "hint": found}


def list_matches(saves: Saves, request: AboutGame) -> list[ListedMatch]:
    return [
        {
            "id": saved["id"],
            "rules": saved["rules"],
            "opponent": saved["opponent"],
            "practice": saved["origin"] == "practice",
            "by_link": saved.get("received") is not None,
            "turns": len(saved["moves"].split()),
        }
        for saved in unfinished(saves, request["game_name"])
    ]


def look_at_ladder(saves: Saves, request: AboutGame) -> LadderView:
    return LADDERS[request["game_name"]].view(saves)


def _visit(request: FromPage) -> Visit:
    return Visit(request["game_name"], request["link"], request["fresh"])


def _as_shown(saves: Saves, request: AboutMatch) -> tuple[Match, bool]:
    """The match, and whether it is still as the player saw it."""
    match = find(saves, request["match"])
    is_as_shown = ref_of(match) == request["match"]
    if not is_as_shown:
        saves.tell(Problem("moved_on"))
    return match, is_as_shown


def _show(saves: Saves, request: FromPage, opened: life.Opened) -> Opened:
    screen, keeps_link = opened
    if not isinstance(screen, Match):
        ladder = LadderScreen(kind="ladder", ref=screen, ladder=look_at_ladder(saves, request))
        return {"screen": ladder, "keeps_link": keeps_link}
    # A tap on an empty board cannot belong to a game under way, and must not push that game aside.
    first_move = request["first_move"]
    if first_move and not screen.moves and first_move in screen.game.legal_moves():
        screen = turns.play(saves, screen, first_move)
    return {"screen": view_of(saves, screen), "keeps_link": keeps_link}
