"""Hears from witness.js of every change to anyone's saves, and asks what gave the right to it."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from py_engine.progress.code import awards_in
from py_engine.progress.code_alphabet import BadCode
from py_engine.rule_sets import RULE_SETS
from py_engine.saves.formats import SavedMatch
from tools.monkey.faults import Lost, Unearned
from tools.monkey.games import replayed
from tools.monkey.merits import Merits, ladder_award

FINISHED_MATCHES_KEPT = 20

Report = dict[str, Any]

# What a press allows once, by its dialog and its action.
_LEAVES = {
    ("", "undo"): "undo",
    ("more", "undo-ending"): "undo",
    ("throw-away", "yes"): "throw away",
    ("throw-study-away", "yes"): "throw a study away",
}
_AGREEMENTS = {("code", "confirm"), ("code-link", "add-code"), ("restore", "yes")}


class Ledger:
    def __init__(self) -> None:
        self.gains: Counter[str] = Counter()  # the records that were judged, by kind
        self._merits: defaultdict[str, Merits] = defaultdict(Merits)
        self._saves: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        self._brought: set[str] = set()  # matches that came half played, in a link
        self._leaves: Counter[tuple[str, str]] = Counter()
        self._offered: set[str] = set()  # the keys in the codes and files of this visit
        self._agreed: set[str] = set()  # the players who said yes to one
        self._is_new_visit = False

    def begin_visit(self) -> None:
        self._is_new_visit = True

    def hear(self, report: Report) -> None:
        # The page that is being left may still store what a press there allowed.
        if self._is_new_visit and report["kind"] != "write":
            self._is_new_visit = False
            for allowed in (self._leaves, self._offered, self._agreed):
                allowed.clear()
        {"press": self._press, "ask": self._ask, "write": self._write}[report["kind"]](report)

    def check_code(self, player: str, code: str) -> None:
        """A code that is shown holds only what its player has earned."""
        for award in awards_in(code):
            if not self._merits[player].deserves(award):
                raise Unearned(f"the code of {player}, {code}, holds {award}")

    def check_storage(self, paths: Collection[str]) -> None:
        """Nothing has gone by a way that the witness cannot see. A guest's is not for keeps."""
        for player, saves in self._saves.items():
            for key in () if player.startswith("guest") else saves:
                if f"seeds-and-stones/{player}/saves/{key}" not in paths:
                    raise Lost(f"{key} of {player} has gone")

    def _press(self, report: Report) -> None:
        player, press = report.get("player", ""), (report["dialog"], report["action"])
        if press in _LEAVES:
            self._leaves[player, _LEAVES[press]] += 1
        elif press in _AGREEMENTS:
            self._agreed.add(player)
        elif press == ("", "unlock"):
            whom, game_name, rungs = report["chosen"]
            opened = ladder_award("opened", game_name, f"ladder-{rungs}")
            self._leaves[whom, f"award:{opened}"] += 1
            self._leaves[whom, "shut"] += 1

    def _ask(self, report: Report) -> None:
        if report["op"] == "attempt":
            moves = [*report["moves"], report["move"]]
            self._merits[report["player"]].note_attempt(report["exercise"], moves)
        elif report["op"] == "enter_code":
            with suppress(BadCode):
                self._offered.update(f"award:{award}" for award in awards_in(report["text"]))
        else:
            with suppress(ValueError, KeyError, TypeError):
                keys = json.loads(report["data"].encode("latin-1"))["saves"]
                self._offered.update(key.partition("~")[0] for key in keys)

    def _write(self, report: Report) -> None:
        owner, key = report["owner"], report["key"]
        before, after = (json.loads(report[when] or "null") for when in ("before", "after"))
        if after is None:
            self._check_removal(owner, key, before, report["during"])
            self._saves[owner].pop(key, None)
        elif not key.startswith("study-card:"):
            self._check_record(owner, key, before, after, report.get("player"))
            self._saves[owner][key] = after

    def _check_record(
        self, owner: str, key: str, before: Any, after: Any, player: str | None
    ) -> None:
        kind, _, name = key.partition(":")
        merits = self._merits[owner]
        is_given = self._may(owner, key) or (
            owner in self._agreed and key.partition("~")[0] in self._offered
        )
        if not before:
            self.gains[name.partition(":")[0] if kind == "award" else kind] += 1
        if kind == "match":
            if owner != player:
                raise Lost(f"a game of {player} was stored for {owner}")
            self._check_match(owner, before, after, is_given)
        elif kind == "award" and is_given:
            merits.grant([name])
        elif kind == "award" and not merits.deserves(name):
            raise Unearned(f"{owner} was given {name}")
        elif kind == "result" and is_given:
            played = f"played:{RULE_SETS[after['rules']].game}"
            merits.grant([] if "stopped_in" in after else [played])
        elif kind == "result" and not merits.has_reached(name, after):
            raise Unearned(f"{owner} was given {key}, {after}")

    def _check_match(
        self, owner: str, before: SavedMatch | None, after: SavedMatch, is_given: bool
    ) -> None:
        had, has = before["moves"].split() if before else [], after["moves"].split()
        is_undo = has == had[: len(has)] and len(had) - len(has) <= 2
        if has[: len(had)] != had and not (is_undo and self._uses(owner, "undo")):
            raise Lost(f"a game of {owner} had {had}, and now has {has}")
        # The computer may open, and then the person's first move stores the game.
        if not before and len(has) > 2 and not is_given:
            self._brought.add(after["id"])
        if after["id"] in self._brought:
            replayed(after)
        else:
            self._merits[owner].note_match(after)

    def _check_removal(self, owner: str, key: str, before: Any, during: Report | None) -> None:
        kind = key.partition(":")[0]
        if during and _ends_player(owner, during):
            return
        if kind == "match":
            is_allowed = self._is_pruned(owner, before) or self._uses(owner, "throw away")
        elif kind == "study-card":
            is_allowed = not before["isChanged"] or self._uses(owner, "throw a study away")
        elif kind == "result":
            is_allowed = "stopped_in" in before
        else:
            is_allowed = key.startswith("award:opened:") and self._may(owner, "shut")
        if not is_allowed:
            raise Lost(f"{key} of {owner} was removed: {before}")

    def _is_pruned(self, owner: str, match: SavedMatch) -> bool:
        matches = (each for key, each in self._saves[owner].items() if key.startswith("match:"))
        return _is_done(match) and sum(map(_is_done, matches)) > FINISHED_MATCHES_KEPT

    def _may(self, player: str, leave: str) -> bool:
        """A grown-up acts for one player, or for all."""
        return bool(self._leaves[player, leave] or self._leaves["", leave])

    def _uses(self, player: str, leave: str) -> bool:
        self._leaves[player, leave] -= 1
        return self._leaves[player, leave] >= 0


def _is_done(match: SavedMatch) -> bool:
    return match["over"] or not match["moves"]


def _ends_player(owner: str, press: Report) -> bool:
    if press.get("action") == "erase":
        return press["chosen"] in ([""], [owner])
    return owner.startswith("guest") and press["dialog"] in ("picker", "profile")
