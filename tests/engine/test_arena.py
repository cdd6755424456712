"""The arena: its pairing, its report, its log, and the peers' two dialects."""

import json
import shlex
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from py_engine import Game
from tools import arena
from tools.arena_mcts import Mcts
from tools.arena_peers import Pipe, Silence
from tools.arena_players import Named
from tools.arena_results import interval

MOCK = Path(__file__).with_name("mock_peer.py")


def games_in(log):
    return [json.loads(line) for line in log.read_text().splitlines()[1:]]


def meet_peer(folder, rules, *fault):
    peer = shlex.join([sys.executable, str(MOCK), rules, str(folder / "heard"), *fault])
    log = folder / "log"
    status = arena.main(
        [rules, "random", "--peer", peer, "--seconds=7", "--games=2", f"--log={log}"]
    )
    return status, (folder / "heard").read_text().splitlines(), games_in(log)


def test_each_opening_is_played_from_both_sides_and_scored_by_our_rules(tmp_path, capsys):
    arena.main(["oware", "master:50", "random", "--games=4", f"--log={tmp_path / 'log'}"])

    games = games_in(tmp_path / "log")
    openings = [game["moves"].split()[:4] for game in games]
    assert [game["side"] for game in games] == [1, 2, 1, 2]
    assert openings[0] == openings[1] != openings[2] == openings[3]
    for game in games:
        assert Game.replay("oware", None, game["moves"].split()).outcome.winner == game["side"]
    assert "won 4, drew 0, lost 0: score 100.0% (95% interval 51% to" in capsys.readouterr().out


def test_the_interval_is_wilsons():
    assert interval([1] * 30 + [0] * 30) == pytest.approx((0.3773, 0.6227), abs=1e-4)
    assert interval([0] * 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_run_cut_short_resumes_to_the_same_games(tmp_path, capsys):
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    match = ["oware", "beginner", "random", "--games=6"]
    arena.main([*match, f"--log={whole}"])
    cut.write_bytes(whole.read_bytes()[:-20])
    capsys.readouterr()

    arena.main([*match, f"--log={cut}"])

    assert games_in(cut)[:-1] == games_in(whole)[:-1]
    assert games_in(cut)[-1]["moves"] == games_in(whole)[-1]["moves"]
    assert capsys.readouterr().out.count("seed ") == 1


def test_both_sides_mean_times_cover_the_games_of_earlier_runs(tmp_path, capsys, monkeypatch):
    match = ["oware", "random", "random", f"--log={tmp_path / 'log'}"]
    monkeypatch.setattr(arena, "perf_counter", count(step=3).__next__)
    arena.main([*match, "--games=2"])
    capsys.readouterr()

    arena.main([*match, "--games=2"])

    assert "where there was a choice: random 3.00, random 3.00" in capsys.readouterr().out


def test_a_peer_that_could_not_open_its_book_is_not_played(tmp_path, capsys):
    peer = shlex.join([sys.executable, str(MOCK), "oware", str(tmp_path / "heard"), "bookless"])

    assert arena.main(["oware", "random", "--peer", peer, "--seconds=1"]) == 1
    assert "no option named OwnBook" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"rules": "morris"}\n', "another match"), ("my notes", "not an arena log")],
)
def test_a_file_that_is_not_this_match_is_left_alone(tmp_path, capsys, text, cause):
    (log := tmp_path / "log").write_text(text)

    assert arena.main(["oware", "random", "random", f"--log={log}"]) == 1
    assert cause in capsys.readouterr().err
    assert log.read_text() == text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["oware", "nobody", "random"], "no player is named 'nobody'"),
        (["oware", "master:lots", "random"], "number of nodes"),
        (["oware", "random", "master@no-such-commit"], "git has no engine at"),
        (["morabaraba", "random", "mcts"], "OpenSpiel does not play morabaraba"),
        (["oware", "random", "--peer=./no-such-engine", "--seconds=1"], "cannot start the peer"),
    ],
)
def test_a_player_that_cannot_be_seated_is_named(capsys, arguments, cause):
    assert arena.main(arguments) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("fault", [(), ("claims",)])
def test_sanmill_takes_in_a_move_of_its_own_and_plays_on_until_we_say(tmp_path, fault):
    status, heard, games = meet_peer(tmp_path, "morris", *fault)

    assert status == 0
    for setting in ("SkillLevel value 30", "MoveTime value 7", "DrawOnHumanExperience value false"):
        assert f"setoption name {setting}" in heard
    assert any(" x" in line for line in heard)
    assert any(
        "x" in move for game in games for move in game["moves"].split()[2 - game["side"] :: 2]
    )
    assert all(Game.replay("morris", None, game["moves"].split()).outcome for game in games)


def test_aalina_is_told_its_side_and_the_whole_game(tmp_path):
    status, heard, games = meet_peer(tmp_path, "oware")

    assert status == 0
    assert {f"setoption name {name} value true" for name in ("OwnBook", "UseLeaves")} <= set(heard)
    assert [line.split()[-1] for line in heard if "EngineTurn" in line] == ["north", "south"]
    moves = games[0]["moves"].replace(" ", "")
    assert heard[heard.index(f"position startpos moves {moves[:7]}") + 1] == "go movetime 7000"


@pytest.mark.parametrize(("fault", "cause"), [("exits", "exited"), ("errs", "'z', which is not")])
def test_a_peer_that_fails_stops_the_match_and_forfeits_nothing(tmp_path, capsys, fault, cause):
    status, _, games = meet_peer(tmp_path, "oware", fault)

    assert (status, games) == (1, [])
    assert cause in capsys.readouterr().err


def test_a_silent_peer_is_given_up():
    deaf = shlex.join([sys.executable, "-c", "input()"])

    with closing(Pipe(deaf, patience=0.05)) as pipe, pytest.raises(Silence):
        pipe.expect("uciok")


@pytest.mark.parametrize("rules", ["morris", "oware"])
def test_open_spiels_bot_beats_random_play(rules):
    pytest.importorskip("pyspiel", reason="open_spiel has no wheel for this platform")
    bot = Mcts(rules, seconds=lambda game: 0)

    assert arena.play(Game.start(rules), bot, Named("random"), seed=1, side=2).points == 1
