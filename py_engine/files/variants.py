"""Which rule sets a file may mean. Other programs name theirs loosely, or not at all."""

from py_engine.files.entries import Entry
from py_engine.files.faults import BadGameFile
from py_engine.files.fen import is_mill_position
from py_engine.files.moves import Written
from py_engine.files.playing import PIT_TO_PIT
from py_engine.mill.rules import MillRules
from py_engine.rule_sets import RULE_SETS

# The Variant tags that Aualé and Sanmill write. Sanmill obeys one, and has none for our others.
VARIANT_TAGS = {
    "oware": "Oware Abapa",
    "morris": "Nine Men's Morris",
    "morabaraba-tournament": "Morabaraba",
}

_TWELVE_PIECES = ["morabaraba", "morabaraba-tournament", "morabaraba-sesotho"]
# Sanmill's has the tournament board, but no shuttle ban or ten-move draw, and a full board loses.
_TWELVE_MENS_MORRIS = "twelvemensmorris"


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


_RULES_BY_NAME = {_key(name): name for name in RULE_SETS}
_RULES_BY_VARIANT = {key: [name] for key, name in _RULES_BY_NAME.items()} | {
    "owareabapa": ["oware"],
    "abapa": ["oware"],
    "ninemensmorris": ["morris"],
    "standard9mm": ["morris"],
    _TWELVE_MENS_MORRIS: ["morabaraba-tournament"],
    "morabaraba": _TWELVE_PIECES,
    "custom": [],  # Sanmill's, whenever any setting differs from a preset
}


def named_rules(entry: Entry) -> list[str]:
    """The rule sets that the tags allow, or none if they are silent."""
    if own := _RULES_BY_NAME.get(_key(entry.tag("rules"))):
        return [own]
    name = entry.tag("variant") or entry.tag("rules")
    if name and _key(name) not in _RULES_BY_VARIANT:
        raise BadGameFile("unknown_rules", text=name)
    if entry.is_from("sanmill") and _key(name) == "morabaraba":
        return ["morabaraba-tournament"]
    if not name and entry.first_move and entry.first_move.kind == "numbered":
        return ["morris"]  # PlayOK has no other mill game.
    return _RULES_BY_VARIANT.get(_key(name), [])


def nearest_rules_only(entry: Entry) -> bool:
    """Our own files once gave that name to the tournament board, and they have a Rules tag."""
    return _key(entry.tag("variant")) == _TWELVE_MENS_MORRIS and not entry.tag("rules")


def likely_rules(entry: Entry, moves: list[Written], usual: str | None) -> list[str]:
    """The rule sets to try on a game that names none, the likeliest first."""
    first = next((each.kind for each in entry.tokens if each.kind in ("step", "pits")), None)
    usual_is_mill = isinstance(RULE_SETS.get(usual or ""), MillRules)
    if entry.start:
        is_mill = is_mill_position(entry.start)
    elif moves and PIT_TO_PIT.fullmatch(moves[0].move):
        is_mill = False  # No mill game opens with a slide.
    else:
        is_mill = first == "step" if first else usual_is_mill
    # Nearly any letters are legal in some sowing game, so trying each would hide a slip.
    others = ["morris", *_TWELVE_PIECES] if is_mill else ["oware"]
    if usual is None or usual_is_mill != is_mill:
        return others
    others.sort(key=lambda name: RULE_SETS[name].game != RULE_SETS[usual].game)
    return list(dict.fromkeys([usual, *others]))
