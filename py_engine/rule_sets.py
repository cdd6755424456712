"""Every rule set, by name. A variant states only its differences; a game's default comes first."""

from py_engine.errors import UnknownRules, quoted
from py_engine.mill.board import DIAGONAL_BOARD, PLAIN_BOARD, SESOTHO_BOARD, SMALL_BOARD
from py_engine.mill.rules import MillRules
from py_engine.sowing.rules import SowingRules

Rules = MillRules | SowingRules

_MORABARABA = MillRules("morabaraba", "morabaraba", PLAIN_BOARD, pieces=12, quiet_limit=40)
_TOURNAMENT = _MORABARABA._replace(
    name="morabaraba-tournament",
    board=DIAGONAL_BOARD,
    quiet_limit=100,
    late_quiet_limit=10,
    repetition_limit=3,
    shuttle_ban=True,
)
_MORRIS = MillRules("morris", "morris", PLAIN_BOARD, pieces=9, quiet_limit=100, repetition_limit=3)
_OWARE = SowingRules("oware", "oware")

_ALL: tuple[Rules, ...] = (
    _MORABARABA,
    _MORABARABA._replace(name="morabaraba-full-board-loses", full_board_loses=True),
    _TOURNAMENT,
    _TOURNAMENT._replace(name="morabaraba-sesotho", board=SESOTHO_BOARD),
    _MORRIS,
    _MORRIS._replace(name="morris-no-flying", flying=False),
    _MORRIS._replace(
        name="three-mens-morris",
        board=SMALL_BOARD,
        pieces=3,
        quiet_limit=40,
        flying=False,
        first_mill_wins=True,
    ),
    _OWARE,
    _OWARE._replace(name="oware-no-slam", grand_slam="forbidden"),
    _OWARE._replace(name="oware-slam", grand_slam="captures"),
    _OWARE._replace(name="nam-nam", relays=True, majority_wins=False),
    _OWARE._replace(name="oware-to-10", majority=10),
)

RULE_SETS = {rules.name: rules for rules in _ALL}
GAMES = tuple(dict.fromkeys(rules.game for rules in _ALL))


def rules_named(name: str) -> Rules:
    if name not in RULE_SETS:
        raise UnknownRules(
            "unknown_rules", f"no rule set is named {quoted(name)}: choose from {list(RULE_SETS)}"
        )
    return RULE_SETS[name]


def rule_sets_of(game: str) -> list[str]:
    return [rules.name for rules in _ALL if rules.game == game]
