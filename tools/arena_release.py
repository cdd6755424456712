"""Master as an earlier commit of this repository had it, playing from a process of its own."""

import json
import shlex
import subprocess
import sys
from contextlib import ExitStack, closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from py_engine import Game
from tools.arena_peers import PATIENCE_SECONDS, Pipe
from tools.arena_players import ArenaError

_PLAYER = """
import json, random, sys
sys.path.insert(0, sys.argv[1])
from py_engine import Game
from py_engine.opponents.master import analyse, budget_of

for line in iter(input, "quit"):
    rules, start, moves, seed, nodes = json.loads(line)
    game = Game.replay(rules, start, moves)
    chance = random.Random(f"{seed} {game.turns_played} {game.position}")
    thinking = analyse(game, nodes or budget_of(game), chance=chance)
    try:
        while True:
            next(thinking)
    except StopIteration as finished:
        print("bestmove", finished.value.move, flush=True)
"""


class EarlierMaster:
    def __init__(self, commit: str, budget: int | None, stack: ExitStack) -> None:
        archive = ["git", "archive", "--format=zip", "--end-of-options", commit, "py_engine"]
        found = subprocess.run(archive, cwd=Path(__file__).parent.parent, capture_output=True)
        if found.returncode:
            raise ArenaError(f"git has no engine at {commit!r}")
        folder = stack.enter_context(TemporaryDirectory())
        ZipFile(BytesIO(found.stdout)).extractall(folder)
        command = shlex.join([sys.executable, "-S", "-c", _PLAYER, folder])
        self._pipe = stack.enter_context(closing(Pipe(command, PATIENCE_SECONDS)))
        self._budget = budget

    def choose(self, game: Game, seed: int) -> str:
        moves = game.legal_moves()
        if len(moves) == 1:
            return moves[0]
        request = [game.rules.name, game.start_position, game.moves, seed, self._budget]
        self._pipe.send(json.dumps(request))
        return self._pipe.expect(r"bestmove (\S+)")[1]
