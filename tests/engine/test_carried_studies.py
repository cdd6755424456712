"""Studies travel in the progress file, and a merge loses no one's work."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from tests.engine.browser_tab import Tab

SAMPLE = Path(__file__).parents[1] / "samples" / "studies-v1.json"
CARD, STUDY = json.loads(SAMPLE.read_text("utf-8")).values()
KEPT = {"game_name": "morris", "card": CARD, "study": STUDY}


def edited(op, **fields):
    return KEPT | {"study": Tab().ask(op, study=STUDY, **fields)["study"]}


def stored(theirs, ours):
    return Tab().restore(Tab().backup(studies=theirs), studies=ours)["to_store"]


def test_a_study_arrives_whole_and_only_once():
    restored = Tab().restore(Tab().backup(studies=[KEPT]))

    assert (restored["to_store"], restored["studies"], restored["total"]) == ([KEPT], 1, 1)
    assert stored([KEPT], [KEPT]) == []


def test_a_fuller_copy_replaces_ours_and_an_older_one_changes_nothing():
    fuller = edited("try_move", node=3, move="g7")

    assert stored([fuller], [KEPT]) == [fuller]
    assert stored([KEPT], [fuller]) == []


def test_copies_that_have_parted_are_both_kept_however_often_the_file_is_restored():
    theirs = edited("set_comment", node=3, text="Too slow.")
    (added,) = stored([theirs], [KEPT])

    assert added["study"] == theirs["study"]
    assert added["card"]["id"] != CARD["id"]
    assert stored([theirs], [KEPT, added]) == []


@pytest.mark.parametrize(
    ("path", "value", "code"),
    [
        ("game_name", "oware", "damaged_backup"),
        ("card", None, "damaged_backup"),
        ("card near", 3, "damaged_backup"),
        ("card heading players", [1, 2], "damaged_backup"),
        ("card source", {"id": "a"}, "damaged_backup"),
        ("study tree start", "d6//8/9/1", "damaged_backup"),
        ("study tree rules", "go", "damaged_backup"),
        ("card version", 2, "newer_backup"),
    ],
)
def test_an_unsound_study_stays_out_of_a_file_and_a_file_with_one_is_refused(path, value, code):
    part = unsound = deepcopy(KEPT)
    *parents, field = path.split()
    for name in parents:
        part = part[name]
    part[field] = value
    tab = Tab()
    file = json.loads(tab.backup(studies=[unsound, KEPT]))
    assert file["studies"] == [KEPT]

    assert tab.restore(json.dumps(file | {"studies": [unsound]}).encode()) is None
    assert tab.codes == [code]
