"""A match's life: open, start, play again, fork, resume, seat, share and discard.

None of these stores a new match, and only `discard` removes one. A match is stored by the first
move that a person makes in it (`turns.play`), so a link that is only looked at leaves nothing.
"""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from py_engine.match.links import (
    SENDERS,
    TASK,
    Line,
    Link,
    allows,
    began_with,
    brings_a_game,
    key_of,
    link_to,
)
from py_engine.match.match import Match
from py_engine.match.receiving import receive
from py_engine.match.resuming import resumable
from py_engine.match.setup import Fresh, new_match, rules_of, side_named
from py_engine.match.storing import MatchRef, find, load, revise
from py_engine.problems import Problem
from py_engine.progress.ladders import EASIEST, LADDERS, NEXT_RUNG, next_opponent
from py_engine.progress.results import result_of
from py_engine.rule_sets import rule_sets_of
from py_engine.saves.formats import MATCH
from py_engine.saves.records import Saves
from py_engine.sides import Side


class Choices(TypedDict):
    """The answers to New game. The opponent `ladder` asks for the ladder, to pick a rung on."""

    opponent: str
    rules: str
    side: Side
    practice: bool  # a rung, for no star
    pictures: NotRequired[list[str]]  # of two friends who sit face to face


class LadderRef(TypedDict):
    """The ladder is showing, and a game picked on it goes by these."""

    kind: Literal["ladder"]
    rules: str
    side: Side


class Visit(NamedTuple):
    """A game's page, as a request finds it."""

    game_name: str
    link: Link
    fresh: Fresh


class Opened(NamedTuple):
    screen: Match | LadderRef
    keeps_link: bool  # the address still tells of this screen, and so holds for the next child

    def seated(self, near: Side, pictures: list[str] | None) -> "Opened":
        """A new match between friends, face to face if there are pictures."""
        if not (pictures and isinstance(self.screen, Match)) or self.screen.stored:
            return self
        return self._replace(screen=self.screen.seated(near, pictures))


def open_page(
    saves: Saves, visit: Visit, shown: MatchRef | LadderRef | None, usual_rules: str
) -> Opened:
    """What the tab was showing; or else what its link asks for; or else what the plain page has."""
    try:
        if shown:
            return Opened(_reload(saves, visit, shown) if shown["kind"] == "match" else shown, True)
    except Problem as problem:
        if problem.notice["code"] != "game_gone":
            saves.tell(problem)
    try:
        # A carried game is one child's own, so it does not stay in the address for the next.
        return Opened(_follow(saves, visit, usual_rules), "carry" not in visit.link)
    except Problem as problem:
        saves.tell(problem)
        return Opened(_follow(saves, visit._replace(link={}), usual_rules), True)


def start(saves: Saves, visit: Visit, choices: Choices) -> Opened:
    """Whatever was being played is kept."""
    opponent, side = choices["opponent"], choices["side"]
    rules = rules_of(visit.game_name, {"rules": choices["rules"]})
    if opponent == NEXT_RUNG:
        keeps_link = allows(visit.link, opponent, rules, str(side), climbing=True)
        return Opened(LadderRef(kind="ladder", rules=rules, side=side), keeps_link)
    options = {"opponent": opponent, "rules": rules, "side": str(side)}
    opened = _begin(saves, visit, options, climbing=not choices["practice"])
    return opened.seated(side, choices.get("pictures"))


def play_again(saves: Saves, visit: Visit, match: Match) -> Opened:
    """From the board that a teacher's link set, or else from the match's own start."""
    link = visit.link
    if match.received is None and brings_a_game(link) and match.link == key_of(link):
        again = new_match(saves, visit.game_name, link, visit.fresh)
        if not again.over:
            return Opened(again._replace(link=match.link), True).seated(match.side, match.pictures)
    line = Line(rules=match.game.rules.name, start=match.game.staged_start, moves=[])
    if match.origin != "practice":
        line["start"] = None
    options = link_to(line, opponent=match.opponent, side=str(match.side))
    if match.received is not None:
        again = new_match(saves, visit.game_name, options, visit.fresh)
        return Opened(again._replace(origin="practice", received=0), False)
    is_for_task = began_with(match, "from", TASK) and match.origin != "practice"
    task_key = match.link if is_for_task else None
    opened = _begin(saves, visit, options, climbing=match.climbing, task_key=task_key)
    return opened.seated(match.side, match.pictures)


