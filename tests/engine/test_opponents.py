import pytest

from py_engine import OPPONENTS, RULE_SETS, Game, GameError, choose_move, think
from py_engine.opponents.master import mill, sowing
from py_engine.opponents.roster import opponents_in
from py_engine.rule_sets import GAMES
from tools.yardsticks import captures, play_out, safe_moves, step_of

SEEDS = range(12)
STRONG = ["thinking", "master", "hint", "ladder-10"]


@pytest.fixture(autouse=True)
def _quick_master(monkeypatch):
    for family in (mill, sowing):
        monkeypatch.setattr(family, "BUDGET", 12_000)


def positions(rules, games=4):
    for seed in range(games):
        yield from play_out(Game.start(rules), "beginner", "careful", seed).history()[:-1]


def choices(game, opponent, seeds=SEEDS):
    return {choose_move(game, opponent, seed) for seed in seeds}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_opponent_plays_a_legal_move_at_every_stage(rules):
    stages = list(positions(rules, games=1))
    for game in stages[:: len(stages) // 3] + stages[-1:]:
        for opponent in opponents_in(game.rules.game):
            assert choose_move(game, opponent) in game.legal_moves()


def test_the_public_list_has_every_game_s_opponents():
    assert set(OPPONENTS) == {opponent for game in GAMES for opponent in opponents_in(game)}


@pytest.mark.parametrize("opponent", opponents_in("morabaraba"))
def test_a_seed_repeats_a_move_and_other_seeds_vary_it(opponent):
    game = Game.start("morabaraba")

    assert choose_move(game, opponent, seed=7) == choose_move(game, opponent, seed=7)
    assert len(choices(game, opponent, range(4))) > 1


def test_one_seed_for_a_whole_game_does_not_pick_the_same_way_each_turn():
    game = play_out(Game.start("oware"), "relaxed", "relaxed", seed=7)

    assert len(set(game.moves)) == 12


@pytest.mark.parametrize("name", ["ladder-0", "ladder-11", "Thinking", "", None])
def test_an_unknown_opponent_is_refused_by_name(name):
    with pytest.raises(GameError, match=f"no opponent is named {name!r}"):
        think(Game.start("oware"), name)


def test_a_finished_game_has_no_move_to_choose():
    with pytest.raises(GameError, match="the game is over"):
        choose_move(Game.start("oware").stop_and_count(), "relaxed")


def test_the_choice_can_be_narrowed_but_not_to_nothing():
    game = Game.start("morris", "a1a4/d2f2/7/7/1")

    assert choose_move(game, "hint", among=["c3", "g7", "a1"]) in ("c3", "g7")
    with pytest.raises(GameError, match="no legal move among"):
        choose_move(game, "hint", among=["a1"])


@pytest.mark.parametrize("rules", GAMES)
def test_relaxed_takes_some_captures_and_misses_most(rules):
    chances = [game for game in positions(rules, games=12) if captures(game)]

    taken = sum(choose_move(game, "relaxed", seed=1) in captures(game) for game in chances)

    assert 0.2 < taken / len(chances) < (0.6 if rules == "oware" else 0.5)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_thinking_captures_when_it_can_and_otherwise_leaves_no_capture_it_could_stop(rules):
    captured = defended = 0
    is_short = rules in ("nam-nam", "oware-to-10", "three-mens-morris")
    for game in positions(rules, games=16 if is_short else 4):
        move = choose_move(game, "thinking", seed=1)
        endings = {game.play(each).outcome for each in game.legal_moves()}
        if endings - {None, (game.turn, "three_in_a_row")}:
            continue  # winning, or not losing, comes before all else
        if captures(game):
            assert move in captures(game)
            captured += 1
        elif 0 < len(safe_moves(game)) < len(game.legal_moves()):
            assert move in safe_moves(game)
            defended += 1

    assert min(captured, defended) >= 10


def test_thinking_lets_a_child_set_up_two_mills_at_once():
    # a7 would threaten both a4 and d7, and Thinking does not look so far.
    game = Game.start("morris", "a1g7/g1/7/8/2")

    assert choices(game, "thinking") - {"a7", "a4", "d7"}


@pytest.mark.parametrize("rules", GAMES)
def test_thinking_can_be_beaten_by_looking_a_little_further(rules):
    games = [play_out(Game.start(rules), "thinking", "ladder-10", seed) for seed in range(4)]

    assert any(game.outcome.winner == 2 for game in games)


@pytest.mark.parametrize("opponent", STRONG)
@pytest.mark.parametrize(
    ("rules", "position", "winning_step"),
    [
        ("morris", "a1a4d7f4/c3e4g1/0/0/1", "d7-a7"),
        ("morris", "a4d2d7f4/a1d1g1g4/0/0/1", "d7-g7"),
        ("oware", "1-1-1-0-0-1-1-4-0-0-0-3-23-13-S", "F"),
    ],
)
def test_a_win_is_taken_at_once(opponent, rules, position, winning_step):
    assert set(map(step_of, choices(Game.start(rules, position), opponent))) == {winning_step}


@pytest.mark.parametrize("rules", ["morabaraba", "morris", "morris-no-flying"])
def test_the_hint_finishes_a_won_ending_without_wandering(rules):
    game = Game.start(rules, "a1a4a7b6d2d6f6/c3e4g1g7/0/0/1")

    finished = play_out(game, "hint", "thinking", seed=1)

    assert finished.outcome.winner == 1
    assert finished.turns_played < 20


def test_a_leader_captures_on_the_last_turn_before_the_no_capture_draw():
    start, shuffle = "b2c3f6g4/a1a7b4c5g1/0/0/1", ["b2-d2", "c5-d5", "d2-b2", "d5-c5"]
    game = Game.replay("morabaraba", start, (shuffle * 10)[:39])

    assert {step_of(move) for move in choices(game, "hint", range(2))} == {"b4-a4"}


def test_a_lost_game_of_morris_is_saved_by_a_third_repetition():
    start, shuffle = "a1a4a7b6d6f6g4/b2c3e5f2/0/0/1", ["g4-g1", "e5-d5", "g1-g4", "d5-e5"]
    game = Game.replay("morris", start, (shuffle * 2)[:7])

    assert choose_move(Game.start("morris", game.position), "hint", seed=1) != "d5-e5"
    assert choose_move(game, "hint", seed=1) == "d5-e5"
