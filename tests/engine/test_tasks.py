"""A task: its link, what ticks each thing off, and what its games are worth."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_engine import choose_move
from py_engine.game import Game
from py_engine.progress.code import awards_in, code_of
from py_engine.progress.content_index import CODE_PLACES
from py_engine.progress.tasks import BadTask, read_task, write_task
from site_src.content.task_items import ITEMS
from tests.engine.browser_tab import Tab, awarded, legal_moves, nearly_won_in

WEEK = "do=lesson:oware:sow,played:oware&extra=beat:oware:ladder-3&title=Week%202"
TASK = {
    "title": "Week 2",
    "items": ["lesson:oware:sow", "played:oware"],
    "extra": "beat:oware:ladder-3",
}


def for_a_task(opponent, storage=None, **link):
    return Tab("oware", storage).open(opponent=opponent, **{"from": "task"}, **link)


def finish(tab, player):
    while not tab.view["ending"]:
        tab.play(choose_move(Game.replay("oware", None, tab.view["moves"]), player, seed=1))
    return tab


def done(tab, fragment=WEEK):
    return tab.ask("look_at_task", fragment=fragment)["done"]


@pytest.mark.parametrize(
    "text",
    [
        WEEK,
        f"https://school.example/games/es/task.html#{WEEK}",
        f"Class #4, for Monday (https://school.example/task.html#{WEEK}). Thanks!",
        f"<https://school.example/task.html#{WEEK.replace('&', '&amp;')}>\n",
        WEEK.replace(":", "%3A").replace(",", "%2C").replace("%20", "+"),
        WEEK.replace("do=lesson:oware:sow", "DO=Lesson:Oware:Sow,,lesson:oware:sow"),
    ],
)
def test_a_link_reads_the_same_however_it_was_carried(text):
    assert read_task(text) == TASK


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(sorted(ITEMS)), min_size=2, max_size=6, unique=True),
    st.text(max_size=60).map(lambda title: " ".join(title.split())),
)
def test_any_task_comes_back_from_its_link(things, title):
    task = {"title": title, "items": things[1:], "extra": things[0]}

    assert read_task(f"See task.html#{write_task(task)}.") == task


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("index.html#code=1", "empty"),
        ("do=lesson:oware:so", "unknown_thing"),
        ("do=star:ladder-1", "unknown_thing"),
        ("do=" + ",".join(list(ITEMS)[:6]) + "&extra=played:oware", "too_many"),
        ("do=played:oware&extra=played:morris,played:morabaraba", "too_many"),
    ],
)
def test_a_bad_link_names_its_fault(text, cause):
    with pytest.raises(BadTask, match=cause):
        read_task(text)


def test_a_title_is_cut_at_sixty_letters():
    assert read_task(f"do=played:oware&title={'a' * 61}")["title"] == "a" * 60


def test_a_code_can_show_everything_that_a_task_can_ask_for():
    assert set(ITEMS) == {award for award in CODE_PLACES if not award.startswith("star:")}
    assert all(award in awards_in(code_of([award])) for award in ITEMS)


def test_a_code_link_counts_as_its_code():
    code = code_of(["set:oware:run-1"])

    assert awards_in(f"Here: https://a.example/index.html#code={code}.") == {"set:oware:run-1"}


def test_a_task_is_finished_without_its_extra():
    tab = Tab(storage=awarded("lesson:oware:sow", "star:oware:ladder-1"))
    standing = tab.ask("look_at_task", fragment=WEEK)

    assert (standing["finished"], standing["next"]) == (True, "beat:oware:ladder-3")


def test_a_win_over_a_locked_opponent_counts_for_the_task_and_for_nothing_on_the_ladder():
    tab = finish(for_a_task("ladder-3"), "ladder-9")
    wiped = Tab("oware")
    wiped.ask("enter_code", text=tab.ask("code")["code"])

    assert (tab.view["ending"]["star"], tab.view["ending"]["onward"]) == (False, "task")
    for each in (tab, wiped):
        assert done(each) == ["played:oware", "beat:oware:ladder-3"]
        assert (each.stars, each.unlocked) == ([], 1)


def test_a_win_over_an_open_opponent_earns_the_star_too():
    tab = finish(for_a_task("ladder-3", awarded("star:oware:ladder-2")), "ladder-9")

    assert (tab.stars, tab.unlocked) == (["ladder-2", "ladder-3"], 4)
    assert "beat:oware:ladder-3" in done(tab)


def test_a_lost_game_is_a_game_played_and_the_next_try_still_counts():
    tab = finish(for_a_task("ladder-3"), "ladder-1")
    assert (done(tab), tab.view["ending"]["onward"]) == (["played:oware"], "again")

    finish(tab.again().reload(), "ladder-9")

    assert ("beat:oware:ladder-3" in done(tab), tab.view["ending"]["onward"]) == (True, "task")
    assert tab.link == {"opponent": "ladder-3", "from": "task"}


def test_any_end_of_a_game_that_only_had_to_be_played_leads_back_to_the_task():
    tab = finish(for_a_task("ladder", awarded("opened:oware:ladder-5")), "ladder-1")

    assert (tab.view["ending"]["won"], tab.view["ending"]["onward"]) == (False, "task")


def test_a_game_that_was_stopped_is_not_finished():
    assert done(for_a_task("ladder").play("A stop")) == []


@pytest.mark.parametrize(
    "link", [{"position": "1-1-1-0-0-1-1-4-0-1-0-2-23-13-S"}, {"rules": "oware-to-10"}]
)
def test_a_board_that_was_set_or_a_short_game_is_practice_even_in_a_task(link):
    assert for_a_task("ladder-3", **link).view["practice"]


def test_a_named_rung_outside_a_task_is_still_practice():
    tab = Tab("oware", nearly_won_in("oware", "ladder-3", origin="practice"))

    assert tab.open("ladder-3").play("F").view["ending"]["won"]
    assert done(tab) == []


def test_a_tasks_game_is_still_the_tasks_when_it_is_carried_out_of_a_frame():
    framed = for_a_task("ladder-3")
    framed.play(legal_moves(framed.view)[0])
    tab = finish(Tab("oware").open(**framed.view["carry"]), "ladder-9")

    assert ("beat:oware:ladder-3" in done(tab), tab.view["ending"]["onward"]) == (True, "task")
