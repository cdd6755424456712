"""Drives every Learn operation through the bridge. It imports nothing that a browser lacks."""

from tests.engine.browser_tab import Tab


class Learner(Tab):
    """A stand-in for a Learn page."""

    def attempt(self, exercise, move, moves=(), helped=False):
        return self.ask("attempt", exercise=exercise, moves=moves, move=move, helped=helped)

    def standing(self, trail, last=None):
        return self.ask("learned", trail=trail, last=last, at="")["standing"]

    def clue(self, exercise, moves=(), begun=""):
        """The hint, written as a move."""
        hint = self.ask("clue", exercise=exercise, moves=moves, move=begun)["hint"]
        step = "-".join(filter(None, (hint["origin"], hint["point"])))
        return "x".join(filter(None, (step, hint["victim"])))

    def follow_clues(self, exercise, helped=False):
        """Solve an exercise by its hints, and give the last reply."""
        reply = {"view": self.ask("pose", exercise=exercise, moves=[], move="")}
        while reply["view"]["taps"]:
            moves = reply["view"]["moves"]
            reply = self.attempt(exercise, self.clue(exercise, moves), moves, helped)
            assert not reply["miss"], (exercise, reply["miss"])
        return reply


def exercise_of(rules, position, *goals, lesson=None, target=None):
    return {
        "lesson": lesson,
        "rules": rules,
        "position": position,
        "goals": goals,
        "target": target,
    }


def tour(handle):
    learner = Learner(handle=handle)
    fork = exercise_of("morris", "a4d7/e3f6/7/7/1", "threaten_two", "capture", lesson="two")
    puzzle = exercise_of("oware", "1-0-4-0-3-4-1-3-0-2-0-0-22-8-S", "win")

    assert learner.attempt(fork, "a1")["miss"]["code"] == "one_threat"
    assert learner.attempt(puzzle, "C")["miss"]["code"] == "too_few_seeds"
    assert len(learner.follow_clues(fork)["view"]["moves"]) == 3
    assert learner.follow_clues(puzzle)["view"]["moves"] == ["F"]
    stops = [{"address": f"step={name}", "kind": "lesson", "name": name} for name in ("two", "fly")]
    trail = {"stops": stops, "detours": [], "basics": ["fly"], "sets": {}, "levels": {}}
    assert learner.standing(trail | {"game_name": "morris"})["next"] == "step=fly"
    assert learner.standing(trail | {"game_name": "oware"})["puzzles"] == [puzzle["position"]]
