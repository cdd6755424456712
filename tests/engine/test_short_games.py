"""Three Men's Morris and Oware to 10. What every rule set shares is tested with the others."""

from functools import cache

import pytest

from py_engine import Game, IllegalMove, InvalidPosition, choose_move
from py_engine.coach.careful import danger_of
from py_engine.coach.look_back import look_back
from py_engine.coach.reasons import why
from py_engine.coach.recap import recap_of
from py_engine.files import read_games, write_game
from py_engine.opponents.master import analyse
from py_engine.opponents.model import WIN
from tests.engine.referee import drain
from tools.yardsticks import play_out

THREE, TEN = "three-mens-morris", "oware-to-10"


@cache
def solution():
    """By the public rules alone: each position that play can reach, with the positions after its
    moves; and, unless it is drawn, the winner and the turns that best play takes."""
    states, following, results = [Game.start(THREE).state], {}, {}
    seen = {states[0]}
    for state in states:
        if outcome := state.outcome():
            results[state] = outcome.winner, 0
            continue
        following[state] = {m: state.play(m)._replace(quiet=0) for m in state.legal_moves()}
        states += (fresh := [after for after in following[state].values() if after not in seen])
        seen.update(fresh)
    turns, found = 0, True
    while found:
        turns, found = turns + 1, {}
        for state in following.keys() - results.keys():
            winners = {results.get(after, [None])[0] for after in following[state].values()}
            if state.turn in winners or winners == {3 - state.turn}:
                found[state] = state.turn if state.turn in winners else 3 - state.turn, turns
        results |= found
    return following, results


def score_of(game):
    return drain(analyse(game, 1))[0].score


def test_the_centre_wins_on_the_ninth_turn_a_corner_draws_and_a_side_loses():
    following, results = solution()
    opening = Game.start(THREE).state
    winners = {move: results.get(after, [None])[0] for move, after in following[opening].items()}

    assert results[opening] == (1, 9)
    assert winners == {
        "d4": 1,
        **dict.fromkeys(["a1", "a7", "g1", "g7"]),
        **dict.fromkeys(["a4", "d1", "d7", "g4"], 2),
    }


def test_master_wins_soonest_holds_every_draw_and_loses_latest_from_every_position():
    following, results = solution()
    assert len(following) > 4000
    for state, afters in following.items():
        winner, turns = results.get(state, (None, None))
        found = drain(analyse(Game(state), 1))[0]

        assert results.get(afters[found.move]) == (winner and (winner, turns - 1)), state.text
        assert found.score == ((WIN - turns) * (1 if turns % 2 else -1) if winner else 0)


def test_no_game_of_three_mens_morris_ends_with_a_player_blocked():
    endings = {state.outcome().reason for state, (_, turns) in solution()[1].items() if not turns}

    assert endings == {"three_in_a_row"}


@pytest.mark.parametrize("opponent", ["master", "hint"])
def test_perfect_play_wins_when_it_starts_however_it_is_answered(opponent):
    games = [Game.start(THREE)]
    for game in games:
        after = game.play(choose_move(game, opponent, seed=len(games)))
        assert after.turns_played <= 9
        assert not after.outcome or after.outcome.winner == 1
        games += map(after.play, after.legal_moves())


def test_master_knows_that_a_win_must_come_within_the_quiet_limit():
    state = next(s for s, won in solution()[1].items() if won == (s.turn, 3) and s.hands == (0, 0))

    assert [score_of(Game(state._replace(quiet=quiet))) for quiet in (37, 38)] == [WIN - 3, 0]


def test_master_saves_a_lost_game_by_a_third_repetition():
    following, results = solution()

    def shuffles():
        for state in following:
            if state.hands == (0, 0) and results.get(state, [None])[0] == state.turn:
                for first, after in following[state].items():
                    for second in following.get(after, ()):
                        back = ["-".join(move.split("-")[::-1]) for move in (first, second)]
                        returned = following.get(following[after][second], {}).get(back[0])
                        lost = results.get(returned, [None])[0] == state.turn
                        if lost and following.get(returned, {}).get(back[1]) == state:
                            yield state.text, [first, second, *back]

    start, shuffle = next(shuffles())
    game = Game.replay(THREE, start, (shuffle * 2)[:7])

    assert score_of(Game.start(THREE, game.position)) < 0
    assert score_of(game) == 0
    assert play_out(game, "master", "master", seed=1).outcome.winner is None


def test_a_move_that_names_a_capture_is_refused():
    with pytest.raises(IllegalMove, match="nothing is captured"):
        Game.replay(THREE, None, ["a1", "a4", "d4", "d1", "g7xa4"])


@pytest.mark.parametrize("position", ["a1d4g7/a4/0/2/1", "a4/a7d7g7/2/0/1"])
def test_a_start_that_holds_three_in_a_row_is_invalid(position):
    with pytest.raises(InvalidPosition, match="three in a row"):
        Game.start(THREE, position)


def test_the_coach_and_thinking_see_a_line_as_they_would_a_capture():
    game = Game.replay(THREE, None, ["a1", "d7", "d4"])
    unwarned = [move for move in game.legal_moves() if not danger_of(game, move)]

    assert unwarned == ["g7"] == [choose_move(game, "thinking")]
    assert why(game, "g7") == {"code": "blocks", "count": 0, "shapes": [["a1", "d4", "g7"]]}
    assert why(game.play("g1"), "g7")["shapes"] == [["a1", "d4", "g7"]]


def test_the_recap_counts_blocks_and_look_back_finds_the_slips():
    game = Game.replay(THREE, None, ["a1", "d4", "d1", "g1", "g4", "a7"])
    report = drain(look_back(game))[0]
    slips = {each["kind"]: each for each in report["moments"] if each["challenge"]}

    assert [side["blocks"] for side in recap_of(game)["sides"]] == [0, 1]
    assert (slips["missed"]["number"], slips["missed"]["challenge"]["better"]["point"]) == (1, "d4")
    assert slips["turned"]["number"] == 3  # from a draw to a loss
    assert report["praise"][1] == {"side": 2, "code": "mills", "count": 1}


@pytest.mark.parametrize("opponent", ["thinking", "ladder-10", "hint"])
def test_an_opponent_takes_the_tenth_seed_though_more_could_wait(opponent):
    game = Game.start(TEN, "4-4-4-4-4-1-1-4-4-1-0-0-8-9-S")

    assert game.play(choose_move(game, opponent, seed=1)).outcome == (1, "majority")


@pytest.mark.parametrize(("rules", "start"), [(THREE, None), (THREE, "a1/d4/2/2/2"), (TEN, None)])
def test_a_game_file_is_read_back_as_the_same_game(rules, start):
    game = play_out(Game.start(rules, start), "careful", "random", seed=1)

    (read,) = read_games(write_game(game).encode(), game.rules.game)

    assert (read.game, read.other_result, read.left_out) == (game, "", 0)
