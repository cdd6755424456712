"""Fill the puzzle sets from seeded games between the computer players.

Run `python -m tools.mine_puzzles`. It only adds: docs/lessons.md describes what is kept.
"""

import argparse
import json
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import count, islice
from random import Random
from textwrap import indent
from typing import NamedTuple

from py_engine import Game, choose_move
from py_engine.mill.position import MillPosition
from py_engine.opponents.packing import node_of
from py_engine.opponents.rules_of_thumb import exposure
from py_engine.puzzles.solver import Proof, best_defence, reaches_goal
from py_engine.rule_sets import GAMES
from py_engine.sowing.rules import PITS
from site_src.content.puzzle_sets import LEVELLED, SETS, read_sets
from tools.puzzle_themes import SHORT_SOWING, Puzzle, theme_of, threatened
from tools.symmetry import picture
from tools.yardsticks import play_out, step_of

PLAYERS = ("beginner", "careful", "thinking", "ladder-3", "ladder-4", "ladder-5", "ladder-6")
_NEXT = ",\n"
MOST_GAMES = 20_000
MOST_NODES = 6000  # to try every first move; this keeps the browser's answer instant
# The further a child must look, the fewer pieces or seeds there should be to look at.
MOST_PIECES = {1: 22, 2: 21, 3: 20}
MOST_SEEDS = {1: 48, 2: 26, 3: 18}


class Kind(NamedTuple):
    """What to look for."""

    goal: str
    turns: int
    first_moves: tuple[str, ...]


_ANY_SOWING = ("short", "long", "lap")
# Each theme's kind of puzzle, and the size of each of its sets.
_MILL_SETS = {
    "mill": (Kind("capture", 1, ("placing",)), (8, 8)),
    "block": (Kind("guard", 1, ("placing",)), (8, 8)),
    "take-the-threat": (Kind("guard", 1, ("placing", "sliding")), (8,)),
    "slide": (Kind("capture", 1, ("sliding",)), (8, 8)),
    "slide-to-block": (Kind("guard", 1, ("sliding",)), (8, 8)),
    "reopen": (Kind("capture", 2, ("sliding",)), (7, 7)),
    "two-ways": (Kind("capture", 2, ("placing",)), (8, 8)),
    "slide-ahead": (Kind("capture", 2, ("sliding",)), (6,)),
    "fly": (Kind("capture", 1, ("flying",)), (7, 7)),
}
_WIN = Kind("win", 1, ("sliding",))
WANTED: dict[str, dict[str, tuple[Kind, tuple[int, ...]]]] = {
    "morabaraba": {**_MILL_SETS, "last-mill": (_WIN, (8, 8)), "trap": (_WIN, (7, 7))},
    "morris": {**_MILL_SETS, "last-mill": (_WIN, (8, 8, 8)), "trap": (_WIN, (6,))},
    "oware": {
        "take": (Kind("capture", 1, ("short",)), (8, 8)),
        "count": (Kind("capture", 1, ("long",)), (8, 8)),
        "run": (Kind("capture", 1, ("short", "long")), (8, 8)),
        "empty-it": (Kind("guard", 1, _ANY_SOWING), (8, 8, 8)),
        "raise-it": (Kind("guard", 1, _ANY_SOWING), (8, 8)),
        "lap": (Kind("capture", 1, ("lap",)), (7, 7)),
        "plan": (Kind("capture", 2, ("short", "long")), (8, 8, 8)),
        "win": (Kind("win", 1, _ANY_SOWING), (7, 7, 7, 7)),
    },
}


def first_move_kind(game: Game, move: str) -> str:
    state = game.state
    if isinstance(state, MillPosition):
        return "placing" if state.placing else "flying" if state.flying else "sliding"
    seeds = state.pits[PITS.index(move)]
    return "short" if seeds <= SHORT_SOWING else "long" if seeds < len(PITS) else "lap"


def clutter(game: Game) -> int:
    """The pieces or seeds on the board."""
    state = game.state
    if isinstance(state, MillPosition):
        return (state.own | state.opposing).bit_count()
    return sum(state.pits)


