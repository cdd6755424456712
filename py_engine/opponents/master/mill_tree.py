"""The mill rules once more, for speed: from a position to those that follow, each one judged.

A node is one integer, seen by the player to move. From the lowest bit: their pieces, the
opponent's, whose turn it is, both hands, the clock, both shuttle bans, two flags, and the score.
With the score on top, sorting the children of a node puts the best move first.
"""

from py_engine.mill.move import MillMove
from py_engine.mill.position import MillPosition
from py_engine.mill.rules import FEWEST_PIECES, MillRules
from py_engine.opponents.master.mill_layout import FINE
from py_engine.opponents.master.mill_network import (
    ENDINGS,
    LANE,
    LIFT,
    MOST_POINTS,
    Network,
    ending_network,
    networks,
)
from py_engine.opponents.master.mill_table import MOST_PIECES, MillTable, is_plain_with_flying
from py_engine.opponents.master.settled import SPARE_PIECE
from py_engine.opponents.model import UNIT, WIN
from py_engine.sides import Side

_POINTS, _IN_HAND, _ON_THE_CLOCK = (1 << MOST_POINTS) - 1, 0b1111, 0b11111
_THEIRS, _TURN, _HAND, _THEIR_HAND, _CLOCK, _BAN, _THEIR_BAN = MOST_POINTS, 50, 51, 55, 59, 64, 89
_FINE_SCORE = 116  # in quarters, as a network gives it
SCORE = 118  # `WIN` is added to a score, so that no node is negative

POSITION = (1 << _CLOCK) - 1  # the bits that a repetition compares
WAITING = 1 << _TURN  # the searcher is not the player to move
LOUD = 1 << 114  # the player to move can make a mill
OVER = 1 << 115  # the score is final; with nothing in it, the player to move has lost

DRAW = -8  # for the searcher, who would rather play on

# The clock is one more than the turns left before a no-capture draw. While that is far off it
# stays at 0, so that lines of different lengths can meet.
_CLOCK_STARTS = 24
_FADE = 8  # a lead shrinks in step with the clock plus this, which spurs the leader on

_TOP_BIT = LANE - 1
_ALTERNATING = (1 << LANE) + 1  # modulo this, each lane is worth minus the one below it

_Counts = tuple[int, int, int, int]  # pieces left, board and hand together, for each; then hands


