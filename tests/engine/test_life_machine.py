"""Two tabs and two players do anything, in any order, and nothing is lost, doubled or crossed.

For a long run: SEEDS_STEPS=1000000 .venv/bin/pytest tests/engine/test_life_machine.py -s
"""

import json
import os
from collections import Counter

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from py_engine.opponents import LADDER
from tests.engine.browser_tab import Tab, legal_moves, nearly_won, saved_match

STEPS = int(os.environ.get("SEEDS_STEPS", "1500"))
PLAYERS = ("ama", "kofi")
LINKS = [
    {},
    {"opponent": "friend"},
    {"opponent": "ladder"},
    {"opponent": "relaxed", "side": "2"},
    {"opponent": "nobody"},
    {"moves": "stop"},
    {"by": "link"},
]

tabs = st.integers(0, 1)
picks = st.integers(0, 30)
done = Counter()


def records(storage, kind):
    prefix = f"{kind}:"
    return {
        key.removeprefix(prefix): json.loads(text)
        for key, text in storage.items()
        if key.startswith(prefix)
    }


def family(match_id):
    return match_id.partition("~")[0]


def nearly_over(player):
    """Games that a move or two ends, so that results and stars come often."""
    oware = {"rules": "oware", "start": "0-0-0-0-1-0-2-0-9-0-1-0-22-13-S", "moves": "E e"}
    return (
        nearly_won(f"{player}-1", "ladder-1")
        | nearly_won(f"{player}-2", "ladder-2", origin="practice")
        | saved_match(f"{player}-3", opponent="relaxed", **oware)
    )


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.storages = {player: nearly_over(player) for player in PLAYERS}
        self.playing = [PLAYERS[0]] * 2
        self.tabs = [Tab("morabaraba", self.storages["ama"]).open() for _ in self.playing]
        # What a person has carried about: links, files and codes, each with what it may bring.
        self.links, self.files, self.codes = list(LINKS), [], []

    def act(self, number, name, action, *, may_drop=None, may_add=(), brings=()):
        """Do something in one tab, and hold it to the promises.

        It may shorten or remove the match `may_drop`, add the awards `may_add`, and store the
        matches and results of the families that it `brings`.
        """
        tab, player = self.tabs[number], self.playing[number]
        before = {each: dict(storage) for each, storage in self.storages.items()}
        known = {family(each) for each in records(before[player], "match")}
        action(tab)
        done[name] += 1
        assert not {"damaged_save", "newer_save", "damaged_backup"} & {*tab.codes}

        for other in set(PLAYERS) - {player}:
            assert self.storages[other] == before[other]
        old, new = before[player], self.storages[player]
        self.check_games(old, new, may_drop)
        self.check_awards(tab, old, new, may_add)
        self.check_results(old, new, may_drop)
        touched = {
            family(key.partition(":")[2]) for key in new.keys() - old.keys() if "award:" not in key
        }
        played = {family(tab.id)} if name == "play" and tab.view else set()
        assert touched <= played | set(brings) | (known if name == "answer" else set())

    def check_games(self, old, new, may_drop):
        now = records(new, "match")
        for name, match in records(old, "match").items():
            if match["moves"] and not match["over"] and name != may_drop:
                moves = match["moves"].split()
                assert now[name]["moves"].split()[: len(moves)] == moves

    def check_awards(self, tab, old, new, may_add):
        held, earned = records(old, "award").keys(), records(new, "award").keys()
        assert held <= earned
        for award in earned - held - set(may_add):
            done["stars earned"] += 1
            match = records(new, "match")[tab.id]
            assert (award, match["origin"]) == (f"star:{match['opponent']}", "ladder")
            assert tab.view["ending"]["winner"] == match["side"]

    def check_results(self, old, new, may_drop):
        now = records(new, "result")
        assert all(name == family(name) for name in now)
        for name, result in records(old, "result").items():
            if "stopped_in" not in result:
                assert now[name] == result
            elif result["stopped_in"] != may_drop:
                assert name in now

    def on_match(self, number, name, action, **allowed):
        if self.tabs[number].view:
            self.act(number, name, action, **allowed)

    @rule(number=tabs, pick=picks, game_name=st.sampled_from(["morabaraba", "oware"]))
    def follow_a_link(self, number, pick, game_name):
        link = self.links[-1 - pick % len(self.links)]
        self.tabs[number].game_name = link.get("rules", game_name)
        self.act(number, "open", lambda tab: tab.open(**link))

    @rule(number=tabs, player=st.sampled_from(PLAYERS))
    def switch_player(self, number, player):
        tab = self.tabs[number]
        self.playing[number], tab.storage = player, self.storages[player]
        self.act(number, "switch", lambda tab: tab.open(**tab.link))

    @rule(number=tabs)
    def reload(self, number):
        self.act(number, "reload", Tab.reload)

    @rule(
        number=tabs,
        opponent=st.sampled_from(["friend", "relaxed", "ladder", *LADDER[:2]]),
        side=st.sampled_from([1, 2]),
        practice=st.booleans(),
    )
    def start(self, number, opponent, side, practice):
        self.act(number, "start", lambda tab: tab.start(opponent, side=side, practice=practice))

    @rule(number=tabs, op=st.sampled_from(["play_again", "play_next"]))
    def play_again(self, number, op):
        self.on_match(number, op, lambda tab: tab.again(op))

    @rule(number=tabs, turns=picks)
    def fork(self, number, turns):
        self.on_match(number, "fork", lambda tab: tab.try_again(turns))

    @rule(number=tabs, pick=picks, throw_away=st.booleans())
    def pick_from_the_list(self, number, pick, throw_away):
        if listed := self.tabs[number].ask("list_matches"):
            name = listed[pick % len(listed)]["id"]
            if throw_away:
                self.act(number, "discard", lambda tab: tab.ask("discard", id=name), may_drop=name)
            else:
                self.act(number, "resume", lambda tab: tab.press("resume", id=name))

    @rule(number=tabs, moves=st.lists(picks, min_size=1, max_size=3))
    def move(self, number, moves):
        for pick in moves:
            view = self.tabs[number].view
            if view and view["taps"]:
                # Captures first, since they end these games.
                legal = sorted(legal_moves(view), key=lambda move: "x" not in move)
                chosen = legal[pick // 4 % len(legal)]
                self.act(number, "play", lambda tab, move=chosen: tab.change("play", move))
            elif view:
                self.act(number, "answer", lambda tab: tab.change("answer"))

    @rule(number=tabs)
    def stop(self, number):
        self.on_match(number, "play", lambda tab: tab.change("play", "stop"))

    @rule(number=tabs)
    def undo(self, number):
        if view := self.tabs[number].view:
            self.act(number, "undo", Tab.undo, may_drop=view["ref"]["id"])

    @rule(number=tabs, carry=st.booleans())
    def share(self, number, carry):
        def copy(tab):
            if shared := tab.change("share", sent=not carry):
                self.links.append(shared["view"]["carry"] if carry else shared["link"])

        self.on_match(number, "share", copy)

    @rule(number=tabs)
    def save_a_file_and_a_code(self, number):
        tab = self.tabs[number]
        awards = set(records(tab.storage, "award"))
        families = {
            family(each) for kind in ("match", "result") for each in records(tab.storage, kind)
        }
        self.files.append((tab.backup(), awards, families))
        self.codes.append((tab.ask("code")["code"] or "", awards))

    @rule(number=tabs, pick=picks)
    def restore_a_file(self, number, pick):
        if self.files:
            file, awards, families = self.files[pick % len(self.files)]
            allowed = {"may_add": awards, "brings": families}
            self.act(number, "restore", lambda tab: tab.restore(file), **allowed)
            assert awards <= records(self.tabs[number].storage, "award").keys()
            assert self.tabs[number].restore(file)["total"] == 0

    @rule(number=tabs, pick=picks)
    def enter_a_code(self, number, pick):
        if self.codes:
            code, awards = self.codes[pick % len(self.codes)]
            self.act(number, "code", lambda tab: tab.ask("enter_code", text=code), may_add=awards)


def test_no_game_goes_unasked_awards_only_grow_a_match_counts_once_and_players_stay_apart():
    quick = settings(
        max_examples=30,
        stateful_step_count=80,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    done.clear()
    for number in range(STEPS):
        run_state_machine_as_test(seed(number)(lambda: TwoTabs()), settings=quick)
        if done.total() >= STEPS:
            break
    print(dict(done))

    assert done.total() >= STEPS
    assert done["stars earned"]
