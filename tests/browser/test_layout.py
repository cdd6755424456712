"""The board is the page: at every size it fits, with room for a finger."""

import pytest

SIZES = [(1366, 650), (1024, 768), (390, 750), (844, 390), (800, 600)]

MISFITS = """() => [...document.querySelectorAll(
    "main :is([data-board], [data-point], .seat, .say, .button, .rung, .recap table, .bar > *)")]
    .filter((part) => part.checkVisibility())
    .filter((part) => {
        const { top, left, bottom, right, width, height } = part.getBoundingClientRect();
        const outside = top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
        const small = part.matches("button") && Math.min(width, height) < 43.9;
        const cut = part.matches(".say") && part.scrollHeight > part.clientHeight + 1;
        return outside || small || cut;
    })
    .map((part) => part.outerHTML.slice(0, 120))"""


def assert_fits(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MISFITS) == [], (width, height)


@pytest.mark.parametrize(
    ("page_name", "link", "moves"),
    [
        ("morabaraba", "opponent=ladder-4&position=a1d1g4g7/b4c3e5/0/0/1", "g4-g1xc3"),
        ("morris", "opponent=friend&position=a1d1g4g7/b4c3e5/0/0/1", "g4-g1xc3"),
        ("oware", "opponent=ladder-9&position=0-0-0-0-0-1-0-0-0-0-0-0-23-24-S", "F"),
    ],
)
def test_a_game_and_its_recap_fit_every_screen(game, page_name, link, moves):
    game.open(page_name, link).press("Hint").expect_status("Hint:")
    assert_fits(game.page)
    game.play(moves)
    if game.board.get_attribute("data-state") != "over":
        game.stop()
    game.wait("over")
    assert_fits(game.page)


@pytest.mark.parametrize(("page_name", "move"), [("morabaraba", "d6"), ("oware", "F")])
def test_friends_fit_every_screen_side_by_side_and_face_to_face(game, page_name, move):
    game.open(page_name, "opponent=friend").button("Face to face").wait_for()
    assert_fits(game.page)
    game.act("face-to-face", "sit-down").expect_status("Cat, your turn.")
    assert_fits(game.play(move).page)


def test_the_ladder_and_a_full_hand_fit_every_screen(game):
    game.open("morabaraba", state=None)
    assert_fits(game.page)
    game.press("Play").wait()
    assert_fits(game.page)


def test_the_ladder_with_the_longest_names_and_most_buttons_fits_every_screen(game):
    game.open("oware", "opponent=ladder").press("New game", "The ladder", "Practice", "Ɔpanyin")
    assert_fits(game.page)
