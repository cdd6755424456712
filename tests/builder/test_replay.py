import json
from pathlib import Path

import pytest

from site_src.builder.cli import main

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def file_of(tmp_path):
    def write(text):
        (tmp_path / "games.txt").write_text(text, encoding="utf-8")
        return str(tmp_path / "games.txt")

    return write


def test_replay_prints_each_games_rules_moves_position_and_result(capsys):
    main(["replay", str(SAMPLES / "club-night.ogn")])
    first, second = capsys.readouterr().out.split("Game 2\n")
    assert first.splitlines() == [
        "Game 1",
        '  players:  Zoë "Z" - Kofi',
        "  rules:    oware",
        "  moves:    D f E c F a B b F f A d F c C a E a F e D",
        "  position: 2-3-1-0-2-2-0-0-2-3-0-1-25-7-N",
        "  result:   25-7 (player 1 wins, majority)",
    ]
    assert "  result:   * (not finished)" in second


def test_a_bad_game_fails_the_command_with_its_cause_and_the_others_still_print(file_of, capsys):
    with pytest.raises(SystemExit, match=r"game 1: line 1: move 3, '2\. F', is illegal: that pit"):
        main(["replay", file_of("1. F f 2. F\n1. B e")])
    assert "Game 2\n  rules:    oware\n  moves:    B e\n" in capsys.readouterr().out


def test_rules_can_be_given_for_a_game_that_names_none(file_of, capsys):
    main(["replay", "--rules", "nam-nam", file_of("F")])
    assert "rules:    nam-nam" in capsys.readouterr().out


def test_a_name_cannot_steer_the_terminal(file_of, capsys):
    main(["replay", file_of('[South "\x1bcAma\a"] 1. F f 2. B e')])
    assert r"players:  \x1bcAma\x07 - ?" in capsys.readouterr().out


def test_a_missing_or_oversized_file_is_one_clear_line(file_of, tmp_path):
    with pytest.raises(SystemExit, match="No such file"):
        main(["replay", str(tmp_path / "gone.ogn")])
    with pytest.raises(SystemExit, match="larger than 1,000,000 bytes"):
        main(["replay", file_of(" " * 1_000_001)])


OPEN_MILL = '[Rules "three-mens-morris"] [Black "Kofi"] a1 d4 d1 g7 (g1) g1'


def test_review_names_each_mistake_with_a_better_move(file_of, capsys):
    main(["replay", "--review", file_of(OPEN_MILL)])
    assert "  blunder:  move 4, g7, by Kofi; better was g1\n" in capsys.readouterr().out


def test_json_holds_the_games_their_variations_their_mistakes_and_the_faults(file_of, capsys):
    with pytest.raises(SystemExit, match="game 2: line 2"):
        main(["replay", "--json", "--review", file_of(f"{OPEN_MILL}\n1. F F")])
    printed = json.loads(capsys.readouterr().out)
    (game,), (fault,) = printed["games"], printed["faults"]
    assert (game["moves"][-1], game["winner"], game["ending"]) == ("g1", 1, "three_in_a_row")
    assert game["nodes"][-1] == {"parent": 3, "move": "g1", "comment": ""}
    assert (4, "g1") in [(each["number"], each["better"]) for each in game["mistakes"]]
    assert (fault["game"], fault["code"], fault["number"]) == (2, "illegal_move", 2)


def test_what_was_left_out_of_a_game_is_printed_with_it(file_of, capsys):
    main(["replay", file_of("1. d6 d2 (1... d6)")])
    assert "left out from '1... d6' on: that point is taken" in capsys.readouterr().out