def play_next(saves: Saves, visit: Visit, match: Match) -> Opened:
    opponent = opponent_after(saves, match) or match.opponent
    options = {"opponent": opponent, "rules": match.game.rules.name, "side": str(match.side)}
    return _begin(saves, visit, options, climbing=match.climbing)


def opponent_after(saves: Saves, match: Match) -> str | None:
    won = result_of(match.game, match.opponent, match.side) == "win"
    game_name = match.game.rules.game
    return next_opponent(saves, game_name, match.opponent, won=won, climbing=match.climbing)


def fork(saves: Saves, visit: Visit, line: Line, opponent: str, source: str | None) -> Opened:
    """Practise from the end of a line, on the side to move. `source` is the match it came from."""
    saved = saves.read(MATCH + source) if source else None
    climbing = bool(saved and (saved["origin"] == "ladder" or saved.get("climbing")))
    options = link_to(line, opponent=opponent)
    match = new_match(saves, visit.game_name, options, visit.fresh, climbing=climbing)
    opened = Opened(match._replace(origin="practice", given=len(match.moves)), False)
    return opened.seated(saved["side"], saved.get("pictures")) if saved else opened


def resume(saves: Saves, match_id: str) -> Opened:
    return Opened(load(saves, match_id), False)


def seat(saves: Saves, match: Match, near: Side, pictures: list[str] | None) -> Match:
    """Two friends go on with their game face to face, or with no pictures side by side."""
    seated = match.seated(near, pictures)
    return match if seated == match else revise(saves, seated)


def share(saves: Saves, match: Match) -> Match:
    """Its link has gone to a friend, whose turn it now is. So it is a link game from here on.

    Face to face the friend is here, and the link is only a copy.
    """
    if not match.can_face or match.pictures or match.over:
        return match
    return revise(saves, match._replace(received=max(len(match.moves) - 1, 0)))


def discard(saves: Saves, match_id: str) -> None:
    saves.remove(MATCH + match_id)


def usual_opponent(game_name: str) -> str:
    """Whom an address that names nobody starts a game against. "" stands for the ladder."""
    return "" if LADDERS[game_name].greets else EASIEST


def _reload(saves: Saves, visit: Visit, shown: MatchRef) -> Match:
    """In the first release, only a tab's address said that its match was played by link."""
    match = find(saves, shown)
    if visit.link.get("by") != "link" or not match.can_face:
        return match
    arrived = new_match(saves, visit.game_name, visit.link, visit.fresh)
    return revise(saves, match._replace(received=min(len(arrived.moves), len(match.moves))))


def _follow(saves: Saves, visit: Visit, usual_rules: str) -> Match | LadderRef:
    game_name, link, fresh = visit
    key = key_of(link)
    if "from" in link and link["from"] not in SENDERS:
        saves.tell(Problem("unknown_from", link["from"]))
    if brings_a_game(link):
        return receive(saves, link, new_match(saves, game_name, link, fresh)._replace(link=key))
    while match_id := resumable(saves, game_name).get(key):
        try:
            return load(saves, match_id)
        except Problem:
            continue  # Its moves were damaged. It has been set aside, and the next one is tried.
    # A link that names its opponent means the same game on every device.
    if "opponent" not in link and usual_rules in rule_sets_of(game_name):
        link = {"rules": usual_rules, **link}
    options = {"opponent": usual_opponent(game_name), **link}
    if not options["opponent"]:
        side = side_named(link.get("side", ""), default=1)
        return LadderRef(kind="ladder", rules=rules_of(game_name, link), side=side)
    return new_match(saves, game_name, options, fresh)._replace(link=key)


def _begin(
    saves: Saves, visit: Visit, options: Link, *, climbing: bool, task_key: str | None = None
) -> Opened:
    """With the key of a task's link, the match is that task's, whatever the address is now."""
    game_name, link, fresh = visit
    # A tab that was duplicated before the engine arrived asks for the same match twice.
    if saves.read(MATCH + fresh["id"]):
        return Opened(load(saves, fresh["id"]), False)
    if task_key:
        match = new_match(saves, game_name, {**options, "from": TASK}, fresh)
        return Opened(match._replace(link=task_key), task_key == key_of(link))
    match = new_match(saves, game_name, options, fresh, climbing=climbing)
    keeps_link = "position" not in options and allows(
        link, match.opponent, options["rules"], options["side"], climbing=match.climbing
    )
    return Opened(match._replace(link=key_of(link) if keeps_link else ""), keeps_link)
