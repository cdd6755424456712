"""What the monkey types and opens: things of its own making, and whatever the site has given it."""

import json
from random import Random

from py_engine import Game
from py_engine.progress.code import code_of
from py_engine.rule_sets import RULE_SETS, rule_sets_of
from site_src.content.task_items import ITEMS
from tools.monkey.merits import RUNGS, ladder_award

NAMES = ["Ama", "Kofi", "Zoë", "Owusu, Ama", "<b>Ben", "=1+1", "علي"]
JUNK = ["", " ", "0", "3", "-1", "99", "{a} (b", "<img src=x>", "%", "é" * 300, *NAMES]
SPOILED = 0.15  # the share of texts and files that are cut short, or are junk


class Pocket:
    def __init__(self, chance: Random, site: str) -> None:
        self.codes: list[str] = []
        self.links: list[str] = []
        self.files: list[tuple[str, str]] = []
        self._chance, self._site = chance, site

    def text_for(self, screen: str, game_name: str) -> str:
        chance = self._chance
        if screen == "dialog: code":
            return self._perhaps_spoiled(self.code())
        if screen == "dialog: opener":
            texts = [" ".join(self.game(chance.choice(rule_sets_of(game_name))).moves)] * 3
            return self._perhaps_spoiled(chance.choice(texts + self.links[-2:]))
        if screen == "dialog: task":
            return self._perhaps_spoiled(f"{self._site}task.html#{self.task()}")
        return self._class_list() if screen == "class page" else chance.choice(JUNK)

    def file_for(self, screen: str) -> tuple[str, str]:
        """Mostly one of the right kind, which may be another player's."""
        chance = self._chance
        if screen == "class page":
            made = "class.csv", self._class_list()
        elif screen == "dialog: progress-file":
            saves = {f"award:{award}": {"version": 1} for award in self._awards()}
            file = {"format": "seeds-and-stones", "version": 1, "saves": saves}
            made = "progress.json", json.dumps(file)
        else:
            game = self.game(chance.choice([*RULE_SETS]))
            made = "game.pgn", f'[Variant "{game.rules.name}"]\n{{Notes}} {" ".join(game.moves)}'
        own = made[0], self._perhaps_spoiled(made[1])
        fitting = [file for file in self.files if file[0][-4:] == made[0][-4:]]
        return chance.choice([own, *fitting[-2:], *self.files[-1:]])

    def code(self) -> str:
        return self._chance.choice([code_of(self._awards()) or "", *self.codes[-1:]])

    def task(self) -> str:
        games = [award for award in ITEMS if award.startswith("played") or award.endswith("r-2")]
        extra, *things = self._chance.sample([*ITEMS], 3) + self._chance.sample(games, 1)
        self._chance.shuffle(things)
        return f"do={','.join(things)}&extra={extra}&title=Week%20{self._chance.randrange(9)}"

    def game(self, rules: str, turns: int = 12) -> Game:
        game = Game.start(rules)
        while not game.outcome and game.turns_played < turns:
            game = game.play(self._chance.choice(game.legal_moves()))
        return game

    def _awards(self) -> list[str]:
        game_name = self._chance.choice([*RULE_SETS.values()]).game
        stars = [ladder_award("star", game_name, rung) for rung in RUNGS]
        return self._chance.sample([*ITEMS], 2) + stars[: self._chance.randrange(3)]

    def _class_list(self) -> str:
        names = self._chance.sample(NAMES, 3)
        return "\n".join(f"{name}\t{self._perhaps_spoiled(self.code())}" for name in names)

    def _perhaps_spoiled(self, text: str) -> str:
        chance = self._chance
        if chance.random() > SPOILED:
            return text
        return chance.choice([text[: chance.randrange(len(text) + 1)], chance.choice(JUNK)])
