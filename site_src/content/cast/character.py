"""All that there is to one of a ladder's people."""

import colorsys
from dataclasses import dataclass

from py_engine.opponents.style import Style

# Skin. The drawing's lines are black, and a face stops being readable on anything darker.
PALE, OLIVE = "#ffdbb4", "#e5b283"
WARM_BROWN, BROWN, DEEP_BROWN = "#b97a4b", "#a3663c", "#8a5636"
# Hair. Most heads are drawn in black, whatever is asked for.
DARK, GINGER, FAIR, GREY = "#3d2820", "#c4702e", "#e8c778", "#e8e4e0"

_SHADE_LUMINANCE = 0.085  # dark enough to part from a light piece in greyscale


@dataclass(frozen=True)
class Face:
    """Parts of Open Peeps, by DiceBear's names for them."""

    head: str
    expression: str
    skin: str
    hair: str = DARK
    beard: str | None = None
    glasses: str | None = None
    child: bool = False  # is drawn smaller


@dataclass(frozen=True)
class Character:
    game: str
    rung: int  # from 1; a saved star names it, so it never changes
    name: str
    role: str
    tint: str  # a light colour
    face: Face
    style: Style  # `python -m tools.rungs` hands this to the engine
    line: str  # tells how they play
    greeting: str  # a word or two, said before the line
    when_captured: str  # the player has taken from them
    when_winning: str
    when_losing: str

    @property
    def opponent(self) -> str:
        """The name that `choose_move` takes."""
        return f"ladder-{self.rung}"

    @property
    def emblem(self) -> str:
        """What boards/emblems.html needs to show their face."""
        return f"{self.game} {self.rung}"

    @property
    def shade(self) -> str:
        """Their colour for the dark side's pieces."""
        hue, _, _ = colorsys.rgb_to_hsv(*bytes.fromhex(self.tint[1:]))
        shades = (colorsys.hsv_to_rgb(hue, 0.85, value / 255) for value in range(255, 0, -1))
        shade = next(each for each in shades if _luminance(*each) <= _SHADE_LUMINANCE)
        return "#" + bytes(round(255 * part) for part in shade).hex()


def _luminance(red: float, green: float, blue: float) -> float:
    return float(0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2)
