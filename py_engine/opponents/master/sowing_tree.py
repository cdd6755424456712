"""The sowing games as Master's search sees them: each position's moves, ready judged.

A node is a position from the side of the player to move, a byte for each count, lowest first: their
six pits, the opponent's six, their store and the opponent's.
"""

from functools import cache

from py_engine.opponents.master.sowing_network import HALF, MODULUS, TOP_BIT, networks
from py_engine.opponents.master.sowing_table import MOST_SEEDS, SowingTable
from py_engine.opponents.model import UNIT, WIN
from py_engine.opponents.relay_model import RelayModel
from py_engine.sowing.position import SowingPosition
from py_engine.sowing.rules import PITS, ROW, SEEDS, SowingRules

OVER, QUIET, CAPTURE = range(3)
# A move's worth to its player without looking further, the node that it leads to, and its kind.
Child = tuple[int, int, int]

_HALF_ROW = (1 << 24) - 1
_ROW = (1 << 48) - 1
_STORES = 96  # the bit at which they begin
_MOVER = _STORES + 8  # the store of the player who has just moved
# A seed that the table promises counts for a little less than one in store, so that it gets taken.
_PROMISED = UNIT - 2
_TWO_OR_THREE = 254  # either leaves 2 under this mask


def pack(position: SowingPosition) -> int:
    pits, stores = position.pits, position.stores
    if position.turn == 2:
        pits, stores = pits[ROW:] + pits[:ROW], (stores[1], stores[0])
    return int.from_bytes(bytes(pits + stores), "little")


def parts_of(node: int) -> tuple[int, int, int]:
    """The row of the player to move, the opponent's, and the lead in the stores."""
    return node & _ROW, node >> 48 & _ROW, (node >> _STORES & 255) - (node >> _MOVER)


def margin(node: int) -> int:
    """The lead of the player to move, if each added their own row to their store."""
    return 2 * ((node & _ROW) % 255 + (node >> _STORES & 255)) - SEEDS


def verdict(node: int) -> int:
    """The score for the player to move, when the rows are counted."""
    lead = margin(node)
    return WIN if lead > 0 else -WIN if lead else 0


class Tree:
    """What Oware and Nam-nam share."""

    cost = 1  # the nodes that one move counts as

    def __init__(self, start: SowingPosition, table: SowingTable | None = None) -> None:
        self._networks = networks(family_of(start.rules))
        self._table = table
        # A line ends where it enters the table. Within it the search goes on, to find the way.
        self._stops_at_table = sum(start.pits) > MOST_SEEDS
        # Nam-nam goes on after a majority, and then there is still the margin to play for.
        majority = start.rules.majority
        self._enough = majority if max(start.stores) < majority else SEEDS + 1

    def children(self, node: int) -> list[Child]:
        """One for each legal move, the most promising first."""
        raise NotImplementedError

    def judge(self, node: int, kind: int) -> Child:
        """The move that has led to this node."""
        store, movers_store = node >> _STORES & 255, node >> _MOVER
        if movers_store >= self._enough:
            return WIN, node, OVER
        if store >= self._enough:
            return -WIN, node, OVER
        own, opposing = node & _ROW, node >> 48 & _ROW
        if not own or not (opposing or self._can_feed(own)):
            return -verdict(node), node, OVER
        seeds = SEEDS - store - movers_store
        if seeds <= MOST_SEEDS and self._table:
            to_come = _PROMISED * self._table.leads(own, opposing)[1]
            kind = OVER if self._stops_at_table else kind
        else:
            to_come = self._networks[seeds].value(
                own & _HALF_ROW, own >> 24, opposing & _HALF_ROW, opposing >> 24
            )
        return UNIT * (movers_store - store) - to_come, node, kind

    def _can_feed(self, row: int) -> bool:
        raise NotImplementedError


