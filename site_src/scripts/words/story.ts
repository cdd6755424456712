/** All that the board shows of a turn, a hint or a count, in words that name the places. */

import type { Captured, GameEvent, Preview, Stage } from "../messages";
import type { Signs } from "../ui/signs";
import { type Seating, sentences } from "./names";
import { allOf, oneOf, pitName, placeName } from "./places";
import { refusalWords } from "./prompts";
import { t, tn } from "./translate";

export function storyWords(events: GameEvent[], seating: Seating): string {
  if (seating.noun === "seed") return sowingStory(events, seating);
  return sentences(...events.map((event) => millEventWords(event, seating)));
}

function millEventWords(event: GameEvent, { people, noun }: Seating): string {
  const who = "side" in event ? people[event.side].subject : null;
  const from = "origin" in event ? event.origin : "";
  const point = "point" in event ? event.point : "";
  const cow = noun === "cow";
  switch (event.kind) {
    case "placed":
      if (!who) {
        return cow
          ? t("You placed a cow on %(point)s.", { point })
          : t("You placed a piece on %(point)s.", { point });
      }
      return cow
        ? t("%(who)s placed a cow on %(point)s.", { who, point })
        : t("%(who)s placed a piece on %(point)s.", { who, point });
    case "slid":
      return who
        ? t("%(who)s moved from %(from)s to %(point)s.", { who, from, point })
        : t("You moved from %(from)s to %(point)s.", { from, point });
    case "flew":
      return who
        ? t("%(who)s flew from %(from)s to %(point)s.", { who, from, point })
        : t("You flew from %(from)s to %(point)s.", { from, point });
    case "mill":
      return t("That lines up %(points)s.", { points: allOf(event.points) });
    case "captured":
      if (!who) {
        return cow
          ? t("You took the cow on %(point)s.", { point })
          : t("You took the piece on %(point)s.", { point });
      }
      return cow
        ? t("%(who)s took the cow on %(point)s.", { who, point })
        : t("%(who)s took the piece on %(point)s.", { who, point });
    default:
      return "";
  }
}

/** A sowing is told by its ends: seed by seed would take longer than the next turn. */
function sowingStory(events: GameEvent[], seating: Seating): string {
  const [first] = events;
  if (first?.kind !== "lifted") return "";
  const who = seating.people[first.side].subject;
  const count = (kind: GameEvent["kind"]) => events.filter((event) => event.kind === kind).length;
  const last = events.findLast(({ kind }) => kind === "sowed");
  const pit = first.point;
  return sentences(
    who
      ? tn(
          "%(who)s sowed %(n)s seed from pit %(pit)s.",
          "%(who)s sowed %(n)s seeds from pit %(pit)s.",
          first.count,
          { who, pit },
        )
      : tn(
          "You sowed %(n)s seed from pit %(pit)s.",
          "You sowed %(n)s seeds from pit %(pit)s.",
          first.count,
          { pit },
        ),
    count("relayed") > 0 &&
      tn(
        "The sowing went on from %(n)s more pit.",
        "The sowing went on from %(n)s more pits.",
        count("relayed"),
      ),
    last &&
      "point" in last &&
      t("The last seed landed in %(pit)s.", { pit: pitName(last.point, seating) }),
    count("slam") > 0 && t("A grand slam! You may not take a whole row, so the seeds stay."),
    count("slam_taken") > 0 && t("A grand slam takes the whole row."),
    count("swept") > 0 && t("The last seeds are taken too."),
    ...takingWords(events, seating),
  );
}

/** One sentence for each player who took seeds, the first to take first. */
function takingWords(events: GameEvent[], seating: Seating): string[] {
  const captures = events.filter((event): event is Captured => event.kind === "captured");
  return [...new Set(captures.map(({ side }) => side))].map((side) => {
    const own = captures.filter((capture) => capture.side === side);
    const seeds = own.reduce((sum, { count }) => sum + count, 0);
    const pits = allOf([...new Set(own.map(({ point }) => pitName(point, seating)))]);
    const who = seating.people[side].subject;
    return who
      ? tn(
          "%(who)s took %(n)s seed from %(pits)s.",
          "%(who)s took %(n)s seeds from %(pits)s.",
          seeds,
          { who, pits },
        )
      : tn("You took %(n)s seed from %(pits)s.", "You took %(n)s seeds from %(pits)s.", seeds, {
          pits,
        });
  });
}

/** What the counting helper draws. */
export function landingWords(preview: Preview, seating: Seating): string {
  const { path, skips, taken, given, slam, goes_on, refusal } = preview;
  if (refusal) return refusalWords(refusal, "seed");
  const pits = allOf(preview.captured.map((pit) => pitName(pit, seating)));
  return sentences(
    t("The last seed lands in %(pit)s.", { pit: pitName(path.at(-1) ?? "", seating) }),
    skips && t("The starting pit is skipped."),
    taken > 0 &&
      tn("That takes %(n)s seed from %(pits)s.", "That takes %(n)s seeds from %(pits)s.", taken, {
        pits,
      }),
    given > 0 && tn("That gives away %(n)s seed.", "That gives away %(n)s seeds.", given),
    slam && t("That would take the whole row, so it takes none."),
    goes_on && t("Then the sowing goes on."),
  );
}

/** What the marks offer in the middle of a move. */
export function stepWords({ prompt, held, targets }: Stage): string {
  const points = oneOf(targets);
  if (prompt === "take") return t("You can take %(points)s.", { points });
  if (!held) return "";
  const picked = t("You picked up %(point)s.", { point: held });
  return sentences(picked, prompt === "slide" && t("It can go to %(points)s.", { points }));
}

export function signWords(signs: Signs, seating: Seating): string {
  const { tap, path = [], star, victim, shapes = [], tone } = signs;
  const name = (point = "") => placeName(point, seating);
  const [from, to] = [name(path[0]), name(path.at(-1))];
  return sentences(
    tone === "danger" && (tap || path.length > 1) && t("The arrow shows their answer."),
    path.length > 1
      ? t("The arrow goes from %(from)s to %(to)s.", { from, to })
      : tap && t("The arrow points at %(place)s.", { place: name(tap) }),
    victim && t("The cross is on %(point)s.", { point: victim }),
    ...shapes.map((shape) =>
      t("The outline is round %(places)s.", { places: allOf(shape.map((point) => name(point))) }),
    ),
    star && t("The star is in %(pit)s.", { pit: name(star) }),
  );
}
