"""Write the engine's table of ladder opponents from the characters' records.

Run `python -m tools.rungs` after changing a character's style, or adding a character.
"""

from pathlib import Path

from site_src.content.cast import CASTS

TARGET = Path(__file__).parents[1] / "py_engine/opponents/rungs.py"

_HEADER = '''\
"""How each ladder's people play. Written by `python -m tools.rungs` from site_src/content/cast."""

from py_engine.opponents.style import Style

RUNGS = {
'''


def module() -> str:
    lines = []
    for game, cast in CASTS.items():
        lines.append(f'    "{game}": {{')
        for character in cast:
            fields = repr(tuple(character.style)).replace("'", '"')
            lines.append(f'        "{character.opponent}": Style{fields},')
        lines.append("    },")
    return _HEADER + "\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    TARGET.write_text(module(), encoding="utf-8", newline="\n")
