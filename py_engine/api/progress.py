"""The requests about a player as a whole."""

from collections import Counter
from typing import Literal, TypedDict

from py_engine.api.matches import AboutGame, Nothing
from py_engine.match.progress_file import (
    Additions,
    Room,
    read_progress_file,
    restore_saves,
    write_progress_file,
)
from py_engine.progress import code as codes
from py_engine.progress.code_alphabet import BadCode, CodeFault
from py_engine.progress.ladders import LADDERS
from py_engine.progress.results import Tally, tallies_of
from py_engine.progress.summary import Summary, summary_of
from py_engine.saves.records import Saves
from py_engine.study.carrying import KeptStudy, sound_ones, studies_to_store
from py_engine.work import Work


class EnterCode(TypedDict):
    text: str  # as it was typed


class OpenLadder(AboutGame):
    rungs: int  # 1 leaves open only what the player has won


class Backup(TypedDict):
    picture: str | None  # the player's, on a shared device
    studies: list[KeptStudy]


class Restore(TypedDict):
    data: str  # one character for each of the file's bytes
    free: int  # characters of storage
    per_key: int
    studies: list[KeptStudy]  # that the player has already


class Restored(Additions):
    to_store: list[KeptStudy]


class OwnCode(TypedDict):
    code: str | None


class GoodCode(OwnCode):
    kind: Literal["good"]
    added: dict[str, int]  # by kind of award


class FaultyCode(TypedDict):
    kind: Literal["faulty"]
    fault: CodeFault


def tallies(saves: Saves, request: AboutGame) -> dict[str, dict[str, Tally]]:
    return tallies_of(saves, request["game_name"])


def code(saves: Saves, _request: Nothing) -> OwnCode:
    return {"code": codes.write_code(saves)}


def enter_code(saves: Saves, request: EnterCode) -> GoodCode | FaultyCode:
    try:
        added = codes.enter_code(saves, request["text"])
    except BadCode as error:
        return {"kind": "faulty", "fault": error.fault}
    kinds = Counter(award.partition(":")[0] for award in added)
    return {"kind": "good", "added": kinds, "code": codes.write_code(saves)}


def summary(saves: Saves, _request: Nothing) -> Summary:
    return summary_of(saves)


def open_ladder(saves: Saves, request: OpenLadder) -> Nothing:
    LADDERS[request["game_name"]].open_up_to(saves, request["rungs"])
    return {}


def backup(saves: Saves, request: Backup) -> Work[str]:
    studies = yield from sound_ones(request["studies"])
    return write_progress_file(saves, request["picture"], studies)


def restore(saves: Saves, request: Restore) -> Work[Restored]:
    file = read_progress_file(request["data"].encode("latin-1"))
    studies = yield from studies_to_store(request["studies"], file.get("studies", []))
    room = Room(request["free"], request["per_key"])
    return {**(yield from restore_saves(saves, file, room, len(studies))), "to_store": studies}
