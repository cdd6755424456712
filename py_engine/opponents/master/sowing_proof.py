"""Which moves of an Oware ending surely win, draw or lose, with the game's own history counted.

The table's bounds hold for a board just after a capture. Later on, the way to a result may pass
through a position that the game has already been to, and that would end it there.
"""

from py_engine.opponents.master.sowing_table import SowingTable
from py_engine.opponents.master.sowing_tree import (
    CAPTURE,
    OVER,
    QUIET,
    Child,
    OwareTree,
    margin,
    pack,
    parts_of,
)
from py_engine.sowing.position import SowingPosition

_WIN, _DRAW, _LOSS = 1, 0, -1
_LONGEST_LINE = 100  # turns


def sure_results(line: list[SowingPosition], table: SowingTable, effort: int) -> dict[str, int]:
    """1, 0 or -1 for each move whose result is proved. `line` is as for `SowingSearch`."""
    root = line[0]
    tree = OwareTree(root, table)
    # That the mover wins, or does not lose; and the same for the opponent.
    wins, holds, loses, is_held = (
        _Proof(line, tree, table, is_mover, goal, effort)
        for is_mover in (True, False)
        for goal in (_WIN, _DRAW)
    )
    results = {}
    for move in root.legal_moves():
        after = root.play(move)
        child = tree.judge(pack(after), QUIET if after.quiet else CAPTURE)
        if wins.follows(child):
            results[move] = _WIN
        elif loses.follows(child):
            results[move] = _LOSS
        elif holds.follows(child) and is_held.follows(child):
            results[move] = _DRAW
    return results


class _Proof:
    """A search for a way in which one player gets at least `goal`, whatever the other does."""

    def __init__(
        self,
        line: list[SowingPosition],
        tree: OwareTree,
        table: SowingTable,
        is_mover: bool,
        goal: int,
        effort: int,
    ) -> None:
        self._tree, self._table, self._goal, self._effort = tree, table, goal, effort
        self._is_mover = is_mover
        # A place is a node, with whether our player is to move in it.
        earlier = [(pack(each), is_mover == (ago % 2 == 0)) for ago, each in enumerate(line)]
        self._proved = {
            (node, ours): (margin(node) if ours else -margin(node)) >= goal
            for node, ours in earlier
        }
        # The root is left out, since the shortest way on from it never comes back to it.
        self._is_spoilt = any(
            self._is_promised(*place) and not self._proved[place] for place in earlier[1:]
        )

    def follows(self, move: Child) -> bool:
        return self._after(move, not self._is_mover, _LONGEST_LINE)

    def _is_promised(self, node: int, ours: bool) -> bool:
        own, opposing, lead = parts_of(node)
        least, _, most = self._table.leads(own, opposing)
        return (lead + least if ours else -lead - most) >= self._goal

    def _after(self, move: Child, ours: bool, turns: int) -> bool:
        score, node, kind = move
        if kind == OVER:
            return (-score if ours else score) >= self._goal
        if (node, ours) in self._proved:
            return self._proved[node, ours]
        if not self._is_promised(node, ours):
            return False
        if kind == CAPTURE or not self._is_spoilt:
            return True
        if self._effort <= 0 or not turns:
            return False
        self._effort -= 1
        self._proved[node, ours] = False  # for a line that comes back here
        children = self._tree.children(node)
        each = (self._after(child, not ours, turns - 1) for child in children)
        self._proved[node, ours] = any(each) if ours else all(each)
        return self._proved[node, ours]
