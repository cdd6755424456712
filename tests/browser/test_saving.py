"""No save is ever lost: reloads, links, tabs, files, and storage that fails."""

import json
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.play import GamePage, position_after
from tests.engine.browser_tab import saved_match
from tools.host import held_until

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-v1.json"
CODE, *_ = json.loads(SAMPLE.with_name("codes-v1.json").read_text("utf-8"))
DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
})"""
FORGET = """(name) => Object.keys(localStorage).filter((key) => key.includes(name))
    .forEach((key) => localStorage.removeItem(key))"""
FAIL_AFTER_ONE_WRITE = """() => {
    const set = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
        if (Object.keys(this).some((each) => each.includes("/saves/"))) throw Error("full");
        set.call(this, key, text);
    };
}"""
FILL_STORAGE = """for (let size = 1 << 22, key = 0; size >= 1; key++) {
    try { localStorage.setItem("other site " + key, "x".repeat(size)); } catch { size >>= 1; }
}"""


def test_a_first_move_before_the_engine_is_shown_at_once_and_kept(page, host):
    host.faults["*/runtime/*"] = held_until(arrival := threading.Event())
    game = GamePage(page, host.url).open("oware", state="loading")
    expect(page.locator("[data-loading] progress")).to_be_visible()
    game.click("C")
    game.expect_position(position_after("oware", "C"))
    game.reload("loading").expect_position(position_after("oware", "C"))
    arrival.set()

    assert game.wait("ready").saved_game().moves[0] == "C"
    assert game.reload().saved_game().turns_played == 2


def test_a_saved_game_is_drawn_before_the_engine_and_takes_no_move(page, host):
    game = GamePage(page, host.url)
    saved = game.open("morris", "opponent=friend").play("d6 d2").position
    host.faults["*/runtime/*"] = held_until(arrival := threading.Event())
    game.reload("loading").expect_position(saved)
    game.click("a1")
    arrival.set()

    assert game.wait("ready").position == saved


def test_a_game_resumes_when_the_computer_was_to_move(game):
    game.store(saved_match("waiting", opponent="thinking", moves="d6")).open("morris")

    assert game.saved_game().turns_played == 2


def test_a_tap_before_the_engine_never_starts_over_a_game_whose_view_was_lost(page, host):
    game = GamePage(page, host.url)
    saved = game.open("oware").play("A").position
    for lost in ("views:", "forecast:"):
        page.goto(host.url)
        page.evaluate(FORGET, lost)
        host.faults["*/runtime/*"] = held_until(arrival := threading.Event())
        game.open("oware", state="loading").click("C")
        arrival.set()
        assert game.wait("ready").position == saved


def test_a_game_is_taken_up_again_or_thrown_away_from_the_list(game):
    mine = game.open("morris").play("d6").position
    game.open("morris", "opponent=friend&moves=a1,a4")
    game.expect_position(position_after("morris", "a1 a4"))
    game.wait().play("g7").other_things("Your games", "Relaxed").expect_position(mine)

    game.wait().other_things("Your games", "Throw away: Two players", "Keep it")
    assert len(game.saves) == 2
    game.press("Throw away: Two players", "Throw away$")
    expect(game.button("Two players")).to_have_count(0)
    assert (len(game.saves), game.saved_game().position) == (1, mine)


def test_a_bad_link_says_what_is_wrong_as_text_and_the_page_still_plays(game):
    mine = game.open("morris").play("d6").position
    for link, words in [
        ("opponent=<b>hi</b>", "“<b>hi</b>”, but there is no such opponent."),
        ("opponent=friend&moves=d6,d6", "Move 2 in this link, “d6”, is not allowed. That spot is"),
        ("oponent=friend", "“oponent”, which is not an option."),
        ("hints=no", "hints is “no”. It can be: on, off."),
        ("opponent=friend&position=a1/a1/8/8/1", "It has two pieces on one spot."),
        ("opponent=friend&moves=" + "a1," * 5001, "A game can have 5000 moves."),
        ("opponent=friend&moves=" + "a1," * 11_000, "This link is too long."),
    ]:
        game.open("morris", link, state=None)
        expect(game.notices).to_contain_text(words)
        assert game.wait("ready").press("OK").position == mine


@pytest.mark.parametrize("trouble", [DENY_STORAGE, FILL_STORAGE], ids=["denied", "full"])
def test_without_storage_the_game_plays_and_says_so_once(game, trouble):
    game.page.add_init_script(trouble)
    game.open("oware", "opponent=friend").play("A")
    expect(game.notices).to_contain_text("cannot save")
    game.press("OK").play("a B").press("Undo").expect_position(position_after("oware", "A a"))

    expect(game.notices).to_be_hidden()


def test_a_full_browser_lets_the_child_choose_a_game_to_make_room(game):
    game.store(saved_match("old", moves="d6 d2", link="x" * 2000)).open("morris")
    game.page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    game.play("a1")
    assert game.saves.keys() == {"match:old"}
    game.press("Your games", "Throw away: Two players", "Throw away$")
    expect(game.button("Two players")).to_have_count(0)

    assert game.saved_game().position == game.position


def test_a_file_or_a_code_that_will_not_fit_changes_nothing(game):
    game.open("morabaraba", state=None).other_things("Progress file")
    # Room for one record of several, though the browser's own limit says nothing of that.
    game.page.evaluate(FAIL_AFTER_ONE_WRITE)
    game.page.locator("[type=file]").set_input_files(SAMPLE)
    game.press("Yes, add it")
    expect(game.page.locator("[data-file-news]")).to_contain_text("no room for that")
    game.close_dialogs().press("More", "Progress code").page.get_by_role("textbox").fill(CODE)
    game.press("Use this code")
    expect(game.page.locator("#code-news")).to_contain_text("no room for that")

    assert game.saves == {}


def test_a_damaged_save_stays_where_it_is_when_there_is_no_room_to_set_it_aside(game):
    game.store({"match:torn": '{"vers'}).page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    game.open("morris").play("d6")

    assert game.saves["match:torn"] == '{"vers'


def test_damaged_and_newer_saves_are_kept_and_the_others_open(game):
    newer = saved_match("newer", version=2, moves="a1")
    game.store({"match:torn": '{"vers'} | newer | saved_match("good", moves="d6"))
    game.open("morris", "opponent=friend")
    expect(game.notices).to_contain_text("One save was damaged")
    assert game.play("d2").position == position_after("morris", "d6 d2")
    assert ({"aside:1:match:torn": '{"vers'} | newer).items() <= game.saves.items()


@pytest.mark.parametrize("junk", ["{", '[{"moves":["a1"],"scene":{"cells":1,"events":[0]}}]'])
def test_damage_to_the_pages_own_notes_loses_nothing(game, junk):
    saved = game.open("morabaraba", "opponent=ladder").play("d6").position
    game.page.evaluate(
        """junk => Object.keys(localStorage).filter((key) => key.includes("/notes/"))
            .forEach((key) => localStorage.setItem(key, junk))""",
        junk,
    )
    game.page.goto(game.site_url)

    assert game.open("morabaraba").position == saved


def test_one_game_in_two_tabs_stays_in_step(game):
    game.open("morris").play("d6")
    other = GamePage(game.page.context.new_page(), game.site_url).open("morris")
    for mover, watcher in ((other, game), (game, other)):
        watcher.expect_position(mover.press("Undo").wait().position)
        mover.play("a1").wait()
        watcher.expect_position(mover.saved_game().position)
        watcher.wait()

    game.other_things("Your games", "Throw away:", "Throw away$")
    expect(other.notices).to_contain_text("thrown away in another tab")


def test_progress_goes_to_a_file_and_back_and_a_bad_file_changes_nothing(game, tmp_path):
    game.open("morabaraba", state=None).other_things("Progress file")
    news, chooser = game.page.locator("[data-file-news]"), game.page.locator("[type=file]")
    chooser.set_input_files(SAMPLE)
    expect(game.page.get_by_role("dialog", name="Add what is in")).to_contain_text("1 star3 saved")
    assert game.press("Cancel").saves == {}
    chooser.set_input_files(SAMPLE)
    game.press("Yes, add it")
    expect(news).to_contain_text("were restored")
    with game.page.expect_download() as download:
        game.press("Save to a file")
    restored = game.saves

    for content, words in [(b"homework", "not a Seeds & Stones"), (b" " * 5_000_001, "too big")]:
        (tmp_path / "bad.json").write_bytes(content)
        chooser.set_input_files(tmp_path / "bad.json")
        expect(news).to_contain_text(words)
        assert game.saves == restored

    game.page.evaluate("() => localStorage.clear()")
    chooser.set_input_files(download.value.path())
    game.press("Yes, add it")
    expect(news).to_contain_text("were restored")
    assert game.saves == restored
    expect(game.close_dialogs().button("Thabo")).to_have_accessible_name("Thabo (star won)")
