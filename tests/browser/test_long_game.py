"""The longest game that a match may hold leaves the browser's Python alive."""

import json

import pytest
from playwright.sync_api import expect

from py_engine.limits import MOST_MOVES
from tests.engine.browser_tab import saved_match
from tools.long_game import long_oware_game

pytestmark = pytest.mark.cold


@pytest.fixture
def longest():
    return long_oware_game(MOST_MOVES)


@pytest.fixture
def saves(longest):
    moves = " ".join(longest.moves)
    return saved_match("long", rules="oware", start=longest.start_position, moves=moves)


@pytest.fixture
def workers(page):
    """Every worker that the page starts. One that dies is quietly replaced by another."""
    started = []
    page.on("worker", lambda worker: started.append(worker))
    return started


def test_the_longest_game_opens_undoes_and_makes_way_for_another(game, longest, saves, workers):
    assert game.store(saves).open("oware", "opponent=friend").position == longest.position

    game.press("Undo").expect_position(longest.previous.position)
    game.new_game("A friend").expect_position(longest.start_position)

    assert game.wait("ready").play("A").saved_game().moves[0] == "A"
    assert len(workers) == 1


def test_a_progress_file_that_holds_the_longest_game_is_restored(game, longest, saves, workers):
    records = {key: json.loads(text) for key, text in (saves | saved_match("short")).items()}
    contents = json.dumps({"format": "seeds-and-stones", "version": 1, "saves": records})
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": contents.encode()}

    game.open("oware").other_things("Progress file")
    game.page.locator("[type=file]").set_input_files(file)
    game.press("Yes, add it")

    expect(game.page.locator("[data-file-news]")).to_contain_text("were restored")
    assert json.loads(game.saves["match:long"])["moves"].split() == list(longest.moves)
    assert len(workers) == 1
