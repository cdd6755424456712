"""Play a match between two players, with our engine as referee, and report the first one's score.

    python -m tools.arena oware master thinking --games 20 --opening-turns 0
    python -m tools.arena morris master mcts --games 20
    python -m tools.arena morris master:12000 master:12000@d499e64 --games 100
    python -m tools.arena oware master --peer ./aalina --seconds 1 --log match.jsonl

Each seed gives one random opening, which is played twice with the sides exchanged.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import count, islice
from pathlib import Path
from random import Random
from time import perf_counter

from py_engine import Game
from py_engine.rule_sets import RULE_SETS
from tools.arena_mcts import Mcts
from tools.arena_peers import PATIENCE_SECONDS, Pipe, dialect_of
from tools.arena_players import ArenaError, Player, Timed, budget_in, own_player
from tools.arena_release import EarlierMaster
from tools.arena_results import Log, Result, mean_seconds, summary
from tools.ladder import FIRST_SEED, game_count
from tools.yardsticks import pick

LONGEST_OPENING = 20  # turns


def opening(rules: str, turns: int, seed: int) -> Game:
    """Random turns from the standard start, drawn again if they end the game."""
    chance, game = Random(seed), Game.start(rules)
    while game.turns_played < turns:
        game = game.play(pick(game.legal_moves(), chance))
        if game.outcome:
            game = Game.start(rules)
    return game


def play(game: Game, player: Player, opponent: Player, seed: int, side: int) -> Result:
    """Finish a game in which `player` has `side`."""
    seconds, choices = [0.0, 0.0], [0, 0]
    while not game.outcome:
        mover, began = int(game.turn != side), perf_counter()
        move = (player, opponent)[mover].choose(game, seed)
        if len(game.legal_moves()) > 1:
            seconds[mover] += perf_counter() - began
            choices[mover] += 1
        if move is None:
            break
        game = game.play(move)
    winner = game.outcome.winner if game.outcome else None
    reason = game.outcome.reason.value if game.outcome else "drawn_by_its_own_rules"
    points = 0.5 if winner is None else float(winner == side)
    return Result(seed, side, points, reason, " ".join(game.moves), seconds, choices)


def fixtures(first_seed: int) -> Iterator[tuple[int, int]]:
    """The seed and the measured player's side, game after game."""
    return ((first_seed + number // 2, 1 + number % 2) for number in count())


def seat_opponent(options: argparse.Namespace, player: Timed, stack: ExitStack) -> Player:
    if options.peer is not None:
        pipe = stack.enter_context(closing(Pipe(options.peer, PATIENCE_SECONDS)))
        return dialect_of(options.rules)(pipe, options.seconds, options.option)
    if options.opponent == "mcts":
        return Mcts(options.rules, player.pace)
    name, at, commit = options.opponent.partition("@")
    if at and name.partition(":")[0] == "master":
        return EarlierMaster(commit, budget_in(name), stack)
    return own_player(options.opponent)


def run(options: argparse.Namespace) -> None:
    terms = ("rules", "player", "opponent", "seconds", "option", "opening_turns")
    results: list[Result] = []
    with ExitStack() as stack:
        player = Timed(own_player(options.player))
        opponent = seat_opponent(options, player, stack)
        log = Log(options.log, {term: getattr(options, term) for term in terms})
        for seed, side in islice(fixtures(options.first_seed), options.games):
            if (seed, side) not in log.results:
                start = opening(options.rules, options.opening_turns, seed)
                log.add(result := play(start, player, opponent, seed, side))
                print(f"seed {seed}, side {side}: {result.points:g}, {result.reason}", flush=True)
            results.append(log.results[seed, side])
    name, points = options.opponent or "the peer", [result.points for result in results]
    print(f"{options.rules}, {options.player} against {name}: {summary(points)}")
    own, theirs = mean_seconds(results)
    print(
        f"seconds a move, where there was a choice: {options.player} {own:.2f}, {name} {theirs:.2f}"
    )


def peer_option(text: str) -> list[str]:
    if "=" not in text:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    return text.split("=", 1)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("rules", choices=RULE_SETS, metavar="rules", help="a rule set")
    add("player", help="an opponent of the site, a yardstick, or master:NODES")
    add("opponent", nargs="?", help="the same, master:NODES@COMMIT, or mcts for OpenSpiel's bot")
    add("--peer", metavar="COMMAND", help="an outside engine as the opponent")
    add("--seconds", type=game_count, help="the peer's time for each move")
    add("--option", type=peer_option, action="append", default=[], help="NAME=VALUE for the peer")
    add("--games", type=game_count, default=20, help="games in all (20)")
    add(
        "--opening-turns",
        type=int,
        choices=range(LONGEST_OPENING + 1),
        default=4,
        metavar="TURNS",
        help="random turns that begin each game (4); 0 is the standard start",
    )
    add("--first-seed", type=int, default=FIRST_SEED, help="tune on seeds below the default")
    add("--log", type=Path, help="a file that keeps each game, and from which a run resumes")
    options = parser.parse_args(arguments)
    if (options.opponent is None) == (options.peer is None):
        parser.error("give either an opponent or --peer")
    if (options.peer is None) != (options.seconds is None):
        parser.error("--peer and --seconds go together")
    try:
        run(options)
    except ArenaError as error:
        print(f"arena: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
