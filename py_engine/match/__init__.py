"""A match and its whole life: which one opens, its turns, its links and its saving."""