class OwareTree(Tree):
    def __init__(self, start: SowingPosition, table: SowingTable | None = None) -> None:
        super().__init__(start, table)
        self._grand_slam = start.rules.grand_slam
        self._is_in_table = bool(table) and not self._stops_at_table

    def children(self, node: int) -> list[Child]:
        own, opposing = node & _ROW, node >> 48 & _ROW
        store, their_store = node >> _STORES & 255, node >> _MOVER
        turned = opposing | own << 48 | (their_store | store << 8) << _STORES
        a, b, c, d = opposing & _HALF_ROW, opposing >> 24, own & _HALF_ROW, own >> 24
        sowings = _near_sowings(c) + _far_sowings(d)
        network = self._networks[SEEDS - store - their_store]
        first, second, third, fourth = network.halves
        top_bits, lead = network.top_bits, UNIT * (store - their_store) + HALF
        # The network cannot judge a move that may empty a row, and need not judge one in the table.
        is_unusual = not opposing or len(sowings) == 1 or self._is_in_table
        children: list[Child] = []
        slams: list[Child] = []
        for added, last, two, to_a, to_b, to_c, to_d in sowings:
            child = turned + added
            if child & last == two:
                self._capture(child, last, children, slams)
            elif is_unusual:
                if child & _ROW:
                    children.append(self.judge(child, QUIET))
            else:
                # `judge`, written out: most of the search's time is spent here.
                try:
                    sums = first[a + to_a] + second[b + to_b] + third[c + to_c] + fourth[d + to_d]
                except KeyError:
                    sums = network.sums(a + to_a, b + to_b, c + to_c, d + to_d)
                positive = sums & top_bits
                to_come = (sums & positive - (positive >> TOP_BIT)) % MODULUS
                children.append((lead - (to_come + HALF) % MODULUS, child, QUIET))
        children = children or slams
        children.sort(reverse=True)
        return children

    def _capture(self, sown: int, last: int, children: list[Child], slams: list[Child]) -> None:
        """Add the move to `children`, or to `slams` if it is legal only when nothing else is."""
        row, shift, taken = sown & _ROW, last.bit_length() - 8, 0
        while shift >= 0 and 2 <= (count := row >> shift & 255) <= 3:
            taken += count
            row -= count << shift
            shift -= 8
        if row or self._grand_slam == "captures":
            children.append(self.judge((sown & ~_ROW | row) + (taken << _MOVER), CAPTURE))
        else:
            moves = slams if self._grand_slam == "forbidden" else children
            moves.append(self.judge(sown, QUIET))

    def _can_feed(self, row: int) -> bool:
        return any(pit + seeds >= ROW for pit, seeds in enumerate(row.to_bytes(ROW, "little")))


class RelayTree(Tree):
    cost = 3  # a relay takes about that much longer than a sowing

    def __init__(self, start: SowingPosition) -> None:
        super().__init__(start)
        self._moves = RelayModel(start.rules).children

    def children(self, node: int) -> list[Child]:
        before = node & _ROW, node >> 48 & _ROW, node >> _STORES & 255, node >> _MOVER, 0
        children = [
            self.judge(
                own | opposing << 48 | store << _STORES | movers_store << _MOVER,
                QUIET if quiet else CAPTURE,
            )
            for own, opposing, store, movers_store, quiet in self._moves(before)
        ]
        children.sort(reverse=True)
        return children

    def _can_feed(self, row: int) -> bool:
        return any(self._moves((row, 0, 0, 0, 0)))


def family_of(rules: SowingRules) -> str:
    """The rule set whose networks serve this one. A grand slam is left to the search."""
    return "nam-nam" if rules.relays else "oware"


@cache
def _sowing(pit: int, seeds: int) -> tuple[int, ...]:
    """One pit's sowing, on the board turned for the next player: what it adds to the node, a mask
    and a value that match when it captures, and what it adds to each half row."""
    path = [(pit + ROW + 1 + seed % (len(PITS) - 1)) % len(PITS) for seed in range(seeds)]
    added = [path.count(each) for each in range(len(PITS))]
    added[pit + ROW] = -seeds
    last = _TWO_OR_THREE << 8 * path[-1] if path[-1] < ROW else 0
    halves = (_bytes_wide(added[start : start + 3]) for start in range(0, len(PITS), 3))
    return _bytes_wide(added), last, 2 << 8 * path[-1], *halves


def _bytes_wide(counts: list[int]) -> int:
    return sum(count << 8 * place for place, count in enumerate(counts))


def _sowings(half_row: int, first_pit: int) -> tuple[tuple[int, ...], ...]:
    pits = enumerate(half_row.to_bytes(3, "little"), first_pit)
    return tuple(_sowing(pit, seeds) for pit, seeds in pits if seeds)


@cache
def _near_sowings(half_row: int) -> tuple[tuple[int, ...], ...]:
    return _sowings(half_row, 0)


@cache
def _far_sowings(half_row: int) -> tuple[tuple[int, ...], ...]:
    return _sowings(half_row, 3)
