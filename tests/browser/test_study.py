"""The study board's wiring. Its rules are in tests/engine/test_study.py and test_fair_play.py."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import answer, profiles, seat, switch
from tests.browser.clipping import clipped_at
from tests.browser.play import TOP_DIALOG, GamePage, position_after
from tests.browser.test_clipping import SIZES
from tests.browser.test_few_choices import CONTROLS
from tests.browser.test_layout import assert_fits
from tests.browser.test_sharing import paste, pick_file

# Player 1's third move lets a mill be made.
BLUNDER = "d6,a1,f4,d1,b2,g1xb2,c3"

SAMPLES = Path(__file__).parents[1] / "samples"
REFUSE_STUDIES = """() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
        if (key.includes("/notes/study")) throw new DOMException("", "QuotaExceededError");
        setItem.call(this, key, text);
    };
}"""

OVERLAPS = """() => {
    const parts = [...document.querySelectorAll(
        "[data-board], .seat, .say, .outlook, .lead-graph, .move-list, [data-study-tools]")];
    const meet = (a, b) => Math.min(
        a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    return parts.flatMap((part, at) => parts.slice(0, at)
        .filter((other) => meet(part.getBoundingClientRect(), other.getBoundingClientRect()))
        .map((other) => `${part.className} lies on ${other.className}`));
}"""


def lit(game):
    return game.root.locator("[data-moves] [aria-current]")


def expect_listed(game, moves):
    expect(game.root.locator("[data-moves] :is(button, p)")).to_have_text(["The start", *moves])


def keys(game, *names):
    for name in names:
        game.page.keyboard.press(name)
    return game


def comment(game, text):
    game.enter("More", "Comment").root.get_by_role("textbox", name="Comment").fill(text)
    return game.enter("Save it")


def test_a_game_is_annotated_reloaded_saved_and_opened_again_and_its_match_is_untouched(game):
    game.open("morris", "opponent=friend").play("d6 d2 f4").stop()
    saves, ending = game.saves, game.position
    game.study()
    keys(game, "Home", "ArrowRight", "ArrowRight", "ArrowLeft").expect_status("Move 1 of 3.")
    game.wait().play("a1 g7")
    # After a tap on the board the arrows still step.
    keys(game, "ArrowLeft").expect_status("Move 2, in a variation.")
    comment(game, "<b>A {corner}.").expect_status("<b>A {corner}.")
    game.enter("More", "Flip the board")
    expect(game.board).to_have_attribute("data-near", "2")

    game.page.reload()
    expect(lit(game)).to_have_text("2 a1")
    game.expect_position(position_after("morris", "d6 a1"))
    expect(game.board).to_have_attribute("data-near", "2")
    with game.page.expect_download() as saved:
        game.enter("More", "Share or save", "Save a game file")
    game.enter("Close", "Back to the game").expect_status("Move 1 of 3.")
    keys(game, "End").expect_position(ending)
    game.enter("Done").expect_status("You stopped early")
    assert game.saves == saves

    game.share_and_open("Open a game")
    pick_file(game, Path(saved.value.path()).read_bytes())
    game.enter("Study$")
    expect(game.root.locator(".variation p")).to_contain_text("<b>A")
    game.enter("3 g7", "More", "Remove this variation", "Remove it")
    expect_listed(game, ["1 d6", "2 d2", "3 f4"])
    game.enter("Done").share_and_open("Your studies")
    game.button("Player 1 against").last.press("Enter")
    expect_listed(game, ["1 d6", "2 d2", "2 a1", "<b>A {corner}.", "3 g7", "3 f4"])


def test_a_persons_notes_stay_until_thrown_away_and_a_failure_to_keep_them_is_told(game):
    stored = json.loads((SAMPLES / "studies-v1.json").read_text("utf-8"))
    card, moves = stored
    # Later than the sample: six more with notes, and six that were only read.
    for number in range(12):
        facts = {"id": str(number), "usedAt": stored[card]["usedAt"] + 1, "isChanged": number < 6}
        stored[card.replace("1-2", str(number))] = stored[card] | facts | {"heading": None}
        stored[moves.replace("1-2", str(number))] = stored[moves]
    seat(game.page, game.site_url, {key: json.dumps(each) for key, each in stored.items()})
    lit(game.open("morris", "view=study&moves=a1", state=None)).wait_for()
    game.enter("Done").share_and_open("Your studies")
    rows = game.root.locator("[data-action=reopen-study]")
    expect(rows.filter(has_text="with your notes")).to_have_count(7)
    expect(rows.filter(has_not_text="with your notes")).to_have_count(6)

    game.enter("Ama against Kofi")
    expect_listed(game, ["1 d6", "2 d2", "2 a1", "A corner."])
    game.page.evaluate(REFUSE_STUDIES)
    comment(game.wait(), "No room.")
    expect(game.notices).to_contain_text("cannot keep your study")

    game.enter("Done").share_and_open("Your studies", "Throw away: Ama", "Throw away")
    expect(rows).to_have_count(12)
    assert game.page.evaluate("key => localStorage.getItem(key)", moves) is None


def test_a_comment_stays_with_its_move_when_another_tab_removes_a_variation(game):
    lit(game.open("morris", "view=study&moves=d6", state=None)).wait_for()
    for move in ("a1", "g7"):
        game.wait().enter("The start").expect_status("The start.")
        game.wait().play(move)
    game.enter("More", "Comment").root.get_by_role("textbox", name="Comment").fill("Mine.")
    other = GamePage(game.page.context.new_page(), game.site_url).open("morris")
    other.share_and_open("Your studies", "Player 1 against", "1 a1")
    other.enter("More", "Remove this variation", "Remove it")
    expect_listed(game, ["1 d6", "1 g7"])
    game.enter("Save it")
    expect_listed(other, ["1 d6", "1 g7", "Mine."])

    other.enter("Done").share_and_open("Your studies")
    game.enter("Done").share_and_open("Your studies", "Throw away: Player 1", "Throw away$")
    expect(other.root.locator("[data-action=reopen-study]")).to_have_count(0)


def test_the_score_deepens_and_the_graph_leads_to_a_mistake(game):
    game.open("morris", f"view=study&moves={BLUNDER}", state=None)
    game.press("Score")
    expect(game.root.locator("[data-outlook=lead]")).to_contain_text("Player 1 +")
    depth = game.root.locator("[data-outlook=depth]")
    expect(depth).not_to_have_text(depth.text_content())

    graph = game.root.get_by_role("slider", name="Who was ahead")
    box = graph.bounding_box()
    graph.click(position={"x": box["width"] * 5 / 7, "y": 5})
    game.expect_status("Better was g1.")
    game.expect_position(position_after("morris", "d6 a1 f4 d1 b2"))
    expect(lit(game).locator("[data-grade]")).to_be_visible()

    # One Escape takes back the half-made mill, and the next puts the study away for good.
    game.wait().click("g1")
    keys(game, "Escape").expect_status("Try any move.")
    keys(game, "Escape")
    expect(game.reload().button("Undo")).to_be_visible()


def test_a_counted_game_under_way_has_no_score_and_no_look_back(game):
    game.open("oware", "opponent=friend").play("F a").share_and_open("Study this game", "Score")
    game.expect_status("You are still playing this game.")
    game.wait().play("A").enter("More", "Play on").expect_status("Finish that game first.")
    game.enter("Done").share_and_open("Open a game")
    paste(game, "1. F a")
    game.enter("Look back").expect_status("You are still playing this game.")

    expect(game.root.locator(".study-computer")).to_be_hidden()
    game.enter("Done").wait("ready").play("B")
    assert game.saved_game().moves == ("F", "a", "B")


def test_a_set_up_board_is_studied_and_the_next_player_finds_none_of_it(game):
    seat(game.page, game.site_url, profiles("Ama", "Kofi"))
    game.open("morris", "opponent=friend", state=None)
    answer(game.page, "Ama (Cat)")
    game.wait().share_and_open("Set up a board").expect_status("Ready to play.")
    game.click("a1")
    game.enter("Study").expect_status("The start.")
    game.wait().play("d6").expect_position("a1d6//7/9/2")

    switch(game.page, "Kofi (Dog)")
    game.wait().share_and_open("Your studies")
    expect(game.root.locator(TOP_DIALOG)).to_contain_text("are kept here")
    game.expect_position("//9/9/1")


@pytest.mark.parametrize(
    ("folder", "moves", "tried"), [("fr/morabaraba", BLUNDER, "b2"), ("es/oware", "F,a,E", "b")]
)
def test_it_fits_every_screen_with_few_choices(game, folder, moves, tried):
    lit(game.open(folder, f"view=study&moves={moves}", state=None)).wait_for()
    game.wait().play(tried).act("computer").root.get_by_role("slider").wait_for()
    assert_fits(game.page)
    for width, height in SIZES:
        game.page.set_viewport_size({"width": width, "height": height})
        assert game.page.evaluate(OVERLAPS) == [], (width, height)
    # The list of moves is there to be scrolled.
    assert [each for each in clipped_at(game.page, SIZES) if "by move-list" not in each] == []

    game.act("study-more").root.locator(TOP_DIALOG).wait_for()
    controls = game.page.evaluate(CONTROLS, TOP_DIALOG)
    assert len({each["picture"] for each in controls if each["picture"]}) == len(controls) <= 7
    assert clipped_at(game.page, SIZES) == []
    game.close_dialogs().act("put-away", "more", "other-things", "share-and-open", "set-up").wait()
    assert clipped_at(game.page, SIZES) == []
