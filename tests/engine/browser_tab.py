"""A stand-in for a game page: it talks to the bridge, and keeps storage in a dict."""

import json
from itertools import count

from py_engine import bridge

_numbers = count(1)

SETUP = {"opponent": "", "rules": "", "side": "", "position": "", "moves": "", "climbing": False}


class Tab:
    def __init__(self, page="morris", storage=None, handle=bridge.handle, players=1):
        self.players = players
        self.page = page
        self.storage = {} if storage is None else storage
        self.view = None
        self.notices = []
        self._handle = handle

    def ask(self, op, **fields):
        number = next(_numbers)
        brought = {"saves": self.storage, "now": number, "players": self.players}
        message = {"request": {"op": op, **brought, **fields}}
        while "reply" not in (
            sent := json.loads(self._handle(json.dumps({"id": number, **message})))
        ):
            message = {"resume": True}
        reply = sent["reply"]
        for write in reply.get("writes", []):
            self.storage[write["key"]] = write["text"]
            if write["text"] is None:
                del self.storage[write["key"]]
        self.view = reply.get("view", self.view)
        self.notices = reply.get("notices", [])
        return reply

    def open(self, op="open", match=None, link="", first_move=None, seed=7, **setup):
        self.view = None
        identity = {"id": f"game{next(_numbers)}", "seed": seed, "link": link}
        fields = {"match": match, "identity": identity, "first_move": first_move}
        return self.ask(op, page=self.page, setup=SETUP | setup, **fields)

    def start(self, **options):
        self.open("start", **options)
        return self

    def change(self, op, move=""):
        return self.ask(op, match=self.view["id"], revision=self.view["revision"], move=move)

    def play(self, moves):
        """Plays each move, and lets the computer answer."""
        for move in moves.split():
            self.change("play", move)
            if self.view["computer_to_move"]:
                self.change("answer")
        return self

    def reload(self):
        return self.open(match=self.view["id"])

    def restore(self, data):
        return self.ask("restore", data=data.decode("latin-1"))

    @property
    def progress(self):
        return self.ask("progress", page=self.page)["progress"]

    @property
    def codes(self):
        return [notice["code"] for notice in self.notices]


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
