"""Everything that a task can ask for. pages/task/items.html shows one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from py_engine.match.links import TASK
from py_engine.progress.awards import award_prefix
from py_engine.progress.game_awards import beat, played
from py_engine.progress.ladders import NEXT_RUNG
from site_src.content.cast import CASTS
from site_src.content.cast.character import Character
from site_src.content.games import GAMES, GameInfo
from site_src.content.learn_pages import course_of
from site_src.content.puzzle_sets import sets_of
from site_src.content.trails import lesson_stop, set_stop


@dataclass(frozen=True)
class Item:
    award: str
    game: GameInfo
    kind: Literal["lesson", "set", "played", "beat"]
    address: str  # where it is done, from the site's root
    title: str = ""  # of a lesson or a set
    icon: str = "play"
    number: int = 1  # among the sets of its theme
    idea: str | None = None  # the award of the lesson that teaches it
    character: Character | None = None  # who is to be beaten


def _items_of(game: GameInfo) -> Iterator[Item]:
    learn, table = f"{game.name}/learn.html#", f"{game.name}/index.html#from={TASK}&opponent="
    lesson_award, set_award = award_prefix("lesson", game.name), award_prefix("set", game.name)
    for lesson in course_of(game.name).lessons:
        award, address = lesson_award + lesson.name, learn + lesson_stop(lesson)["address"]
        yield Item(award, game, "lesson", address, lesson.title, lesson.icon, idea=award)
    for each in sets_of(game.name):
        award, address = set_award + each.name, learn + set_stop(each)["address"]
        idea = lesson_award + each.lesson
        yield Item(award, game, "set", address, each.title, each.icon, each.number, idea)
    yield Item(played(game.name), game, "played", table + NEXT_RUNG)
    for character in CASTS[game.name]:
        rung = character.opponent
        yield Item(beat(game.name, rung), game, "beat", table + rung, character=character)


ITEMS = {item.award: item for game in GAMES for item in _items_of(game)}
