"""A stand-in for a game page: it talks to the bridge, and keeps storage in a dict."""

import json
from itertools import count

from py_engine import bridge

_numbers = count(1)

ROOM = 5 * 2**20  # characters, in Chromium


class Tab:
    def __init__(self, game_name="morris", storage=None, handle=bridge.handle, players=1):
        self.players = players
        self.game_name = game_name
        self.storage = {} if storage is None else storage
        self.link = {}
        self.screen = None
        self.reply = {}
        self._handle = handle

    def ask(self, op, **fields):
        """Gives the answer. The whole reply is kept."""
        number = next(_numbers)
        brought = {"saves": self.storage, "now": number, "players": self.players}
        message = {"request": {"op": op, "game_name": self.game_name, **brought, **fields}}
        while "reply" not in (
            sent := json.loads(self._handle(json.dumps({"id": number, **message})))
        ):
            message = {"resume": True}
        self.reply = sent["reply"]
        for write in self.reply["writes"]:
            self.storage[write["key"]] = write["text"]
            if write["text"] is None:
                del self.storage[write["key"]]
        return self.reply["answer"]

    def press(self, op, first_move=None, fresh=None, **fields):
        """Anything that opens a screen."""
        fresh = {"id": fresh or f"game{next(_numbers)}", "seed": 7}
        if opened := self.ask(op, link=self.link, fresh=fresh, first_move=first_move, **fields):
            self.screen = opened["screen"]
            self.link = self.link if opened["keeps_link"] else {}
        return self

    def open(self, match=None, first_move=None, usual_rules="", **link):
        """Follows a link. `match` is the one that the tab was showing."""
        self.link, self.screen = link, None
        shown = match and {"kind": "match", "id": match, "revision": 0, "unstored": None}
        return self.press("open_page", first_move, shown=shown, usual_rules=usual_rules)

    def reload(self):
        return self.press("open_page", shown=self.screen["ref"], usual_rules="")

    def start(self, opponent="friend", rules=None, side=1, practice=False, **fields):
        """New game, or a rung picked on the ladder."""
        choices = {"opponent": opponent, "rules": rules or self.game_name, "side": side}
        return self.press("start", choices=choices | {"practice": practice}, **fields)

    def again(self, op="play_again"):
        return self.press(op, match=self.view["ref"])

    def try_again(self, turns):
        """Look back's button, from the position after this many turns."""
        view = self.view
        line = {"rules": view["rules"], "start": view["start"], "moves": view["moves"][:turns]}
        return self.press("fork", line=line, opponent=view["opponent"], source=self.id)

    def change(self, op, move="", **fields):
        """Anything about the match on the table. Gives the answer."""
        answer = self.ask(op, match=self.view["ref"], move=move, **fields)
        if isinstance(answer, dict) and "ref" in (view := answer.get("view", answer)):
            self.screen = view
        return answer

    def play(self, moves):
        """Plays each move, and lets the computer answer."""
        for move in moves.split():
            self.change("play", move)
            if self.view["computer_to_move"]:
                self.change("answer")
        return self

    def undo(self):
        self.change("undo")
        return self

    def send(self):
        """Copies the link for a friend."""
        return self.change("share", sent=True)["link"]

    def backup(self, picture=None, studies=()):
        return self.ask("backup", picture=picture, studies=studies).encode()

    def restore(self, data, free=ROOM, studies=()):
        room = {"free": free, "per_key": 32}
        return self.ask("restore", data=data.decode("latin-1"), studies=studies, **room)

    @property
    def view(self):
        return self.screen if self.screen and self.screen["kind"] == "match" else None

    @property
    def id(self):
        return self.view["ref"]["id"]

    @property
    def moves(self):
        return " ".join(self.view["moves"])

    @property
    def codes(self):
        return [notice["code"] for notice in self.reply["notices"]]

    @property
    def unfinished(self):
        """The moves of each, in order."""
        listed = (self.storage[f"match:{each['id']}"] for each in self.ask("list_matches"))
        return sorted(json.loads(text)["moves"] for text in listed)

    @property
    def tallies(self):
        """Wins, losses and draws against each opponent, by the game's own rules."""
        by_opponent = self.ask("tallies").get(self.game_name, {})
        return {opponent: tuple(tally.values()) for opponent, tally in by_opponent.items()}

    @property
    def stars(self):
        return [rung["opponent"] for rung in self.ask("look_at_ladder")["rungs"] if rung["star"]]

    @property
    def unlocked(self):
        return sum(not rung["locked"] for rung in self.ask("look_at_ladder")["rungs"])


def legal_moves(view):
    return [move for stage in view["taps"]["stages"].values() for move in stage["moves"].values()]


def awarded(*names):
    return {f"award:{name}": '{"version":1}' for name in names}


def saved_match(match_id, **fields):
    """A stored match, to begin a test late in a game that counts."""
    record = {
        "version": 1,
        "id": match_id,
        "revision": 1,
        "origin": "casual",
        "rules": "morris",
        "start": "//9/9/1",
        "moves": "",
        "opponent": "friend",
        "side": 1,
        "seed": 7,
        "link": "",
        "hinted": [],
        "over": False,
        "saved_at": 1,
    }
    return {f"match:{match_id}": json.dumps(record | fields)}


def nearly_won(match_id, opponent, **fields):
    """On the ladder, with g4-g1 and any capture to win."""
    late = {"rules": "morabaraba", "start": "a1d1g4g7/b4c3e4/0/0/2", "moves": "e4-e5"}
    return saved_match(match_id, **{"origin": "ladder", "opponent": opponent} | late | fields)


WINNING_MOVES = {"morabaraba": "g4-g1xc3", "morris": "g4-g1xc3", "oware": "F"}


def nearly_won_in(game_name, rung, **fields):
    """On any game's ladder, one of `WINNING_MOVES` from a star. Its id is the rung's name."""
    if game_name == "oware":
        fields = {"start": "1-1-1-0-0-1-1-4-1-0-0-2-23-13-N", "moves": "c"} | fields
    return nearly_won(rung, rung, **{"rules": game_name} | fields)
