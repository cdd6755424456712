"""What a finished game is worth, and what the results add up to."""

from typing import TypedDict

from py_engine.game import STOP, Game
from py_engine.opponents.roster import FRIEND
from py_engine.outcome import Reason
from py_engine.progress.game_awards import beat
from py_engine.progress.ladders import LADDERS
from py_engine.rule_sets import rule_sets_of
from py_engine.saves.formats import MATCH, RESULT, VERSION, Origin, Result, SavedResult, family_of
from py_engine.saves.records import Saves
from py_engine.sides import Side
from py_engine.sowing.position import SowingPosition


class Tally(TypedDict):
    """Between friends, the wins are side 1's and the losses are side 2's wins."""

    win: int
    loss: int
    draw: int


def result_of(game: Game, opponent: str, side: Side) -> Result | None:
    """How it went for the person on `side`. A stop decides only what play has earned."""
    if opponent == FRIEND:
        side = 1  # wherever they sat
    if game.outcome is None:
        return None
    winner, reason = game.outcome
    if reason == Reason.AGREED and isinstance(game.state, SowingPosition):
        movers = {each.previous.turn for each in game.history()[:-1] if each.previous}
        if not (movers if opponent == FRIEND else side in movers):
            return None
        earned = game.state.stores[side - 1] >= game.state.rules.majority
        if opponent != FRIEND and winner == side and not earned:
            return None
    return "draw" if winner is None else "win" if winner == side else "loss"


def credit(
    saves: Saves, match_id: str, origin: Origin, game: Game, opponent: str, side: Side
) -> None:
    """Count a match that has just ended. Any win on a ladder earns its star, even after a loss."""
    result = result_of(game, opponent, side)
    if result is None or origin == "practice":
        return
    ladder = LADDERS[game.rules.game]
    if result == "win" and opponent in ladder.rungs:
        # Off the ladder, only a task's game against a locked rung is more than practice.
        is_open = origin == "ladder"
        saves.award(ladder.star(opponent) if is_open else beat(ladder.game_name, opponent))
    record = SavedResult(version=VERSION, rules=game.rules.name, opponent=opponent, result=result)
    if game.last_move == STOP:
        record["stopped_in"] = match_id
    add_result(saves, RESULT + family_of(match_id), record)


def add_result(saves: Saves, key: str, record: SavedResult) -> bool:
    """The first result that play reaches stands. A stop's gives way to it."""
    held = saves.read(key)
    if held and held.get("stopped_in") and not record.get("stopped_in"):
        saves.remove(key)
    return saves.add(key, record)


def take_back_stop(saves: Saves, match_id: str) -> None:
    key = RESULT + family_of(match_id)
    if (held := saves.read(key)) and held.get("stopped_in") == match_id:
        saves.remove(key)


def was_taken_back(saves: Saves, record: SavedResult) -> bool:
    """Whether this result came from a stop that has been undone here."""
    match = saves.read(MATCH + (record.get("stopped_in") or ""))
    return bool(match) and not match["moves"].endswith(STOP)


def tallies_of(saves: Saves, game_name: str) -> dict[str, dict[str, Tally]]:
    """By rule set, and then by opponent."""
    rule_sets = rule_sets_of(game_name)
    tallies: dict[str, dict[str, Tally]] = {}
    for saved in saves.results():
        if saved["rules"] in rule_sets:
            by_opponent = tallies.setdefault(saved["rules"], {})
            tally = by_opponent.setdefault(saved["opponent"], {"win": 0, "loss": 0, "draw": 0})
            tally[saved["result"]] += 1
    return tallies
