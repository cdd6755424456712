"""How each ladder's people play. Written by `python -m tools.rungs` from site_src/content/cast."""

from py_engine.opponents.style import Style

RUNGS = {
    "morabaraba": {
        "ladder-1": Style(1, 0.95, 0, None, 25, 20, 200, 80, 2000, None),
        "ladder-2": Style(1, 0.62, 0, "corners", 4, 20, 200, 80, 2000, None),
        "ladder-3": Style(1, 0.5, 0, "own_mills", 3, 20, 200, 80, 2000, None),
        "ladder-4": Style(1, 0.1, 0, "blocking", 6, 20, 200, 80, 2000, None),
        "ladder-5": Style(2, 0.82, 1, "crossings", 10, 20, 200, 80, 2000, None),
        "ladder-6": Style(2, 0.68, 1, "two_at_once", 60, 20, 200, 80, 2000, 0.74),
        "ladder-7": Style(2, 0.6, 1, "hemming_in", 10, 20, 200, 80, 2000, 0.45),
        "ladder-8": Style(2, 0.35, 1, "opening_mills", 110, 20, 200, 80, 2000, 0.3),
        "ladder-9": Style(3, 0.25, 1, "giving_little_away", 20, 20, 200, 80, 2000, None),
        "ladder-10": Style(3, 0, 0, None, 25, 25, 200, 80, 2000, None),
    },
    "morris": {
        "ladder-1": Style(1, 0.98, 0, "outer_square", 7, 20, 200, 80, 2000, None),
        "ladder-2": Style(1, 0.65, 0, "copying", 20, 20, 200, 80, 2000, None),
        "ladder-3": Style(1, 0.5, 0, "side_by_side", 14, 20, 200, 80, 2000, None),
        "ladder-4": Style(1, 0.12, 0, "inner_square", 14, 20, 200, 80, 2000, None),
        "ladder-5": Style(1, 0.25, 0, "blocking", 20, 20, 200, 80, 2000, None),
        "ladder-6": Style(2, 0.65, 1, "crossings", 30, 20, 200, 80, 2000, None),
        "ladder-7": Style(2, 0.45, 1, "two_at_once", 120, 20, 200, 80, 2000, None),
        "ladder-8": Style(2, 0.2, 1, "opening_mills", 110, 20, 200, 80, 2000, None),
        "ladder-9": Style(3, 0.12, 1, "hemming_in", 70, 20, 200, 80, 2000, None),
        "ladder-10": Style(3, 0, 0, "room_to_move", 200, 20, 200, 80, 2000, None),
    },
    "oware": {
        "ladder-1": Style(1, 0.95, 0, "big_handfuls", 14, 20, 200, 80, 2000, None),
        "ladder-2": Style(1, 0.92, 0, "first_pit", 15, 20, 200, 80, 2000, None),
        "ladder-3": Style(1, 0.32, 0, "aiming", 20, 20, 200, 80, 2000, None),
        "ladder-4": Style(1, 0.62, 0, "small_handfuls", 12, 20, 200, 80, 2000, None),
        "ladder-5": Style(2, 0.62, 1, "last_pit", 40, 20, 200, 80, 2000, None),
        "ladder-6": Style(2, 0.7, 1, "guarding", 200, 20, 200, 80, 2000, None),
        "ladder-7": Style(2, 0.4, 1, "staying_home", 80, 20, 200, 80, 2000, None),
        "ladder-8": Style(3, 0.15, 1, "saving_up", 260, 20, 200, 80, 2000, None),
        "ladder-9": Style(3, 0.1, 1, "leaving_few_moves", 700, 20, 200, 80, 2000, None),
        "ladder-10": Style(4, 0, 0, "two_at_once", 240, 20, 200, 80, 2000, None),
    },
}
