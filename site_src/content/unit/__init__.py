"""The unit: its lesson plans, in teaching order. docs/adding.md tells how to add one."""

from site_src.content.unit.morabaraba import COWS, DIAGONALS
from site_src.content.unit.morris import MILLS, SYMMETRY
from site_src.content.unit.origins import ORIGINS
from site_src.content.unit.oware import COUNTING, LAPS, TAKING

PLANS = (COUNTING, TAKING, LAPS, MILLS, SYMMETRY, COWS, DIAGONALS, ORIGINS)
