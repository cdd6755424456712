"""What is stored opens again, whole, whatever happened to it or beside it."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_engine.match import storing
from tests.engine.browser_tab import Tab, awarded, nearly_won, saved_match
from tools.long_game import START, long_game

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-v1.json"
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def restored_sample():
    tab = Tab("morabaraba")
    tab.restore(SAMPLE.read_bytes())
    return tab


def test_the_first_format_opens_whole():
    saves = json.loads(SAMPLE.read_text(encoding="utf-8"))["saves"]
    tab = Tab("morabaraba", {key: json.dumps(record) for key, record in saves.items()})

    assert (
        tab.backup() == Tab(storage={key: restored_sample().storage[key] for key in saves}).backup()
    )
    assert (tab.unlocked, tab.stars, tab.tallies) == (2, ["ladder-1"], {"ladder-1": (1, 0, 0)})
    view = tab.open(opponent="ladder").view
    assert (view["opponent"], view["practice"], view["hints_left"]) == ("ladder-2", False, 2)
    assert view["scene"]["position"] == "a7d7g7/d2/9/10/2"
    assert tab.open(match="counted").view["scene"]["scores"] == [20, 28]


def test_the_fields_that_were_added_to_the_first_format_open_whole():
    tab = Tab("oware")
    assert tab.restore(SAMPLE.with_name("progress-v1-links.json").read_bytes())["picture"] == "dog"

    assert tab.open(match="by-link").view["friend_to_move"]
    assert (tab.tallies, tab.open(match="stopped").undo().tallies) == ({"friend": (0, 1, 0)}, {})
    climber = Tab("morabaraba", tab.storage).open(match="tried-again")
    assert not climber.again().view["practice"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"version":1,"id":"bad","mov',
        "[" * 100_000,
        saved_match("bad", moves="d6 d6")["match:bad"],
        saved_match("bad", start="nowhere", moves="d6")["match:bad"],
        saved_match("bad", side=True)["match:bad"],
        saved_match("bad", moves="d6 " * 5001)["match:bad"],
        saved_match("bad", hinted=[[1, "//9/9/1"]] * 4)["match:bad"],
        saved_match("other")["match:other"],
    ],
    ids=lambda text: text[:12] + str(len(text)),
)
def test_a_damaged_save_is_set_aside_once_and_the_others_open(text):
    tab = Tab(
        storage={"match:bad": text, "aside:1:match:bad": "older"}
        | saved_match("good", moves="a1 a4", opponent="relaxed")
    )
    tab.open(match="bad")

    assert (tab.codes, tab.id) == (["damaged_save"], "good")
    assert (tab.storage["aside:1:match:bad"], tab.storage["aside:2:match:bad"]) == ("older", text)
    assert tab.reload().codes == []


def test_a_damaged_star_is_set_aside_and_can_be_won_again():
    tab = Tab("morabaraba", nearly_won("late", "ladder-1"))
    tab.open(match="late")
    tab.storage["award:star:ladder-1"] = "{"
    tab.play("g4-g1xc3")

    assert tab.stars == ["ladder-1"]
    assert tab.storage["aside:1:award:star:ladder-1"] == "{"


def test_the_same_moves_open_under_each_saves_own_rules():
    names = ("morris", "morris-no-flying")
    tab = Tab()
    for name in names:
        tab.storage |= saved_match(name, rules=name, moves="d6")

    assert tuple(tab.open(match=name).view["rules"] for name in names) == names


@pytest.mark.parametrize("newer", [{"version": 2}, {"rules": "chess"}, {"opponent": "robot"}])
def test_a_newer_save_is_left_untouched(newer):
    kept = saved_match("new", moves="d6", **newer)
    tab = Tab(storage=dict(kept))
    tab.open(match="new", opponent="relaxed")
    assert (tab.codes, tab.view["moves"]) == (["newer_save"], [])

    tab.ask("discard", id="new")
    tab.restore(json.dumps(backup_of(saved_match("new", revision=99))).encode())
    assert kept.items() <= tab.storage.items()


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(sorted(json.loads(saved_match("any")["match:any"]))), JSON_VALUES)
def test_any_value_in_any_field_either_opens_or_is_kept(field, value):
    stored = saved_match("any", **{"moves": "d6", field: value})
    tab = Tab(storage=dict(stored))
    tab.open(match="any", opponent="relaxed")

    assert tab.id == "any" or tab.codes in (["damaged_save"], ["newer_save"])
    assert stored["match:any"] in tab.storage.values()


def test_two_tabs_keep_each_others_stars_and_records():
    before = nearly_won("one", "ladder-1") | nearly_won("two", "ladder-2")
    merged = dict(before)
    for match in ("one", "two"):
        tab = Tab("morabaraba", dict(before))  # neither sees what the other writes
        tab.open(match=match)
        merged |= {each["key"]: each["text"] for each in tab.play("g4-g1xc3").reply["writes"]}
    tab = Tab("morabaraba", merged)

    assert tab.stars == sorted(tab.tallies) == ["ladder-1", "ladder-2"]


def test_old_finished_matches_are_pruned_but_not_their_results_nor_unfinished_ones():
    tab = Tab("oware").start(opponent="friend").play("A")
    for _ in range(30):
        tab.start(opponent="friend").play("F stop")

    assert sum(key.startswith("match:") for key in tab.storage) == storing.FINISHED_MATCHES_KEPT + 2
    assert tab.tallies == {"friend": (0, 30, 0)}
    assert tab.unfinished == ["A"]


def test_a_file_of_many_unfinished_games_pushes_none_out_in_a_full_class():
    tab = Tab(players=40).start().play("d6 d2")
    many = {}
    for number in range(110):
        many |= saved_match(f"game-{number}", moves="a1 a4", saved_at=10**12 + number)
    tab.restore(json.dumps(backup_of(many)).encode())

    assert tab.start().play("g7").unfinished == ["a1 a4"] * 110 + ["d6 d2", "g7"]


def test_a_finished_match_goes_before_an_older_unfinished_one(monkeypatch):
    unfinished = saved_match("older", moves="d6")
    tab = Tab(storage=unfinished | saved_match("newer", moves="stop", over=True, saved_at=2))
    monkeypatch.setattr(storing, "ROOM_FOR_MATCHES", len(unfinished["match:older"]) + 10)
    tab.start().play("a1")

    assert tab.storage.keys() == {"match:older", f"match:{tab.id}"}


def test_a_thousand_move_game_reloads_and_undoes():
    game = long_game(1000)
    tab = Tab(storage=saved_match("long", start=START, moves=" ".join(game.moves)))

    assert tab.open(match="long").view["scene"]["position"] == game.position
    assert tab.undo().view["scene"]["position"] == game.previous.position


def backup_of(stored):
    saves = {key: json.loads(text) for key, text in stored.items()}
    return {"format": "seeds-and-stones", "version": 1, "saves": saves}


def test_a_backup_restores_everything_and_a_second_restore_adds_nothing():
    home = restored_sample()
    file = home.backup()
    school = Tab("morabaraba")

    assert school.restore(file)["total"] == len(home.storage)
    assert school.storage == home.storage
    assert school.restore(file)["total"] == 0


def test_a_file_says_whose_it_is_and_what_it_adds():
    file = restored_sample().backup("rocket")

    assert Tab(storage=awarded("star:ladder-1")).restore(file) == {
        "picture": "rocket",
        "stars": 0,
        "lessons": 0,
        "puzzles": 0,
        "games": 3,
        "results": 2,
        "studies": 0,
        "total": 5,
        "to_store": [],
    }


def test_a_copy_that_was_played_on_replaces_the_older_and_never_the_other_way_round():
    home = Tab().start().play("d6 d2")
    older, school = home.backup(), Tab()
    school.restore(older)
    newer = school.open(match=home.id).play("a1").backup()
    school.restore(older)
    home.restore(newer)

    assert home.storage == school.storage
    assert home.unfinished == ["d6 d2 a1"]


@pytest.mark.parametrize(("last", "kept"), [("", "d6 d2"), ("g7", "d6 d2 g7")])
def test_copies_that_have_parted_are_both_kept_and_only_once(last, kept):
    home, school = Tab().start().play("d6 d2"), Tab()
    school.restore(home.backup())
    school.open(match=home.id)
    for _ in range(5):
        school.play("a1").undo()
    file = school.play(last).backup()
    played = home.play("f4 b4 a1 a4 g1 d1 c3 e5").moves

    assert [home.restore(file)["total"] for _ in range(2)] == [1, 0]
    assert home.unfinished == sorted([kept, played])


def test_copies_that_have_parted_count_once_between_them():
    home, school = Tab("morabaraba", nearly_won("late", "ladder-1")), Tab("morabaraba")
    school.restore(home.backup())
    home.open(match="late").play("g4-g1xc3")
    home.restore(school.open(match="late").play("g4-g1xb4").undo().backup())
    [copy] = home.ask("list_matches")

    assert home.open(match=copy["id"]).play("g4-g1xe5").tallies == {"ladder-1": (1, 0, 0)}


def test_a_file_that_will_not_fit_is_refused_before_any_of_it_is_checked():
    result = '{"version":1,"rules":"oware","opponent":"relaxed","result":"win"}'
    results = {f"result:{number:014}": result for number in range(1000)}
    tab = Tab()
    tab.restore(
        json.dumps(backup_of(saved_match("bad", moves="d6 d6") | results)).encode(), 100_000
    )

    assert (tab.codes, tab.storage) == (["no_room"], {})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_backup_saved_again_by_an_editor_reads_the_same(encoding):
    tab = Tab()
    tab.restore(SAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))

    assert tab.storage == restored_sample().storage


STAR = {"award:star:ladder-9": '{"version":1}'}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "not_a_backup"),
        (b"\x89PNG\r\n", "not_a_backup"),
        (b'{"name": "homework"}', "not_a_backup"),
        (b"[" * 100_000, "not_a_backup"),
        (b" " * 5_000_001, "file_too_big"),
        (SAMPLE.read_bytes()[:-40], "damaged_backup"),
        (backup_of(STAR) | {"version": 2}, "newer_backup"),
        (backup_of(STAR) | {"saves": []}, "damaged_backup"),
        (backup_of(STAR | saved_match("bad", moves="d6 d6")), "damaged_backup"),
        (backup_of(STAR | saved_match("new", version=2)), "newer_backup"),
        (backup_of(STAR | {"other:key": '{"version":1}'}), "damaged_backup"),
        (backup_of(STAR | saved_match("long", moves="d6 " * 5001)), "too_many_moves"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause_and_changes_nothing(data, code):
    tab = restored_sample()
    tab.restore(data if isinstance(data, bytes) else json.dumps(data).encode())

    assert (tab.codes, tab.reply["writes"]) == ([code], [])
