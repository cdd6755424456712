"""A child who cannot read meets few choices, each with a picture, and one main button."""

from collections.abc import Callable
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.play import TOP_DIALOG, GamePage

# The board, the bar above it, the speaker and a dialog's way out are not choices.
CONTROLS = """(topDialog) => {
    const scope = document.querySelector(topDialog) ?? document.querySelector("main");
    const pictureOf = (control) =>
        [...control.querySelectorAll("svg, img")].find((each) => each.checkVisibility())?.outerHTML;
    return [...scope.querySelectorAll("a[href], button, summary, label:has(input, select)")]
        .filter((each) => each.checkVisibility() && !each.closest("[data-board], .bar, .say"))
        .map((each) => ({
            words: each.innerText || each.ariaLabel,
            picture: pictureOf(each),
            is_main: each.matches(".primary"),
            is_way_out: each.matches("[data-close]"),
        }));
}"""


class Screen(NamedTuple):
    name: str
    reach: Callable[[GamePage], object]  # from the screen before it, with its dialogs closed
    most: int = 7
    main_buttons: int = 1


SCREENS = [
    Screen("the table", lambda game: game.wait("ready"), most=4, main_buttons=0),
    Screen("New game", lambda game: game.press("New game").button("Relaxed").wait_for()),
    Screen("its options", lambda game: game.press("New game", "Rules and who starts")),
    Screen("More", lambda game: game.more().button("Back").wait_for()),
    Screen("Other things", lambda game: game.other_things()),
    Screen("Your games", lambda game: game.other_things("Your games").button("Throw").wait_for()),
    Screen("Share and open", lambda game: game.other_things("Share and open")),
    Screen("Progress file", lambda game: game.other_things("Progress file")),
    Screen("Read and print", lambda game: game.other_things("Read and print")),
    Screen("ending early", lambda game: game.more().act("stop")),
    Screen("an ending", lambda game: game.stop().button("Look back").wait_for(), most=3),
    Screen("More at an ending", lambda game: game.more()),
]


@pytest.mark.parametrize(("game_name", "move"), [("morabaraba", "d6"), ("oware", "F")])
def test_each_screen_has_few_choices_each_with_its_own_picture(game, game_name, move):
    game.open(game_name, "opponent=ladder-1").play(move)
    for name, reach, most, main_buttons in SCREENS:
        reach(game.close_dialogs())
        controls = game.page.evaluate(CONTROLS, TOP_DIALOG)
        choices = [each["words"] for each in controls if not each["is_way_out"]]
        pictures = [each["picture"] for each in controls]

        assert 0 < len(choices) <= most, (name, choices)
        assert sum(each["is_main"] for each in controls) == main_buttons, name
        assert all(pictures), name
        meanings = {(each["picture"], each["words"]) for each in controls}
        assert len(meanings) == len(set(pictures)), name


@pytest.mark.parametrize(
    ("address", "most", "main_buttons"),
    [
        ("index.html", 3 * 3 + 2, 3),  # three for each game, a code, and adding players
        ("morabaraba/index.html", 10 + 7, 1),  # the ladder's faces, and seven buttons
        ("oware/learn.html", 6 + 9, 1),  # a leg of the trail, and nine buttons
        ("oware/learn.html#step=sow", 3, 0),
        (
            "task.html#do=played:oware,beat:morris:ladder-2",
            2 + 3,
            1,
        ),  # and three buttons
    ],
)
def test_each_page_has_few_choices_and_all_have_pictures(game, address, most, main_buttons):
    game.page.goto(game.site_url + address)
    game.page.locator("main :is(.primary, [data-state=ready]):visible").first.wait_for()
    controls = game.page.evaluate(CONTROLS, TOP_DIALOG)

    assert 0 < len(controls) <= most, [each["words"] for each in controls]
    assert sum(each["is_main"] for each in controls) == main_buttons
    assert [each["words"] for each in controls if not each["picture"]] == []


def test_new_game_and_more_need_no_scrolling_on_a_phone_on_its_side(game):
    game.page.set_viewport_size({"width": 844, "height": 390})
    game.open("fr/oware").play("F")
    for actions in (["new"], ["more"], ["more", "other-things"]):
        dialog = game.close_dialogs().act(*actions).root.locator(TOP_DIALOG)
        assert dialog.evaluate("dialog => dialog.scrollHeight - dialog.clientHeight") == 0, actions


def test_the_green_buttons_alone_lead_from_a_lesson_through_a_game_and_back(game):
    def tap_green():
        game.root.locator("main .primary:visible").click()

    game.page.goto(f"{game.site_url}morris/learn.html#step=game")
    tap_green()
    game.wait("ready").play("d4").stop()
    tap_green()
    expect(game.page).to_have_url(f"{game.site_url}morris/learn.html")


def test_an_ending_crowns_the_winner_shows_both_piles_and_has_no_star_unless_one_was_won(game):
    game.open("morris", "opponent=relaxed&position=a1d1g4g7/b4c3e5/0/0/1").play("g4-g1xc3")
    winner, loser = (game.root.locator(f"[data-result={each}]") for each in ("won", "tried"))

    expect(winner.locator("[data-name]")).to_have_text("You")
    expect(winner.locator("[data-pile] .piece")).to_have_count(7)
    expect(loser.locator("[data-pile] .piece")).to_have_count(5)
    expect(game.root.locator("[data-table]")).to_have_attribute("data-ending", "won")
    game.press("More", "Undo").wait("ready")
    expect(winner).to_be_hidden()


def test_friends_choose_who_starts(game):
    game.open("oware").new_game("A friend", "The other side starts")

    expect(game.board).to_have_attribute("data-near", "2")
    expect(game.root.locator("[data-seat=far]")).to_have_attribute("data-to-move", "")
