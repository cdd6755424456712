"""The most that a game may hold, however it arrives."""

MOST_MOVES = 5000
