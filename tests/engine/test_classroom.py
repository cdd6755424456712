"""What a grown-up may do and see, and forty players in one browser's storage."""

import json

from py_engine.progress.ladders import LADDERS
from site_src.content.pictures import PICTURES
from site_src.content.puzzle_sets import sets_of
from tests.engine.browser_tab import Tab, awarded, nearly_won, saved_match
from tools.full_class import GAMES_EACH, saves_of_a_keen_player

QUOTA = 5 * 2**20  # characters of keys and texts


def test_an_opened_rung_counts_but_its_star_must_still_be_won():
    tab = Tab("morabaraba")
    tab.ask("open_ladder", rungs=7)

    assert (tab.unlocked, tab.stars) == (7, [])
    assert tab.open(opponent="ladder").view["opponent"] == "ladder-7"
    assert not tab.start("ladder-4").view["practice"]
    assert tab.start("ladder-8").view["practice"]


def test_a_grown_up_can_change_their_mind_but_cannot_shut_what_was_won():
    tab = Tab("morabaraba", nearly_won("late", "ladder-3"))
    tab.ask("open_ladder", rungs=len(LADDERS["morabaraba"].rungs))
    tab.open(match="late")
    tab.play("g4-g1xc3")
    for rungs, unlocked in ((6, 6), (1, 4)):
        tab.ask("open_ladder", rungs=rungs)
        assert (tab.unlocked, tab.stars) == (unlocked, ["ladder-3"])


def test_the_summary_counts_the_puzzles_of_a_set_that_a_code_brought_back():
    tab = Tab(storage={"award:set:oware:take-1": '{"version":1}'})

    assert tab.ask("summary")["games"]["oware"]["puzzles"] == len(sets_of("oware")[0].puzzles)


def test_the_summary_counts_each_game_apart_and_only_wins_against_the_computer():
    done = awarded("lesson:oware:sow", "lesson:oware:lap", "puzzle:morris:any")
    variant = nearly_won("late", "ladder-1", rules="morabaraba-full-board-loses")
    tab = Tab("morabaraba", done | variant)
    tab.open(match="late")
    tab.play("g4-g1xc3")
    friends = Tab("oware", tab.storage).start(opponent="friend").play("A f stop")

    assert friends.tallies == {"friend": (1, 0, 0)}
    assert tab.ask("summary") == {
        "games": {
            "morabaraba": {"stars": 1, "lessons": 0, "puzzles": 0, "finished": 1, "won": 1},
            "morris": {"stars": 0, "lessons": 0, "puzzles": 1, "finished": 0, "won": 0},
            "oware": {"stars": 0, "lessons": 2, "puzzles": 0, "finished": 1, "won": 0},
        },
        "code": tab.ask("code")["code"],
    }


def test_forty_players_who_have_done_everything_and_played_400_games_each_fit():
    tab = Tab("oware", saves_of_a_keen_player(), players=len(PICTURES))
    for number in range(GAMES_EACH):
        tab.storage |= saved_match(f"{number:014}", moves="d6-d5 " * 40, over=True, saved_at=number)
    tab.start().play("A")

    prefix = "seeds-and-stones/player-123456789012/saves/"
    used = sum(len(prefix + key + text) for key, text in tab.storage.items())
    assert used * len(PICTURES) < QUOTA
    assert sum(key.startswith("result:") for key in tab.storage) == GAMES_EACH
    assert f"match:{GAMES_EACH - 1:014}" in tab.storage
    assert len(json.loads(tab.storage["mistakes:latest"])["waiting"]) == 20
