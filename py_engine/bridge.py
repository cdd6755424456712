"""The one door between the page and the engine: JSON in, JSON out.

A request brings the player's saves, and its reply lists the writes to make. The engine keeps
nothing between requests, so a restarted worker can simply be asked again.
"""

import json
from collections.abc import Generator
from time import monotonic
from typing import Any, TypedDict

from py_engine.api.operations import operation
from py_engine.match.forecast import Forecast, forecast_of
from py_engine.problems import Notice, Problem
from py_engine.rule_sets import GAMES
from py_engine.saves.records import Saves
from py_engine.saves.store import Store, Write
from py_engine.work import Work

# A worker hears nothing while Python runs, so slow work stops this often to be cancelled.
SLICE_SECONDS = 0.03


class Effects(TypedDict):
    """What every reply carries beside its `answer`, which is None if the request was refused."""

    writes: list[Write]
    forecasts: dict[str, Forecast]  # by game, whenever they may have changed
    notices: list[Notice]


_unfinished: dict[int, Work[dict[str, Any]]] = {}


def handle(message: str) -> str:
    """Take `{id, request}`, `{id, resume}` or `{id, cancel}`; give a `reply` or `progress`."""
    call = json.loads(message)
    work = _perform(call["request"]) if "request" in call else _unfinished.pop(call["id"], None)
    if work is None or call.get("cancel"):
        return json.dumps({"id": call["id"], "reply": {}})
    deadline = monotonic() + SLICE_SECONDS
    try:
        done = next(work)
        while monotonic() < deadline:
            done = next(work)
    except StopIteration as finished:
        return json.dumps({"id": call["id"], "reply": finished.value})
    _unfinished[call["id"]] = work
    return json.dumps({"id": call["id"], "progress": done})


def _perform(request: dict[str, Any]) -> Work[dict[str, Any]]:
    entries = request.get("saves", {})
    saves = Saves(Store(entries), request.get("now", 0), request.get("players", 1))
    answer = None
    try:
        result = operation(request["op"])(saves, request)
        answer = (yield from result) if isinstance(result, Generator) else result
    except Problem as problem:
        saves.tell(problem)
    is_due = saves.store.writes or (entries and request["op"] == "open_page")
    forecasts = {name: forecast_of(saves, name) for name in GAMES if is_due}
    effects = Effects(writes=saves.store.writes, forecasts=forecasts, notices=saves.notices)
    return {"answer": answer, **effects}
