"""Which unfinished match each address resumes."""

from py_engine.match.links import NAMING_OPTIONS, key_of
from py_engine.match.storing import unfinished
from py_engine.opponents.roster import FRIEND
from py_engine.saves.formats import SavedMatch
from py_engine.saves.records import Saves

_PLAY = key_of({})
_TWO_PLAYERS = key_of({"opponent": FRIEND})


def resumable(saves: Saves, game_name: str) -> dict[str, str]:
    """By link key. A game that counts comes before practice, then a link's own, then the latest."""
    claims = [
        (saved["origin"] == "practice", key != saved["link"], age, key, saved["id"])
        for age, saved in enumerate(unfinished(saves, game_name))
        for key in _keys_that_find(saved)
    ]
    return {key: match_id for *_, key, match_id in sorted(claims, reverse=True)}


def _keys_that_find(saved: SavedMatch) -> set[str]:
    """The link that started it; and Play finds a computer's game, and Two players a friend's."""
    own = saved["link"]
    names = {option.partition("=")[0] for option in own.split("&")}
    keys = {own} if names <= set(NAMING_OPTIONS) else set()
    if saved["opponent"] != FRIEND:
        return keys | {_PLAY}
    if "opponent" in names:
        return keys
    return {_TWO_PLAYERS} if saved["origin"] == "casual" else set()
