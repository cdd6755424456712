"""Writes a game as Aualé or Sanmill would, with a Rules tag that names the rule set exactly."""

import re
from collections.abc import Iterable

from py_engine.files.fen import fen_of
from py_engine.files.variants import VARIANT_TAGS
from py_engine.game import STOP, Game
from py_engine.mill.position import MillPosition
from py_engine.mill.rules import MillRules
from py_engine.rule_sets import RULE_SETS
from py_engine.tree import ROOT, Tree, one_line

POINTS = {1: "1-0", 2: "0-1", None: "1/2-1/2"}  # by winner

_WIDEST_LINE = 79
_UNKNOWN = "?"
_RESULT = re.compile(r"(?:1/2|\d\d?)-(?:1/2|\d\d?)")
_TAG_NAME = re.compile(r"\w{1,40}")
_DERIVED_TAGS = (
    *("south", "north", "white", "black", "p1", "p2"),
    *("variant", "rules", "fen", "setup", "position", "plycount"),
)


def suffix_of(rules: str) -> str:
    return ".pgn" if isinstance(RULE_SETS[rules], MillRules) else ".ogn"


def result_text(game: Game) -> str:
    if game.outcome is None:
        return "*"
    if isinstance(game.state, MillPosition):
        return POINTS[game.outcome.winner]
    return "{}-{}".format(*game.scores)


def write_game(
    game: Game | Tree,
    players: tuple[str, str] = ("", ""),
    date: str = "",
    tags: Iterable[tuple[str, str]] = (),
) -> str:
    """`date` is written as it is given; both programs use 2031.04.09. A Date in `tags` wins.

    A Result in `tags`, such as a resignation, is kept while the main line has none of its own.
    """
    tree = game if isinstance(game, Tree) else Tree.of(game)
    games = tree.games()
    end = games[tree.end_of()]
    is_mill = isinstance(end.state, MillPosition)
    given = {name.lower(): (name, value) for name, value in tags if is_free_tag(name)}

    def standard(name: str, otherwise: str = "") -> tuple[str, str]:
        return name, given.pop(name.lower(), (name, otherwise))[1]

    claimed = standard("Result")[1]
    result = claimed if not end.outcome and _RESULT.fullmatch(claimed) else result_text(end)
    name = tree.rules
    roster = [
        *(standard("Event"), standard("Site"), standard("Date", date), standard("Round")),
        *zip(("White", "Black") if is_mill else ("South", "North"), players, strict=True),
        ("Result", result),
    ]
    if not is_mill:
        roster.insert(0, ("Variant", VARIANT_TAGS.get(name, name)))
    elif name in VARIANT_TAGS:
        roster.append(("Variant", VARIANT_TAGS[name]))
    roster += [*_start_tags(games[ROOT]).items(), ("Rules", name), *given.values()]
    header = "".join(f'[{tag} "{_escaped(value)}"]\n' for tag, value in roster)
    # Aualé closes the moves with a result only when there is one.
    ending = [result] if is_mill or result != "*" else []
    return "\n".join([header, *_wrapped([*_movetext(tree, games), *ending]), ""])


def is_free_tag(name: str) -> bool:
    """Whether it says something that the players' names, the rules and the moves do not."""
    return bool(_TAG_NAME.fullmatch(name)) and name.lower() not in _DERIVED_TAGS


def _start_tags(start: Game) -> dict[str, str]:
    if start.staged_start is None:
        return {}
    if not isinstance(start.state, MillPosition):
        return {"FEN": start.position}
    fen = fen_of(start.state)
    return {"FEN": fen, "SetUp": "1"} if fen else {"Position": start.position}


def _movetext(tree: Tree, games: list[Game]) -> list[str]:
    """Words, between any two of which a line may break."""
    words = _comment(tree.nodes[ROOT].comment)
    bracket, needs_number = "", True
    for kind, node in tree.steps():
        parent, move, comment = tree.nodes[node]
        if kind == "open":
            bracket = "("
        elif kind == "close" and words[-1].endswith("\n"):
            words.append(")")
        elif kind == "close":
            words[-1] += ")"
        # The score says that a game was stopped, so other programs never meet the word.
        elif move != STOP or comment or tree.nesting(node) or tree.children(parent)[1:]:
            before = games[parent]
            if before.turn == 1 or needs_number:
                number = (before.turns_played + games[ROOT].turn + 1) // 2
                words.append(f"{bracket}{number}{'.' if before.turn == 1 else '...'}")
            words += [_with_count(move, before, games[node]), *_comment(comment)]
            bracket = ""
        needs_number = kind != "move" or bool(comment)
    return words


def _with_count(move: str, before: Game, after: Game) -> str:
    won = after.scores[before.turn - 1] - before.scores[before.turn - 1]
    is_sown = move != STOP and not isinstance(after.state, MillPosition)
    return f"{move}+{won}" if won and is_sown else move


def _comment(text: str) -> list[str]:
    """A brace cannot be escaped, so a comment with one runs to the end of its line instead."""
    if not (text := one_line(text)):
        return []
    return [f"; {text}\n" if "}" in text else f"{{{text}}}"]


def _escaped(value: str) -> str:
    return one_line(value).replace("\\", "\\\\").replace('"', '\\"') or _UNKNOWN


def _wrapped(words: list[str]) -> list[str]:
    lines: list[str] = []
    for word in words:
        if lines and lines[-1][-1] != "\n" and len(lines[-1]) + len(word) < _WIDEST_LINE:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return [line.rstrip("\n") for line in lines]
