"""From a game to the model and the node that a search works on."""

from functools import cache

from py_engine.game import Game
from py_engine.mill.position import MillPosition
from py_engine.mill.rules import MillRules
from py_engine.opponents.first_mill_model import FirstMillModel
from py_engine.opponents.mill_model import MillModel
from py_engine.opponents.model import Model, Node
from py_engine.opponents.relay_model import RelayModel
from py_engine.opponents.shuttle_model import ShuttleBanModel
from py_engine.opponents.sowing_model import SowingModel


@cache
def mill_model(rules: MillRules) -> MillModel:
    if rules.first_mill_wins:
        return FirstMillModel(rules)
    return ShuttleBanModel(rules) if rules.shuttle_ban else MillModel(rules)


def model_of(game: Game) -> Model:
    rules = game.rules
    if isinstance(rules, MillRules):
        return mill_model(rules)
    return RelayModel(rules) if rules.relays else SowingModel(rules)


def node_of(game: Game) -> Node:
    state = game.state
    if isinstance(state, MillPosition):
        return mill_model(state.rules).pack(state)
    return SowingModel.pack(state)
