"""What one player has earned, worked out from their moves, the rules and docs/links.md.

It is a second opinion, so it uses none of the code that gives awards or judges exercises.
"""

from collections.abc import Iterable

from py_engine import Game
from py_engine.game import STOP
from py_engine.learn.exercise import Exercise
from py_engine.saves.formats import SavedMatch, SavedResult
from tools.monkey.games import LESSONS, PUZZLE_SETS, is_among, replayed

RUNGS = [f"ladder-{number}" for number in range(1, 11)]
SHORT_GAMES = ("three-mens-morris", "oware-to-10")


def ladder_award(kind: str, game_name: str, rung: str) -> str:
    return f"{kind}:{rung}" if game_name == "morabaraba" else f"{kind}:{game_name}:{rung}"


class Merits:
    def __init__(self) -> None:
        self._awards: set[str] = set()
        self._results: set[tuple[str, str]] = set()  # the match, and how it went

    def deserves(self, award: str) -> bool:
        kind, _, name = award.partition(":")
        game_name, _, name = name.partition(":")
        if award in self._awards:
            return True
        if kind in ("helped", "alone"):
            return self.deserves(f"puzzle:{game_name}:{name}")
        if kind == "set":
            positions = (puzzle["position"] for puzzle in PUZZLE_SETS[game_name, name])
            return all(self.deserves(f"puzzle:{game_name}:{each}") for each in positions)
        if kind == "beat":
            return self.deserves(ladder_award("star", game_name, name))
        return kind == "played" and any(self.deserves(f"beat:{game_name}:{r}") for r in RUNGS)

    def has_reached(self, match_id: str, record: SavedResult) -> bool:
        return (match_id, record["result"]) in self._results

    def grant(self, awards: Iterable[str]) -> None:
        """From a code, a file or a grown-up."""
        self._awards.update(awards)

    def note_attempt(self, exercise: Exercise, moves: list[str]) -> None:
        """`moves` are both sides', and end with the learner's."""
        game = Game.replay(exercise["rules"], exercise["position"], moves)
        game_name, name = game.rules.game, exercise["lesson"]
        if name and not is_among(moves[0], LESSONS[game_name, name].answers.split()):
            return
        if _meets_last_goal(exercise, game):
            kind = "lesson" if name else "puzzle"
            self._awards.add(f"{kind}:{game_name}:{name or exercise['position']}")

    def note_match(self, match: SavedMatch) -> None:
        """One that the player began, and no link brought."""
        game, opponent = replayed(match), match["opponent"]
        if not game.outcome or not _counts(match, game):
            return
        game_name, winner = game.rules.game, game.outcome.winner
        side = 1 if opponent == "friend" else match["side"]
        result = "draw" if winner is None else "win" if winner == side else "loss"
        if game.last_move != STOP:
            self._awards.add(f"played:{game_name}")
        elif result == "win" and opponent != "friend" and not _holds_majority(game, side):
            return
        self._results.add((match["id"].partition("~")[0], result))
        if result == "win" and opponent in RUNGS:
            self._awards.add(f"beat:{game_name}:{opponent}")
            if self._is_open(game_name, opponent):
                self._awards.add(ladder_award("star", game_name, opponent))

    def _is_open(self, game_name: str, rung: str) -> bool:
        at = RUNGS.index(rung)
        keys = [ladder_award("star", game_name, each) for each in RUNGS[at - 1 :]]
        keys += [ladder_award("opened", game_name, each) for each in RUNGS[at:]]
        return at == 0 or not self._awards.isdisjoint(keys)


def _counts(match: SavedMatch, game: Game) -> bool:
    if match["origin"] == "practice" or game.staged_start:
        return False
    link = match["link"].split("&")
    is_named = f"opponent={match['opponent']}" in link and "from=task" not in link
    return match["opponent"] not in RUNGS or not (is_named or match["rules"] in SHORT_GAMES)


def _holds_majority(game: Game, side: int) -> bool:
    store = int(game.position.split("-")[11 + side])
    return store >= (10 if game.rules.name == "oware-to-10" else 25)


def _meets_last_goal(exercise: Exercise, game: Game) -> bool:
    """Goals that only lessons have are judged by the first move, and by playing every turn."""
    goal, replies = exercise["goals"][-1], [game.play(move) for move in game.legal_moves()]
    if goal == "win":
        return all(each.outcome and each.outcome.winner == 1 for each in replies or [game])
    if goal == "capture":
        return game.scores[0] > game.history()[0].scores[0]
    if goal == "guard":
        events = (event for each in replies for event in each.events())
        return not any(event["kind"] == "captured" for event in events)
    return bool(game.outcome) or game.turns_played == 2 * len(exercise["goals"]) - 1