class MillTree:
    def __init__(self, rules: MillRules, searcher: Side, table: MillTable | None = None) -> None:
        self._rules, self._searcher, self._table = rules, searcher, table
        self._placing, self._sliding, self._flying = networks(rules)
        self._everywhere = rules.board.everywhere
        self._neighbours = {1 << point: near for point, near in enumerate(rules.board.neighbours)}
        self._flying_size = FEWEST_PIECES if rules.flying else None
        self._fresh_clock = [_clock(rules.quiet_limit_with(n)) for n in range(rules.pieces + 1)]
        self._stages: dict[_Counts, tuple[Network, int]] = {}

    def pack(self, position: MillPosition) -> int:
        """A node without its flags and its score."""
        own, theirs = position.turn - 1, 2 - position.turn
        return (
            position.own
            | position.opposing << _THEIRS
            | (position.turn != self._searcher) << _TURN
            | position.hands[own] << _HAND
            | position.hands[theirs] << _THEIR_HAND
            | _clock(position.quiet_limit - position.quiet) << _CLOCK
            | _both_ends(position.shuttles[own]) << _BAN
            | _both_ends(position.shuttles[theirs]) << _THEIR_BAN
        )

    def network_of(self, position: MillPosition) -> Network:
        (own, their), (hand, their_hand) = position.pieces, position.hands
        counts = own.bit_count() + hand, their.bit_count() + their_hand, hand, their_hand
        return self._stage(counts)[0]

    def children(self, node: int) -> list[int]:
        """The node after each legal move, best first."""
        own, theirs = node & _POINTS, node >> _THEIRS & _POINTS
        hand, their_hand = node >> _HAND & _IN_HAND, node >> _THEIR_HAND & _IN_HAND
        clock = node >> _CLOCK & _ON_THE_CLOCK
        left, their_left = own.bit_count() + hand, theirs.bit_count() + their_hand
        shapes = self._stage((left, their_left, hand, their_hand))[0]
        shape, empty = shapes[own], self._everywhere ^ own ^ theirs
        slides = not hand and left != self._flying_size
        steps = self._steps(own, shape.reach & empty if slides else empty, hand, slides)
        gaps = empty & (shape.sliding_gaps if slides else shape.gaps)
        mills = [s for s in steps if s & gaps and s & gaps & shapes[s].in_mills] if gaps else []

        if hand:
            hand -= 1
            clock = self._fresh_clock[min(left, their_left)]
        elif clock:
            clock -= 1
        fields = node & WAITING ^ WAITING | their_hand << _HAND | hand << _THEIR_HAND
        shuttle_ban = self._rules.shuttle_ban
        if shuttle_ban:
            fields |= (node >> _THEIR_BAN & _POINTS) << _BAN
        counts = their_left, left, their_hand, hand

        children = []
        for step in mills:
            steps.remove(step)
            ban = 0
            if shuttle_ban:
                if step ^ own == node >> _BAN & _POINTS:
                    continue
                if own & ~step & shape.in_mills:
                    ban = (step ^ own) << _THEIR_BAN
            if theirs:
                survivors = _less_one(theirs, theirs ^ shapes[theirs].in_mills or theirs)
                fewer = their_left - 1, left, their_hand, hand
                fresh = self._fresh_clock[min(left, their_left - 1)]
                if left + their_left - 1 <= MOST_PIECES and self._table and not hand + their_hand:
                    children += self._looked_up(self._table, survivors, step, fields)
                else:
                    children += self._judged(survivors, [step], fewer, fields | ban, fresh)
            else:
                children += self._judged([theirs], [step], counts, fields | ban, clock)
        children += self._judged([theirs], steps, counts, fields, clock)
        children.sort()
        return children

    def _steps(self, own: int, targets: int, hand: int, slides: bool) -> list[int]:
        """The mover's pieces after each placement, slide or flight."""
        steps = []
        while targets:
            target = targets & -targets
            targets ^= target
            if hand:
                steps.append(own | target)
                continue
            origins = self._neighbours[target] & own if slides else own
            while origins:
                origin = origins & -origins
                origins ^= origin
                steps.append(own ^ origin | target)
        return steps

    def _judged(
        self, owns: list[int], theirs: list[int], counts: _Counts, fields: int, clock: int
    ) -> list[int]:
        """A node for each pairing of the pieces of the player now to move with the opponent's."""
        left, their_left, hand, their_hand = counts
        fields |= clock << _CLOCK
        if left < FEWEST_PIECES:
            return [OVER | fields | other << _THEIRS | own for own in owns for other in theirs]
        shapes, counted = self._stage(counts)
        top_bits, (calm, loud) = shapes.top_bits, shapes.contact
        slides = not hand and left != self._flying_size
        they_slide = not their_hand and their_left != self._flying_size
        even = (FINE * (WIN + UNIT * (left - their_left)) - LIFT << _FINE_SCORE) + fields

        nodes = []
        for own in owns:
            shape = shapes[own]
            reach, gaps = shape.reach, shape.sliding_gaps if slides else shape.gaps
            fed, free, base = counted + shape.to_move, self._everywhere ^ own, even + own
            for other in theirs:
                empty = free ^ other
                room = (reach & empty).bit_count()
                if not room and (slides or not empty):
                    end = OVER if empty or self._rules.full_board_loses else _drawn(fields)
                    nodes.append(end | fields | other << _THEIRS | own)
                    continue
                shape = shapes[other]
                danger = empty & (shape.sliding_gaps if they_slide else shape.gaps)
                if danger:
                    danger = 2 if danger & danger - 1 or (slides and not danger & reach) else 1
                if gaps & empty:
                    contact, node = loud[danger], base + shape.shifted + LOUD
                else:
                    contact, node = calm[danger], base + shape.shifted
                # The network, as `mill_network` explains it. A call here would slow every node.
                units = fed + shape.waiting + contact[room][(shape.reach & empty).bit_count()]
                positive = units & top_bits
                output = (units & positive - (positive >> _TOP_BIT)) % _ALTERNATING
                nodes.append(node + (output << _FINE_SCORE))
        if clock == 1 or (clock and not shapes.tells_distance):
            return [_faded(node, clock) for node in nodes]
        return nodes

    def _looked_up(self, table: MillTable, owns: list[int], theirs: int, fields: int) -> list[int]:
        """The nodes after a capture that enters the table. The search goes no further."""
        drawn = SPARE_PIECE * (owns[0].bit_count() - theirs.bit_count())
        fields |= OVER | theirs << _THEIRS
        return [
            WIN + (table.score((own, theirs, 0, 0, 0)) or drawn) << SCORE | fields | own
            for own in owns
        ]

    def _stage(self, counts: _Counts) -> tuple[Network, int]:
        """The network that judges positions with these counts, and what the counts feed it."""
        if counts not in self._stages:
            left, their_left, hand, their_hand = counts
            sizes = max(left, their_left), min(left, their_left)
            if hand or their_hand:
                network = self._placing
            elif sizes in ENDINGS and is_plain_with_flying(self._rules):
                network = ending_network(*sizes)
            else:
                network = self._flying if self._flying_size in (left, their_left) else self._sliding
            feeds = network.counts
            fed = feeds["spare"][left - FEWEST_PIECES] + feeds["to_place"][hand + their_hand]
            self._stages[counts] = network, fed + feeds["their_spare"][their_left - FEWEST_PIECES]
        return self._stages[counts]


def score_of(node: int) -> int:
    """For the player to move, without looking ahead."""
    return (node >> SCORE) - WIN


def draw_in(node: int) -> int:
    """What a draw is worth to the player to move."""
    return -DRAW if node & WAITING else DRAW


def _less_one(pieces: int, victims: int) -> list[int]:
    survivors = []
    while victims:
        victim = victims & -victims
        victims ^= victim
        survivors.append(pieces ^ victim)
    return survivors


def _clock(turns_left: int) -> int:
    return turns_left + 1 if turns_left <= _CLOCK_STARTS else 0


def _both_ends(step: MillMove | None) -> int:
    return 0 if step is None or step.origin is None else 1 << step.origin | 1 << step.destination


def _drawn(node: int) -> int:
    return OVER | WIN + draw_in(node) << SCORE


def _faded(node: int, clock: int) -> int:
    if node & OVER:
        return node
    if clock == 1:
        return node & LOUD - 1 | _drawn(node)
    score = score_of(node) * (clock + _FADE) // (_CLOCK_STARTS + 1 + _FADE)
    return node & OVER - 1 | WIN + score << SCORE