def steps(game: Game) -> set[str]:
    return set(map(step_of, game.legal_moves()))


def is_worth_a_look(game: Game, kind: Kind) -> bool:
    """Whether the position offers a real choice, of the wanted kind, on a readable board."""
    most = MOST_PIECES if isinstance(game.state, MillPosition) else MOST_SEEDS
    return (
        clutter(game) <= most[kind.turns]
        and len(steps(game)) >= 4
        and any(first_move_kind(game, move) in kind.first_moves for move in game.legal_moves())
    )


def only_working_move(game: Game, goal: str, turns: int) -> str | None:
    """A move of the one step that reaches the goal, if none does it in fewer turns."""
    proof, start = Proof(game, goal), node_of(game)
    if proof.is_forced(start, turns - 1, ply=0):
        return None
    working = []
    for move in game.legal_moves():
        if proof.move_works(start, node_of(game.play(move)), turns, ply=0):
            working.append(move)
        if proof.nodes > MOST_NODES or len(set(map(step_of, working))) > 1:
            return None
    return choose_move(game, "ladder-10", seed=0, among=working) if working else None


def only_defence(game: Game) -> str | None:
    """A move of the one step that answers a threat, and leaves the opponent nothing to take."""
    in_danger = threatened(game)
    if not in_danger:
        return None
    afters = {move: game.play(move) for move in game.legal_moves()}
    working = [move for move, after in afters.items() if not exposure(after)]
    if len(set(map(step_of, working))) != 1 or any(after.outcome for after in afters.values()):
        return None
    captures = [move for move, after in afters.items() if after.scores != game.scores]
    if isinstance(game.state, MillPosition):
        # Either the choice of victim is the point, or no capture distracts from the block.
        is_clean = len(working) < len(captures) if "x" in working[0] else not captures
    else:
        touched = {each.get("point") for each in afters[working[0]].events()}
        is_clean = not captures and in_danger <= touched
    return choose_move(game, "ladder-10", seed=0, among=working) if is_clean else None


def solution(game: Game, move: str, goal: str, turns: int) -> list[str]:
    """The first move, then the best defence and a working answer to it, turn by turn."""
    game = game.play(move)
    for left in range(turns - 1, 0, -1):
        game = game.play(best_defence(game, goal, left))
        working = [move for move in game.legal_moves() if reaches_goal(game, move, goal, left)]
        game = game.play(choose_move(game, "ladder-10", seed=0, among=working))
    return list(game.moves)


def teaches_good_play(game: Game, move: str, kind: Kind) -> bool:
    """A puzzle must not reward a poor move, nor turn down one that wins the game."""
    if kind.goal == "win":
        return True
    return (
        not exposure(game.play(move))
        and not Proof(game, "win").is_forced(node_of(game), min(kind.turns, 2), ply=0)
        and step_of(choose_move(game, "hint", seed=0)) == step_of(move)
    )


def puzzle_at(game: Game, kind: Kind, theme: str) -> Puzzle | None:
    goal, turns, first_moves = kind
    if not is_worth_a_look(game, kind):
        return None
    move = only_defence(game) if goal == "guard" else only_working_move(game, goal, turns)
    if (
        not move
        or first_move_kind(game, move) not in first_moves
        or can_end_on_a_reply(game, turns)
    ):
        return None
    puzzle: Puzzle = {
        "rules": game.rules.name,
        "position": game.position,
        "goal": goal,
        "turns": turns,
        "solution": solution(game, move, goal, turns),
    }
    return puzzle if theme_of(puzzle) == theme and teaches_good_play(game, move, kind) else None


def can_end_on_a_reply(game: Game, turns: int) -> bool:
    """Whether a defender's own move might lose the game, as in Oware when a row runs dry."""
    if isinstance(game.state, MillPosition) or turns == 0:
        return False
    afters = [game.play(move) for move in game.legal_moves()]
    replied = [after.play(reply) for after in afters for reply in after.legal_moves()]
    return any(
        each.outcome.winner == game.turn if each.outcome else can_end_on_a_reply(each, turns - 1)
        for each in replied
    )


