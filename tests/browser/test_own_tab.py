"""Saves last by default: a frame that would forget them leads to the site's own tab."""

from playwright.sync_api import expect

from py_engine.progress.code import code_of
from tests.browser.classroom import answer, let_frames_store, profiles, seat
from tests.browser.play import GamePage

AS_SAFARI = 'Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })'
NO_TABS = "allow-scripts allow-same-origin"
TASK = "task.html#do=lesson:oware:sow,played:oware"


def opens_a_tab(game, control):
    """By key: the browser can lose a click aimed into another site's frame, behind other tabs."""
    with game.page.context.expect_page() as opened:
        control.press("Enter")
    return opened.value


def green(game):
    return game.root.locator("main .primary:visible")


def test_on_an_ipad_a_ladder_a_course_and_a_task_open_a_tab_and_a_casual_game_does_not(
    embed, site_url, tmp_path
):
    game = embed("morabaraba/index.html", script=AS_SAFARI, folder=let_frames_store(tmp_path))
    frame = game.page.frames[1]
    game.page.locator("iframe").scroll_into_view_if_needed()
    game.root.locator("[data-cover]").wait_for(state="attached")
    tab = opens_a_tab(game, green(game))
    expect(GamePage(tab).wait().root.locator("[data-seat=far]")).to_contain_text("Thabo")

    for address in ("oware/#opponent=ladder", "oware/learn.html#step=sow"):
        frame.goto(site_url + address)
        expect(green(game)).to_have_text("Play in its own tab")
        expect(game.root.locator("[inert] [data-board]")).to_be_visible()
    for address in ("morris/learn.html", TASK):
        frame.goto(site_url + address)
        expect(opens_a_tab(game, green(game))).to_have_url(site_url + address)
        assert frame.url == site_url + address

    frame.goto(site_url + "oware/#opponent=relaxed")
    assert len(game.wait().play("A").root.locator("[data-cover]:visible").all()) == 0


def test_a_frame_that_cannot_store_hands_its_game_and_its_progress_to_whoever_is_playing(
    embed, site_url
):
    game = embed("oware/index.html#opponent=friend").wait().play("A b")
    game.more().act("code").root.get_by_label("Have a code?").fill(code_of(["lesson:oware:run"]))
    game.press("Use this code").root.get_by_text("Your progress is back").wait_for()
    seat(game.page.context.new_page(), site_url, profiles("Ama", "Ben"))

    game.close_dialogs().press("OK")
    tab = opens_a_tab(game, game.root.get_by_role("link", name="Open in its own"))
    answer(tab, "Ama (Cat)")
    expect(tab.get_by_role("status")).to_contain_text("1 lesson")
    expect(tab.get_by_role("status")).to_contain_text("It will be added to:Ama")
    own = GamePage(tab).press("Yes, add it").wait()

    assert own.position == game.position
    assert sorted(key.partition(":")[0] for key in own.saves) == ["award", "match"]


def test_where_no_tab_can_open_everything_plays_in_the_frame_and_an_award_shows_the_code(embed):
    game = embed(TASK, sandbox=NO_TABS)
    green(game).click()
    game.press("Play in its own tab").wait().play("A")

    expect(game.notices).to_contain_text(code_of(["lesson:oware:sow"]))


def test_a_covered_board_is_uncovered_for_study_which_says_that_it_will_forget(embed):
    game = embed("oware/index.html#opponent=ladder").wait()
    cover = game.root.locator("[data-cover]")
    expect(cover).to_be_visible()
    game.share_and_open("Study this game").expect_status("Try any move.")
    game.play("A")
    expect(game.notices).to_contain_text("cannot keep your study")

    game.enter("Done")
    expect(cover).to_be_visible()


def test_a_frame_that_keeps_its_saves_does_a_task_itself(embed, tmp_path):
    game = embed(TASK, folder=let_frames_store(tmp_path))
    green(game).click()
    game.wait().play("A")
    green(game).click()
    expect(game.root.locator("[data-award][data-done]")).to_have_count(1)
    green(game).click()
    game.wait().play("A").root.get_by_role("link", name="Task").click()

    expect(game.root.locator("[data-award]")).to_have_count(2)
    assert len(game.page.context.pages) == 2  # the profile's blank one, and the school's


def test_the_way_in_from_a_frame_leads_only_into_the_site(page, site_url):
    page.goto(site_url + "from-frame.html#to=https://elsewhere.example/")

    expect(page).to_have_url(site_url + "index.html")


def test_the_browser_is_asked_to_keep_saves_once_there_are_any_unless_it_would_prompt(game):
    game.page.add_init_script("""
        window.asked = 0;
        navigator.storage.persist = async () => ++window.asked;
        const asFirefox = location.hash.includes("hints");
        if (asFirefox) Object.defineProperty(navigator, "vendor", { value: "" });
    """)
    assert game.open("oware", "opponent=friend").page.evaluate("asked") == 0
    assert game.play("A b").page.evaluate("asked") == 1
    assert game.open("morris", "hints=on").play("d6").page.evaluate("asked") == 0
