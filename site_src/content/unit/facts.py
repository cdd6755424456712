"""What a plan's sentences quote about a board. The engine finds all of it."""

from dataclasses import replace

from py_engine.mill.move import MillMove
from py_engine.mill.position import MillPosition
from py_engine.sowing.rules import MAJORITY, PITS, ROW
from site_src.content.scenes import LAP, MillScene, Scene, SowingScene

Facts = dict[str, int | str]


def facts_of(scene: Scene) -> Facts:
    """A sentence that quotes a fact which its board lacks fails the build."""
    if isinstance(scene, SowingScene):
        return _sowing_facts(scene)
    assert isinstance(scene, MillScene)
    return _mill_facts(scene)


def _sowing_facts(scene: SowingScene) -> Facts:
    """Pits are numbered from 1, in sowing order."""
    landing, score = scene.sowing.path[-1] + 1, scene.after.stores[0]
    facts: Facts = {
        "start": scene.start + 1,
        "pit": PITS[scene.start],  # as the whiteboard names it
        "seeds": scene.seeds,
        "landing": landing,
        "lap": LAP,
        "laps": scene.laps[0],
        "rest": scene.laps[1],
        "had": scene.before.stores[0],
        "score": score,
        "majority": MAJORITY,
        "needed": MAJORITY - score,
    }
    if landing > ROW:
        facts["place"] = landing - ROW
    if scene.hauls:
        facts |= {"sum": " + ".join(map(str, scene.hauls)), "taken": sum(scene.hauls)}
    return facts


def _mill_facts(scene: MillScene) -> Facts:
    rules = scene.state.rules
    facts: Facts = {
        "spots": len(rules.board.points),
        "lines": len(rules.board.lines),
        "pieces": rules.pieces,
    }
    if scene.move:
        facts["point"] = scene.destination
        if scene.origin:
            facts["origin"] = scene.origin
        if scene.victim and scene.state.victims().bit_count() == 1:
            facts["victim"] = scene.victim
    return facts


def takes_most(scene: SowingScene) -> SowingScene:
    """The scene with the one move that takes the most seeds."""
    moves = [replace(scene, move=move) for move in scene.game.legal_moves()]
    most = max(sum(each.hauls) for each in moves)
    best = [each for each in moves if sum(each.hauls) == most]
    if len(best) != 1:
        raise ValueError(f"{scene.game.position} must have exactly one move that takes the most")
    return best[0]


def shuts_in(position: MillPosition, move: MillMove) -> bool:
    return not position.after(move).legal_moves()
