"""What a finger can do at the table, and how every tap is answered."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.play import GamePage, position_after

SLIDING = "a1d1g4g7/b4c3e5f6/0/0/1"
LAP = "2-1-12-0-3-1-4-2-0-3-1-5-7-7-S"

# Taps in the very frame in which the status has these words, so that no test races an animation.
# `seen` gets the status and the signs as they were straight after.
TAP_WHEN = """([words, selector]) => {
    const status = document.querySelector("[role=status]");
    const watcher = new MutationObserver(() => {
        if (!status.textContent.includes(words)) return;
        watcher.disconnect();
        document.querySelector(selector).click();
        const flashing = document.getAnimations().map(({ effect }) => effect.target.dataset.seat);
        window.seen = {
            status: status.textContent,
            seats: flashing.filter(Boolean),
            face: document.querySelector(".thought svg")?.checkVisibility() ?? false,
        };
    });
    watcher.observe(status, { childList: true });
}"""


class TouchPage(GamePage):
    def open(self, game, fragment="", state="ready"):
        super().open(game, fragment, state)
        self.hand = self.page.locator(".hand")
        self.hand.wait_for(state="attached")
        return self

    def spot(self, point):
        box = self.point(point).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(self, points):
        for point in points.split():
            self.point(point).tap()
        return self

    def tap_when(self, words, selector):
        self.page.evaluate(TAP_WHEN, [words, selector])

    @property
    def seen(self):
        return self.page.wait_for_function("() => window.seen").json_value()

    @property
    def pointed_at(self):
        return self.hand.get_attribute("data-hand")


class Fingers:
    """Several fingers on the glass at once, each known by a number."""

    def __init__(self, game):
        self.game = game
        self.browser = game.page.context.new_cdp_session(game.page)
        self.down = {}
        # The fingers keep their own time, whatever the machine's speed.
        self.now = time.time()

    def rest(self):
        self.now += 1

    def put(self, finger, point):
        kind = "touchMove" if finger in self.down else "touchStart"
        self.down[finger] = {"id": finger, **self.game.spot(point)}
        self._send(kind, self.down.values())

    def tap(self, finger, point):
        self.put(finger, point)
        self.lift(finger)

    def lift(self, finger):
        self._send("touchEnd", [self.down.pop(finger)])

    def cancel(self):
        self.down.clear()
        self._send("touchCancel", [])

    def _send(self, kind, points):
        event = {"type": kind, "touchPoints": list(points), "timestamp": self.now}
        self.browser.send("Input.dispatchTouchEvent", event)


@pytest.fixture
def game(new_context, site_url):
    return TouchPage(new_context(has_touch=True).new_page(), site_url)


def test_a_hand_points_through_a_first_game_and_then_only_after_a_refusal(game):
    game.open("morris", f"opponent=friend&position={SLIDING}")
    assert game.pointed_at in game.marked("mark")
    expect(game.hand.locator("g:not(.patient) > .glove")).to_be_visible()
    game.tap("g4")
    assert game.pointed_at in ("f4", "g1")
    game.play("f4 b4-b6").reload().hand.wait_for(state="attached")
    assert game.pointed_at in game.marked("mark")

    game.play("d1-d2 c3-c4 d2-d1 c4-c3 g7-g4 b6-b4 g4-g1xb4 c3-c4 g1-g4 c4-c3 g4-g1xc3")
    game.wait("over").page.goto("about:blank")
    game.open("morris", f"opponent=relaxed&position={SLIDING}")
    assert game.pointed_at is None
    game.tap("f6").expect_status("That is not your piece.")
    assert game.pointed_at == "g7"
    game.tap("g4")
    assert game.pointed_at is None


def test_the_hand_stays_on_a_picked_pit_and_its_landing_sows_unless_it_can_be_played(game):
    game.open("oware", "opponent=friend").tap("B")
    assert (game.pointed_at, game.marked("count")) == ("B", ["F"])
    game.tap("F")
    assert (game.pointed_at, game.position) == ("F", position_after("oware", ""))

    game.tap("d").expect_position(position_after("oware", "F"))


def test_a_picked_piece_is_put_down_by_a_second_tap_but_not_by_a_double_tap(game):
    game.open("morris", f"opponent=friend&position={SLIDING}").point("g4").dblclick()
    assert game.marked("held") == ["g4"]
    game.click("g4")
    assert (game.marked("held"), game.position) == ([], SLIDING)

    game.click("g4")
    game.board.tap()
    assert game.marked("held") == []


@pytest.mark.parametrize("helper", ["show", "guess"])
def test_a_picked_pit_is_put_down_by_the_bare_board_and_by_a_hint(game, helper):
    game.open("oware", f"opponent=friend&helper={helper}").tap("A")
    assert game.marked("held") == ["A"]
    game.page.locator(".store").first.tap()
    assert game.marked("held") == []
    if helper == "guess":
        game.tap("C")
        assert game.pointed_at is None
        game.click("C")
        assert game.marked("held") == []

    game.tap("A").button("Hint").tap()
    game.expect_status("Hint:")
    assert game.marked("held") == []
    hinted = game.marked("hint")
    game.tap(*hinted)
    assert (game.marked("held"), game.position) == (hinted, position_after("oware", ""))


def test_seats_waiting_pieces_and_a_closed_board_all_answer(game):
    game.open("morris", "opponent=relaxed")
    game.page.locator('[data-seat="near"] [data-tray="hand"]').tap()
    game.expect_status("These are waiting to go on the board.")
    game.page.locator('[data-seat="far"] [data-emblem]').tap()
    game.expect_status("is waiting for your move.")

    game.tap_when("is thinking", '[data-point="a1"]')
    seen = game.tap("d6").seen
    assert "Your turn is next." in seen["status"]
    assert ("far" in seen["seats"], seen["face"]) == (True, True)
    game.wait("ready")
    expect(game.page.locator(".thought")).to_have_count(0)


def test_only_the_finger_that_picked_a_piece_up_moves_it(game):
    fingers = Fingers(game.open("morris", f"opponent=friend&position={SLIDING}"))
    fingers.put(1, "g4")
    fingers.put(1, "e4")
    expect(game.point("g4")).to_have_attribute("data-held", "")
    fingers.cancel()
    expect(game.point("g4")).not_to_have_attribute("data-held", "")

    fingers.put(1, "a1")  # resting from the start
    fingers.put(2, "g4")
    fingers.put(2, "e4")
    fingers.put(3, "g1")  # brushing a point where the piece could go
    fingers.lift(3)
    fingers.put(1, "a4")
    fingers.lift(1)
    fingers.put(2, "f4")
    fingers.lift(2)
    game.expect_position(position_after("morris", "g4-f4", SLIDING))


def test_a_tap_counts_beside_a_resting_finger_but_a_hand_that_comes_down_does_not(game):
    fingers = Fingers(game.open("morris", "opponent=friend"))
    fingers.put(1, "a1")
    fingers.tap(2, "g7")
    fingers.rest()
    fingers.tap(2, "d6")
    game.expect_position(position_after("morris", "d6"))


def test_the_hand_keeps_to_a_hint_whose_light_has_faded(game):
    game.page.clock.install()
    game.open("morris", "opponent=friend&moves=a1,b6,d1,f6").press("Hint").expect_status("Hint:")
    hinted = game.marked("hint")
    game.page.clock.fast_forward(6000)
    game.expect_status("Tap Hint to see it again.")
    assert [game.pointed_at] == hinted


def test_a_double_tap_on_undo_takes_back_one_turn(game):
    game.open("morris", "opponent=friend").play("d6 d2 b4").button("Undo").dblclick()
    game.wait("ready").play("f4")
    game.expect_position(position_after("morris", "d6 d2 f4"))


def test_taking_a_mill_back_clears_the_hint_about_its_victim(game):
    game.open("morris", "opponent=friend&moves=a1,b2,d1,d2").click("g1")
    game.press("Hint").expect_status("Hint: take the one")
    game.press("Undo").expect_status("Tap a spot")
    expect(game.status).not_to_contain_text("Hint")
    expect(game.page.locator("[data-hint], .pointers .tap")).to_have_count(0)


def test_a_hint_asked_for_during_a_turn_comes_after_it(game):
    game.open("oware", "opponent=relaxed").tap_when("Watch the seeds.", '[data-action="hint"]')
    game.click("A")
    assert "A hint will be ready" in game.seen["status"]
    game.expect_status("Hint:")
    expect(game.button("Hint")).to_have_accessible_name("Hint 2")

    game.page.goto(f"{game.site_url}morris/learn.html#step=mill")
    game.wait("ready").tap_when("Watch the board.", '[data-action="hint"]')
    game.click("a1")
    assert "A hint will be ready" in game.seen["status"]
    game.expect_status("Hint:")


@pytest.mark.parametrize("helper", ["show", "guess"])
def test_next_seed_sows_a_picked_pit_and_goes_grey_at_the_end(game, helper):
    game.open("oware", f"opponent=friend&view=whiteboard&helper={helper}&position={LAP}")
    game.tap("C").press("Next seed").expect_status("11 seeds are in the hand.")
    game.tap("E").expect_status("10 seeds are in the hand.")
    assert (game.marked("guess"), game.position) == ([], position_after("oware", "C", LAP))
    expect(game.button("Next seed")).to_be_enabled()

    game.open("oware", "opponent=friend&view=whiteboard&moves=A,a,stop", "over")
    expect(game.page.locator('[data-action="next-seed"]')).to_be_disabled()


def test_a_whiteboard_names_its_points(game):
    game.open("morris", "opponent=friend&view=whiteboard")
    for point in "a1", "d6", "g7":
        letter, number = (game.board.get_by_text(name, exact=True) for name in point)
        expect(letter).to_be_in_viewport(ratio=0.9)
        below, beside, spot = letter.bounding_box(), number.bounding_box(), game.spot(point)
        assert below["x"] + below["width"] / 2 == pytest.approx(spot["x"], abs=2)
        assert beside["y"] + beside["height"] / 2 == pytest.approx(spot["y"], abs=2)


def test_letter_keys_go_by_their_place_only_on_a_keyboard_that_is_not_latin(game):
    game.open("morris", "opponent=friend").play("d6")
    answer = game.page.locator("[data-key-answer]")

    def answer_to(key, code):
        for typed in {"key": "Escape"}, {"key": key, "code": code}:
            game.point("d6").dispatch_event("keydown", typed)
        return answer.text_content()

    last_move = answer_to("r", "KeyR")
    assert "d6" in last_move
    for key in "к", "ρ", "ق", "ी", "Process":
        assert answer_to(key, "KeyR") == last_move, key
    assert answer_to("r", "KeyO") == last_move  # Dvorak
    assert answer_to("ı", "KeyR") == ""  # Turkish F