def difficulty(puzzle: Puzzle) -> tuple[int, int]:
    """Turns first; then how much there is to look at, choose from and count."""
    game = Game.start(puzzle["rules"], puzzle["position"])
    sown = sum(event["kind"] == "sowed" for event in game.play(puzzle["solution"][0]).events())
    return puzzle["turns"], 2 * clutter(game) + len(steps(game)) + 6 * sown


def played_games(rules: str) -> Iterator[list[Game]]:
    """Each game's positions with player 1 to move, shuffled, and with no history behind them."""
    for seed in count():
        if seed == MOST_GAMES:
            raise SystemExit(f"{MOST_GAMES} games of {rules} hold too few of the wanted puzzles")
        chance = Random(seed)
        game = play_out(Game.start(rules), chance.choice(PLAYERS), chance.choice(PLAYERS), seed)
        positions = list(dict.fromkeys(earlier.position for earlier in game.history()[:-1:2]))
        chance.shuffle(positions)
        yield [Game.start(rules, position) for position in positions]


def mine(rules: str, wanted: dict[str, tuple[Kind, int]], pictures: set[Hashable]) -> list[Puzzle]:
    """So many of each theme. `pictures` holds the boards already used, and gains the new ones."""
    found: list[Puzzle] = []
    missing = {theme: number for theme, (_, number) in wanted.items()}
    games = played_games(rules)
    while short := [theme for theme, number in missing.items() if number > 0]:
        # One puzzle from each game, so that no two are a move apart.
        positions = next(games)
        for theme, game in ((theme, game) for theme in short[::-1] for game in positions):
            puzzle = puzzle_at(game, wanted[theme][0], theme)
            if puzzle and picture(game) not in pictures:
                pictures.add(picture(game))
                found.append(puzzle)
                missing[theme] -= 1
                break
    return found


def fill_sets(
    rules: str, sets: dict[str, list[list[Puzzle]]], spare: list[Puzzle], pictures: set[Hashable]
) -> None:
    """Add the sets that `WANTED` has and these lack. A set that is there never changes."""
    sizes = {
        theme: each[len(sets.setdefault(theme, [])) :] for theme, (_, each) in WANTED[rules].items()
    }
    at_hand = Counter(map(theme_of, spare))
    wanted = {
        theme: (kind, sum(sizes[theme]) - at_hand[theme])
        for theme, (kind, _) in WANTED[rules].items()
    }
    pool = sorted(spare + mine(rules, wanted, pictures), key=difficulty)
    for theme, each in sizes.items():
        easiest_first = (puzzle for puzzle in pool if theme_of(puzzle) == theme)
        sets[theme] += [list(islice(easiest_first, size)) for size in each]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    levelled: list[Puzzle] = json.loads(LEVELLED.read_text(encoding="utf-8"))
    games = read_sets()
    in_sets = [p for themes in games.values() for sets in themes.values() for s in sets for p in s]
    pictures = {picture(Game.start(p["rules"], p["position"])) for p in levelled + in_sets}
    for rules in GAMES:
        print(f"Mining {rules}", flush=True)
        spare = [each for each in levelled if each["rules"] == rules and each not in in_sets]
        fill_sets(rules, games.setdefault(rules, {}), spare, pictures)

    def line(puzzle: Puzzle) -> str:
        return json.dumps(puzzle["position"] if puzzle in levelled else puzzle)

    def block(brackets: str, items: Iterable[str]) -> str:
        return f"{brackets[0]}\n{indent(_NEXT.join(items), ' ')}\n{brackets[1]}"

    def themed(themes: dict[str, list[list[Puzzle]]]) -> Iterator[str]:
        for theme, sets in themes.items():
            yield f'"{theme}": ' + block("[]", (block("[]", map(line, each)) for each in sets))

    text = block("{}", (f'"{rules}": ' + block("{}", themed(games[rules])) for rules in GAMES))
    SETS.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
