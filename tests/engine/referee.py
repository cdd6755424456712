"""What is true of a position, worked out from its text and `Game.play` alone.

The coach's claims are checked against this, so it shares no code with `py_engine.coach`.
"""

from functools import cache
from random import Random

from py_engine import Game
from tools.yardsticks import YARDSTICKS, pick

PITS = "ABCDEFabcdef"


def drain(work):
    """The result of a generator, and the progress that it reported."""
    progress = []
    try:
        while True:
            progress.append(next(work))
    except StopIteration as finished:
        return finished.value, progress


@cache
def seeded_game(rules, seed, most_turns=120):
    """Two players who mostly take and block, with enough slips to reach every kind of position."""
    chance, game = Random(seed), Game.start(rules)
    while not game.outcome and game.turns_played < most_turns:
        player = YARDSTICKS[chance.choice(["random", "beginner", "careful"])]
        game = game.play(pick(player(game), chance))
    return game


def is_sowing(game):
    return "-" in game.position


def pieces(game, player):
    text = game.position.split("/")[player - 1]
    return {text[start : start + 2] for start in range(0, len(text), 2)}


def pieces_left(game, player):
    return len(pieces(game, player)) + int(game.position.split("/")[player + 1])


def seeds(game):
    return dict(zip(PITS, map(int, game.position.split("-")), strict=False))


def row(player):
    return PITS[:6] if player == 1 else PITS[6:]


def haul(before, after, player):
    if is_sowing(before):
        earlier, later = (int(game.position.split("-")[11 + player]) for game in (before, after))
        return later - earlier
    if after.outcome == (player, "three_in_a_row"):
        return 1
    return pieces_left(before, 3 - player) - pieces_left(after, 3 - player)


def if_passed(game):
    """The other player to move, with any shuttle ban still in force."""
    return Game(game.state._replace(turn=3 - game.turn))


def mill_steps(game):
    moves = game.state.legal_moves()
    if game.rules.first_mill_wins:
        endings = {move: game.state.play(move).outcome() for move in moves}
        return {move for move in moves if endings[move] == (game.turn, "three_in_a_row")}
    return {move.split("x")[0] for move in moves if "x" in move}


def mill_points(game):
    return {step[-2:] for step in mill_steps(game)}


def most_taken(game):
    """By the player to move, in one move."""
    if not is_sowing(game):
        return int(not game.outcome and bool(mill_steps(game)))
    return max((haul(game, game.play(move), game.turn) for move in game.legal_moves()), default=0)


def pits_taken(game, move, player):
    events = game.play(move).events()
    return {e["point"] for e in events if e["kind"] == "captured" and e["side"] == player}


def pits_at_risk(game):
    return {pit for move in game.legal_moves() for pit in pits_taken(game, move, game.turn)}


def given_away(game, move):
    after = game.play(move)
    return haul(game, after, after.turn) + most_taken(after)
