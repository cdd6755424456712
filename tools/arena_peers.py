"""Outside engines, over their UCI-like protocols: Sanmill's for mill games, Aalina's for sowing."""

import re
import shlex
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread

from py_engine import Game
from py_engine.mill.rules import MillRules
from py_engine.rule_sets import rules_named
from tools.arena_players import ArenaError

PATIENCE_SECONDS = 600


class Silence(ArenaError):
    """The peer did not answer in time."""


class Pipe:
    """A running program, spoken to a line at a time."""

    def __init__(self, command: str, patience: float) -> None:
        try:
            words = shlex.split(command) or [command]
            self._process = Popen(words, stdin=PIPE, stdout=PIPE, text=True, errors="replace")
        except (OSError, ValueError) as error:
            raise ArenaError(f"cannot start the peer {command!r}: {error}") from None
        self._patience = patience
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(None)

    def send(self, line: str) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # `expect` reports a peer that has gone
            print(line, file=self._process.stdin, flush=True)

    def expect(self, pattern: str, patience: float | None = None) -> re.Match[str]:
        """Skip lines until one holds the pattern."""
        while True:
            try:
                line = self._lines.get(timeout=patience or self._patience)
            except Empty:
                raise Silence(f"the peer fell silent before it sent {pattern!r}") from None
            if line is None:
                self._lines.put(None)
                raise ArenaError(f"the peer exited before it sent {pattern!r}")
            if found := re.search(pattern, line):
                return found

    def close(self) -> None:
        assert self._process.stdin
        self.send("quit")
        with suppress(BrokenPipeError):
            self._process.stdin.close()
        try:
            self._process.wait(min(2, self._patience))
        except TimeoutExpired:
            self._process.kill()
            self._process.wait()


class Peer:
    """Our engine referees, so a peer is never asked whether the game is over."""

    def __init__(self, pipe: Pipe, seconds: int, options: Sequence[tuple[str, str]]) -> None:
        self._pipe = pipe
        self._seconds = seconds
        self._playing: tuple[int, int] | None = None
        pipe.send("uci")
        offered = set(iter(lambda: pipe.expect(r"option name (.+?) type|uciok")[1], None))
        # A peer ignores a setting that it lacks, as when it has failed to open its book.
        if lacking := sorted({*self._settings(), *dict(options)} - offered):
            raise ArenaError(f"the peer has no option named {lacking[0]}")
        for name, value in (*self._settings().items(), *options):
            self._set(name, value)

    def choose(self, game: Game, seed: int) -> str:
        if self._playing != (seed, game.turn):
            self._playing = seed, game.turn
            self._begin(game)
        move = self._ask(game)
        if move not in game.legal_moves():
            raise ArenaError(
                f"the peer played {move!r}, which is not legal after {' '.join(game.moves)!r}"
            )
        return move

    def _begin(self, game: Game) -> None:
        self._pipe.send("ucinewgame")

    def _set(self, name: str, value: object) -> None:
        self._pipe.send(f"setoption name {name} value {value}")

    def _best_move(self, moves: str, go: str) -> str:
        self._pipe.send("isready")
        self._pipe.expect("readyok")
        self._pipe.send(f"position startpos moves {moves}" if moves else "position startpos")
        self._pipe.send(go)
        return self._pipe.expect(r"bestmove (\S+)")[1]

    def _settings(self) -> dict[str, object]:
        raise NotImplementedError

    def _ask(self, game: Game) -> str:
        raise NotImplementedError


class Sanmill(Peer):
    """At its top level. A capture is a move of its own, written `xd2`, with a time of its own."""

    def _settings(self) -> dict[str, object]:
        return {"SkillLevel": 30, "MoveTime": self._seconds, "DrawOnHumanExperience": "false"}

    def _ask(self, game: Game) -> str:
        played = " ".join(game.moves).replace("x", " x")
        step = self._half_turn(played)
        if any(move.startswith(f"{step}x") for move in game.legal_moves()):
            return step + self._half_turn(f"{played} {step}")
        return step

    def _half_turn(self, played: str) -> str:
        answer = self._search(played)
        if answer == "draw":  # a claim that our rules do not grant: it must play on
            self._set("ThreefoldRepetitionRule", "false")
            answer = self._search(played)
            self._set("ThreefoldRepetitionRule", "true")
        return answer

    def _search(self, played: str) -> str:
        answer = self._best_move(played, "go")
        # Its search thread goes on to print the board, and must finish before the next position.
        with suppress(Silence):
            self._pipe.expect(r"% : .*%", patience=1)
        return answer


class Aalina(Peer):
    """With its opening book and its endgame table."""

    def _settings(self) -> dict[str, object]:
        return {"OwnBook": "true", "UseLeaves": "true"}

    def _begin(self, game: Game) -> None:
        super()._begin(game)
        self._set("EngineTurn", "south" if game.turn == 1 else "north")

    def _ask(self, game: Game) -> str:
        return self._best_move("".join(game.moves), f"go movetime {1000 * self._seconds}")


def dialect_of(rules: str) -> type[Peer]:
    return Sanmill if isinstance(rules_named(rules), MillRules) else Aalina
