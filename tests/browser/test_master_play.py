"""Master on the page."""

from playwright.sync_api import expect

LISTEN = """
window.heard = [];
window.Worker = class extends Worker {
  constructor(...parameters) {
    super(...parameters);
    this.addEventListener("message", ({ data }) => heard.push(data));
  }
};
"""

# The page itself presses, so that a slow test runner cannot let the search finish first.
PRESS_MID_THOUGHT = """([since, buttons]) => {
  const thought = heard.slice(since).find(({ type, fraction }) => type === "working" && fraction);
  const press = (name) => document.querySelector(name).click();
  if (thought) for (const name of buttons) setTimeout(press, 0, name);
  return thought?.id;
}"""


def test_master_answers_and_undo_or_new_game_stops_it_mid_thought(game):
    page = game.page
    page.add_init_script(LISTEN)
    start = game.open("morris").position
    game.new_game("Master").wait("ready")
    expect(page.get_by_role("heading", name="Master computer")).to_be_visible()

    stopped = []
    for buttons in (
        ["[data-action=undo]"],
        ["[data-action=new]", "[data-new-game] [value=master]"],
    ):
        since = page.evaluate("heard.length")
        game.click("d6")
        stopped.append(page.wait_for_function(PRESS_MID_THOUGHT, arg=[since, buttons]).json_value())
        game.expect_position(start)
        game.wait("ready")

    assert game.play("d6").saved_game().turns_played == 2
    # Had either gone on, it would have finished beside the search that has just answered.
    said = [message for message in page.evaluate("heard") if message.get("id") in stopped]
    assert {message["type"] for message in said} == {"working"}
    assert max(message["fraction"] for message in said) < 0.9
