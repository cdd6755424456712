"""Where each pit's seeds would go, for the counting helper."""

from typing import TypedDict

from py_engine.errors import Refusal
from py_engine.sides import SIDES
from py_engine.sowing.position import SowingPosition
from py_engine.sowing.rules import PITS, row_of


class Preview(TypedDict):
    """One handful, which is the whole turn unless it `goes_on`."""

    path: list[str]  # the pit that each seed falls in
    skips: bool
    captured: list[str]
    taken: int
    given: int  # what the other player takes as the seeds pass
    slam: bool
    goes_on: bool  # the last pit is lifted and sown in its turn
    refusal: Refusal | None  # where what the seeds would do is itself forbidden


def previews_of(state: SowingPosition) -> dict[str, Preview]:
    """Every pit that holds seeds, as its owner would sow it."""
    return {
        PITS[pit]: _preview(state._replace(turn=owner), pit)
        for owner in SIDES
        for pit in row_of(owner)
        if state.pits[pit]
    }


def _preview(state: SowingPosition, start: int) -> Preview:
    refusal = state.refusal(start)
    preview: Preview = {
        "path": [],
        "skips": False,
        "captured": [],
        "taken": 0,
        "given": 0,
        "slam": False,
        "goes_on": False,
        "refusal": None if refusal == "must_feed" else refusal,
    }
    for event in state.events(PITS[start]):
        if event["kind"] == "relayed":
            preview["goes_on"] = True
            break
        if event["kind"] == "sowed":
            preview["path"].append(event["point"])
        elif event["kind"] == "captured" and event["side"] == state.turn:
            preview["captured"].append(event["point"])
            preview["taken"] += event["count"]
        elif event["kind"] == "captured":
            preview["given"] += event["count"]
        preview["skips"] |= event["kind"] == "skipped"
        preview["slam"] |= event["kind"] == "slam"
    return preview
