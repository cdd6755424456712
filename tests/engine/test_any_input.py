"""Whatever a file, a link or a save holds, its reader succeeds or raises its own error."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_engine import RULE_SETS, Game
from py_engine.files import BadGameFile, read_games, write_game
from py_engine.rule_sets import GAMES
from tests.engine.browser_tab import Tab, saved_match
from tests.engine.strategies import repeatable, whole_games

SAMPLES = Path(__file__).parents[1] / "samples"
SCRAPS = [
    *'{}()[]"\\;#%*.,/-x \n\r\0Ff19',
    *["d6", "xa1", "1-0", "stop", "1.", "٣", "–", "\ufeff", "null", "[FEN ", "9" * 5000],
]

thorough = settings(repeatable, max_examples=150)


@st.composite
def damaged(draw, *texts):
    """One of the texts, with a few stretches cut out or written over."""
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 3) | st.integers(0, len(text)))
        text = text[:start] + draw(st.sampled_from(SCRAPS) | st.text(max_size=3)) + text[end:]
    return text


def damaged_files(*names):
    texts = damaged(*((SAMPLES / name).read_text(encoding="utf-8") for name in names))
    encodings = st.sampled_from(["utf-8", "utf-16", "cp1252"])
    return st.builds(str.encode, texts, encodings, st.just("replace")) | st.binary(max_size=40)


@pytest.mark.parametrize("rules", RULE_SETS)
@settings(repeatable, max_examples=8)
@given(st.data())
def test_every_game_is_read_back_as_it_was_written(rules, data):
    game = data.draw(st.sampled_from(data.draw(whole_games(rules)).history()[::-1]))
    name = data.draw(st.text(st.sampled_from('é\\"[]{(;#”b'), min_size=1))
    (record,) = read_games(write_game(game, (name, "F f")).encode())
    assert (record.game, record.other_result) == (game, "")
    assert record.entry.players == (name, "F f")


@thorough
@given(damaged_files("club-night.ogn", "morris.pgn"), st.sampled_from([None, *RULE_SETS]))
def test_a_game_file_gives_legal_games_or_its_own_error(data, usual):
    try:
        games = [record.game for record in read_games(data, usual)]
    except BadGameFile as error:
        assert error.reason == error.fault["code"]
    else:
        assert games
        assert games == [Game.replay(g.rules.name, g.start_position, g.moves) for g in games]


@thorough
@given(
    st.sampled_from(GAMES),
    st.sampled_from(["opponent", "rules", "side", "position", "moves", "by", "id", "carry"]),
    damaged(
        "d6,d2,a1xd2",
        "F,f,stop",
        "a7d7/a1d1g4/6/6/1",
        "4-" * 12 + "0-0-S",
        "ladder-1",
        "casual.0.7.0.0..1",
    ),
)
def test_any_link_opens_something_and_stores_nothing(game_name, option, value):
    tab = Tab(game_name).open(**{"opponent": "friend", "by": "link", option: value})
    assert tab.screen
    assert tab.storage == {}


@thorough
@given(damaged(saved_match("any", moves="d6 d2 a1")["match:any"]))
def test_a_save_opens_or_is_kept_with_a_notice(text):
    tab = Tab(storage={"match:any": text})
    assert tab.open(match="any").id == "any" or tab.codes in (["damaged_save"], ["newer_save"])
    assert text in tab.storage.values()


@thorough
@given(damaged_files("progress-v1.json"))
def test_a_progress_file_is_restored_or_changes_nothing(data):
    tab = Tab()
    added = tab.restore(data)
    assert bool(added) == (not tab.codes)
    assert len(tab.storage) == (added["total"] if added else 0)
    assert all("version" in json.loads(text) for text in tab.storage.values())
