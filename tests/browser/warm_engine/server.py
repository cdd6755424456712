"""Runs the engine, and answers a line of JSON for each line that it reads."""

import gc
import json
import sys
import time
import traceback

from py_engine import bridge
from py_engine.coach import judging
from py_engine.opponents.master import budget_of


def answer(message):
    try:
        return {"answer": bridge.handle(message)}
    except Exception as error:  # as Pyodide would throw it
        return {"exception": {"type": type(error).__name__, "message": traceback.format_exc()}}


if __name__ == "__main__":
    gc.set_threshold(100_000)
    # Each slice of a search costs a request here, so a busy machine must not make them smaller.
    bridge.monotonic = time.process_time
    # A page only shows the coach's verdicts. tests/engine/test_review.py judges them.
    judging.budget_of = lambda game: min(budget_of(game), 30_000)
    for line in sys.stdin:
        print(json.dumps(answer(line)), flush=True)
