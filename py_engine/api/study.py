"""What the study board asks. The page keeps each study, and nothing here alters a game."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from py_engine.game import Game
from py_engine.match.fair_play import FairPlay, mark_as_scored
from py_engine.match.links import Line, Link, link_to
from py_engine.match.storing import MatchRef, find
from py_engine.opponents.roster import FRIEND
from py_engine.problems import Problem
from py_engine.saves.records import Saves
from py_engine.study.cards import Heading
from py_engine.study.graph import GameGraph, graph_of
from py_engine.study.outlook import Outlook, outlook_of
from py_engine.study.replays import history_of
from py_engine.study.study import Study, StudyData
from py_engine.study.view import StudyView, view_of
from py_engine.tree import ROOT, TreeTooBig
from py_engine.views.scene import Scene, scene_of
from py_engine.views.taps import Taps, taps_of
from py_engine.work import Work


class AboutLine(TypedDict):
    line: Line


class StudyMatch(TypedDict):
    match: MatchRef
    ply: int | None  # how many moves in to open it; None for its end
    earlier: StudyData | None  # the study of this match, or the one that it was played on from
    is_own: bool  # it is the first of those
    heading: NotRequired[Heading]  # of the file that `earlier` came from


class AtNode(TypedDict):
    study: StudyData
    node: int


class FollowStudy(TypedDict):
    study: StudyData
    moves: list[str]  # to the position that was shown, since a removal renumbers the nodes


class TryMove(AtNode):
    move: str


class SetComment(AtNode):
    text: str


class StudiedPosition(TypedDict):
    scene: Scene
    taps: Taps | None


class AboutStudiedGame(TypedDict):
    game: Line  # the study's own
    on_table: MatchRef | None  # the match that waits behind it, if nobody has moved in that


class AskOutlook(AboutStudiedGame):
    moves: list[str]  # that lead to the position
    effort: int


class Permission(TypedDict):
    is_barred: bool  # it is a counted game that is still under way


class AnsweredOutlook(Permission):
    outlook: Outlook | None  # None too where the game is over


class AnsweredGraph(TypedDict):
    graph: GameGraph | None  # None if it is barred


def study_match(saves: Saves, request: StudyMatch) -> StudyView:
    match, earlier = find(saves, request["match"]), request["earlier"]
    game, heading = match.game, request.get("heading")
    # A file's players did not play on after resigning, nor against the computer.
    extends = not heading or (match.opponent == FRIEND and not heading["result"])
    study = Study.of(game)
    try:
        if earlier:
            study = Study.from_data(earlier).checked()
            study = study.with_game(game, replaces=request["is_own"], extends=extends)
    except TreeTooBig as error:
        return _refused(study, ROOT, error)
    except Problem as problem:
        saves.tell(problem)  # The match itself is sound, and can still be studied.
    return view_of(study, study.node_after(list(game.moves[: request["ply"]])))


def study_line(_saves: Saves, request: AboutLine) -> StudyView:
    return view_of(Study.of(history_of(request["line"])[-1]), ROOT)


def open_study(_saves: Saves, request: AtNode) -> StudyView:
    study = Study.from_data(request["study"]).checked()
    history_of(study.line_to(study.tree.end_of()))  # so that the first jump has no wait either
    return view_of(study, request["node"])


def follow_study(_saves: Saves, request: FollowStudy) -> StudyView:
    """For a study that another tab has changed."""
    study = Study.from_data(request["study"]).checked()
    return view_of(study, study.node_after(request["moves"]))


def try_move(_saves: Saves, request: TryMove) -> StudyView:
    return _edit(request, lambda study, node: study.with_move(node, request["move"]))


def set_comment(_saves: Saves, request: SetComment) -> StudyView:
    return _edit(request, lambda study, node: (study.with_comment(node, request["text"]), node))


def remove_variation(_saves: Saves, request: AtNode) -> StudyView:
    return _edit(request, Study.without_variation)


def study_position(_saves: Saves, request: AboutLine) -> StudiedPosition:
    game = history_of(request["line"])[-1]
    return {"scene": scene_of(game), "taps": taps_of(game)}


def study_link(_saves: Saves, request: AboutLine) -> Link:
    return link_to(request["line"], opponent=FRIEND, view="study")


def study_permission(saves: Saves, request: AboutStudiedGame) -> Permission:
    history, fair_play = _judged(saves, request)
    return {"is_barred": fair_play.bars_game(history)}


def study_outlook(saves: Saves, request: AskOutlook) -> Work[AnsweredOutlook]:
    history, fair_play = _judged(saves, request)
    shown = history_of({**request["game"], "moves": request["moves"]})
    if fair_play.bars_game(history) or fair_play.bars_position(shown):
        return {"is_barred": True, "outlook": None}
    mark_as_scored(saves, history, shown)
    outlook = None if shown[-1].outcome else (yield from outlook_of(shown[-1], request["effort"]))
    return {"is_barred": False, "outlook": outlook}


def study_graph(saves: Saves, request: AboutStudiedGame) -> Work[AnsweredGraph]:
    history, fair_play = _judged(saves, request)
    if fair_play.bars_game(history):
        return {"graph": None}
    mark_as_scored(saves, history, history)
    return {"graph": (yield from graph_of(history, fair_play))}


def _judged(saves: Saves, request: AboutStudiedGame) -> tuple[list[Game], FairPlay]:
    history, ref = history_of(request["game"]), request["on_table"]
    on_table = find(saves, ref) if ref and ref["unstored"] else None
    return history, FairPlay.of(saves, history[0].rules.game, on_table)


def _edit(request: AtNode, change: Callable[[Study, int], tuple[Study, int]]) -> StudyView:
    study, node = Study.from_data(request["study"]), request["node"]
    try:
        return view_of(*change(study, node))
    except TreeTooBig as error:
        return _refused(study, node, error)


def _refused(study: Study, node: int, error: TreeTooBig) -> StudyView:
    return view_of(study, node, {"limit": error.reason, "number": error.number})
