"""An engine that speaks like Sanmill or Aalina, takes what it can, and writes down what it hears.

Run as `mock_peer.py RULES TRANSCRIPT [FAULT]`.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from py_engine import Game

OPTIONS = ("SkillLevel", "MoveTime", "DrawOnHumanExperience", "OwnBook", "UseLeaves")

rules, transcript, *fault = sys.argv[1:]


def mill_answer(words):
    turns = " ".join(words).replace(" x", "x").split()
    game = Game.replay(rules, None, turns[:-1])
    if turns and turns[-1] not in game.legal_moves():
        return next(move[-3:] for move in game.legal_moves() if move.startswith(turns[-1]))
    moves = Game.replay(rules, None, turns).legal_moves()
    return max(moves, key=lambda move: "x" in move).partition("x")[0]


with Path(transcript).open("w", buffering=1) as heard:
    played, claims_draws = [], fault == ["claims"]
    for line in sys.stdin:
        heard.write(line)
        command, *words = line.split()
        if command == "uci":
            offered = set(OPTIONS) - ({"OwnBook"} if fault == ["bookless"] else set())
            print(*(f"option name {name} type string" for name in offered), sep="\n")
            print("uciok", flush=True)
        elif command == "isready":
            print("readyok", flush=True)
        elif command == "position":
            played = words[2:]
        elif "ThreefoldRepetitionRule" in words:
            claims_draws = words[-1] == "true"
        elif command == "quit" or (command == "go" and fault == ["exits"]):
            break
        elif command == "go" and rules == "oware":
            move = Game.replay(rules, None, "".join(played)).legal_moves()[0]
            print(f"bestmove {'z' if fault else move} ponder a", flush=True)
        elif command == "go":
            move = "draw" if claims_draws else mill_answer(played)
            print(f"info score 0 bestmove {move}\n* --- * --- *\n0% : 0% : 0%", flush=True)
