from pathlib import Path

from playwright.sync_api import expect

from py_engine.files import read_games
from tests.browser.play import GamePage, position_after

SAMPLES = Path(__file__).parents[1] / "samples"


def dialog(game):
    return game.page.get_by_role("dialog")


def copied_link(game):
    game.enter("Copy the link")
    expect(dialog(game)).to_contain_text("The link is copied.")
    link = game.page.evaluate("() => navigator.clipboard.readText()")
    game.enter("Close")
    return link


def pick_file(game, data):
    with game.page.expect_file_chooser() as chooser:
        game.enter("Pick a game file")
    chooser.value.set_files({"name": "games.txt", "mimeType": "text/plain", "buffer": data})


def paste(game, text):
    game.page.get_by_label("Or paste its moves here").fill(text)
    game.enter("Read the moves")


def with_clipboard(new_context, site_url):
    context = new_context(permissions=["clipboard-read", "clipboard-write"])
    return GamePage(context.new_page(), site_url)


def test_a_move_goes_to_a_friend_by_link_and_their_answer_is_pasted_back(new_context, site_url):
    ama, kofi = (with_clipboard(new_context, site_url) for _ in range(2))
    ama.open("morris", "opponent=friend").play("d6")
    kofi.page.goto(copied_link(ama.share_and_open("Share this game")))
    expect(kofi.wait().button("Send your move")).to_be_hidden()
    kofi.play("d2").expect_status("Now send your move to your friend.")
    assert kofi.marked("mark") == []

    ama.share_and_open("Open a game")
    paste(ama, copied_link(kofi.enter("Send your move")))
    ama.enter("Play on").expect_position(position_after("morris", "d6 d2"))
    expect(ama.wait().play("f4").button("Send your move")).to_be_visible()
    assert (len(ama.saves), ama.saved_game().moves) == (1, ("d6", "d2", "f4"))


def test_a_game_file_is_opened_studied_played_on_saved_and_coached(game):
    text = (SAMPLES / "club-night.ogn").read_text(encoding="utf-8").replace("Kofi", "<i>Kofi</i>")
    playing = game.open("oware", "opponent=friend").play("B").position
    game.share_and_open("Open a game")
    paste(game, "1. F f 2. F")
    expect(dialog(game)).to_contain_text("Move 3, “2. F” on line 1, is not allowed. That pit is")
    pick_file(game, b" " * 1_000_001)
    expect(dialog(game)).to_contain_text("The limit is 1 MB.")
    paste(game, "DfEcFaBbFfAdFcCaEaFeDcA")
    expect(dialog(game)).to_contain_text("decided at move 21, so we left out 2 later moves.")
    game.enter("Back")
    pick_file(game, text.encode("cp1252"))
    game.enter('Zoë "Z" against <i>Kofi', "Study$", "4 c", "Next")
    game.expect_position(position_after("oware", "D f E c F"))
    game.expect_status("The first seeds of the game.")
    game.page.keyboard.press("Escape")
    game.expect_position(playing)
    assert game.saved_game().moves == ("B",)

    game.share_and_open("Open a game", "<i>Kofi", "Play on", "A friend")
    unfinished = read_games(text.encode())[1].game
    game.expect_position(unfinished.position)
    with game.page.expect_download() as saved:
        game.share_and_open("Share this game", "Save a game file")
    assert saved.value.suggested_filename.endswith(".ogn")
    text = Path(saved.value.path()).read_text(encoding="utf-8")
    assert read_games(text.encode())[0].game == unfinished
    assert '[South "<i>Kofi</i>"]' in text
    assert '[Round "2"]' in text

    game.enter("Close").share_and_open("Open a game", "Zoë", "Look back")
    game.expect_status("Pick a moment")
    game.enter("Done")
    game.expect_status('Player 1 (Zoë "Z") wins!')
    game.enter("Study")
    expect(game.page.locator("[data-moves]")).to_contain_text("The first seeds of the game.")
    game.enter("Done")

    game.share_and_open("Open a game", "Back")
    pick_file(game, (SAMPLES / "morris.pgn").read_bytes())
    game.page.get_by_role("link", name="Open it in Nine Men").press("Enter")
    expect(game.page.locator("[data-moves] [aria-current]")).to_be_visible()
    game.expect_position("a7b4c3d1d2d3e3e4e5/c5f6/0/0/2")


def test_a_mill_board_is_set_up_by_taps_from_the_ladder_and_played(game):
    game.open("morabaraba", "rules=morabaraba-sesotho", state=None)
    game.share_and_open("Set up a board")
    game.expect_status("Ready to play.")
    game.click("d4 a1 a1")
    game.expect_position("d4//11/12/1")
    game.reload().expect_status("Ready to play.")
    game.click("d4")
    game.expect_position("//12/12/1")
    game.enter("Cancel")
    expect(game.page.locator("[data-ladder]")).to_be_visible()

    game.share_and_open("Set up a board", "Clear")
    game.click("a1 d1 d4")
    game.choose("Player 2").click("b4 c3")
    game.enter("Play$")
    game.expect_status("Player 2 needs at least three cows. Fix that first.")
    game.page.get_by_role("spinbutton").last.fill("11")
    game.expect_status("Player 2 has too many cows: 13. The most is 12.")
    game.page.get_by_role("spinbutton").last.fill("1")
    game.page.get_by_role("radio", name="Starts").last.check()
    game.enter("Play$", "A friend")
    game.page.locator("[data-practice]").wait_for()
    game.wait().play("g7").expect_position("a1d1d4/b4c3g7/0/0/1")


def test_a_sowing_board_is_set_up_by_keys_and_shared(new_context, site_url):
    game = with_clipboard(new_context, site_url).open("oware", "opponent=relaxed")
    game.share_and_open("Set up a board")
    game.expect_status("Ready to play.")
    game.point("A").press("Enter")
    game.expect_status("There are 49 seeds. A game needs 48.")
    game.point("b").press("Delete")
    game.point("c").press("6")
    game.button("One more").first.press("Enter")
    position = "5-4-4-4-4-4-4-0-6-4-4-4-1-0-S"
    game.expect_position(position)
    game.enter("Share")
    game.page.goto(copied_link(game))
    game.page.locator("[data-practice]").wait_for()
    game.wait().expect_position(position)
    game.expect_status("Player 1, your turn.")
