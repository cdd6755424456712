"""What a game remembers of its past, in immutable values that later turns share.

Nothing here links a turn to the one before it. Python frees a chain by recursion, and in the
browser a chain of a few thousand links overflows the stack and ends the interpreter.
"""

from collections.abc import Hashable
from typing import TypeVar

Item = TypeVar("Item")

# A long sequence, cut up so that adding to it copies one block and not the whole.
Blocks = tuple[tuple[Item, ...], ...]
_BLOCK = 64

# A hash table of positions' keys: rows of buckets, so that adding to it copies one row.
Seen = tuple[tuple[tuple[Hashable, ...], ...], ...]
_WIDTH = 32
NOTHING_SEEN: Seen = (((),) * _WIDTH,) * _WIDTH


def item_at(blocks: Blocks[Item], index: int) -> Item:
    return blocks[index // _BLOCK][index % _BLOCK]


def ending_with(blocks: Blocks[Item], index: int, item: Item) -> Blocks[Item]:
    """The items before `index`, and then this one."""
    whole, rest = divmod(index, _BLOCK)
    return (*blocks[:whole], (*blocks[whole][:rest], item) if rest else (item,))


def seen_again(seen: Seen, key: Hashable) -> tuple[Seen, int]:
    """The table with `key` added, and how many times it now holds that key."""
    row, column = divmod(hash(key) % _WIDTH**2, _WIDTH)
    rows, buckets = list(seen), list(seen[row])
    buckets[column] += (key,)
    rows[row] = tuple(buckets)
    return tuple(rows), buckets[column].count(key)
