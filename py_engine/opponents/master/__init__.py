"""Master: the strongest search, which the coach also consults."""

from py_engine.opponents.master.analysis import analyse, budget_of, master_move, verdict_of
from py_engine.opponents.master.deepening import Analysis
from py_engine.opponents.master.searcher import DECIDED
from py_engine.opponents.master.settled import Verdict

__all__ = ["DECIDED", "Analysis", "Verdict", "analyse", "budget_of", "master_move", "verdict_of"]
