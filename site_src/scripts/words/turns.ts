/** What just happened, told from a turn's events. */

import type { GameEvent, Preview, Side } from "../messages";
import { type Noun, other, type Seating, sentences } from "./names";
import { refusalWords } from "./prompts";
import { t, tn } from "./translate";

export function turnWords(events: GameEvent[], seating: Seating): string {
  const first = events[0];
  if (!first || !("side" in first) || first.kind === "gathered") return "";
  const who = seating.people[first.side].subject;
  const taken = takenBy(first.side, events);
  if (first.kind === "lifted") {
    if (events.some(({ kind }) => kind === "slam")) return slamWords();
    const sown = events.filter(({ kind }) => kind === "sowed").length;
    const owner = other(first.side);
    const given = takenBy(owner, events);
    return sentences(
      (taken > 0 || given === 0) && sowingWords(who, sown, taken),
      given > 0 && passingWords(seating.people[owner].subject, given),
    );
  }
  const cow = seating.noun === "cow";
  if (taken && who) {
    return cow
      ? t("%(who)s made a mill and took a cow.", { who })
      : t("%(who)s made a mill and took a piece.", { who });
  }
  if (taken) return cow ? t("You took a cow!") : t("You took a piece!");
  if (!who) return "";
  if (first.kind === "placed") {
    return cow ? t("%(who)s placed a cow.", { who }) : t("%(who)s placed a piece.", { who });
  }
  return first.kind === "flew" ? t("%(who)s flew.", { who }) : t("%(who)s moved.", { who });
}

/** What a player's own turn took, or else gave away, in one sentence. */
export function haulWords(events: GameEvent[], mover: Side, seating: Seating): string {
  const own = events.filter((event) => event.kind !== "captured" || event.side === mover);
  if (takenBy(mover, events)) return turnWords(own, seating);
  return takenBy(other(mover), events) ? turnWords(events, seating) : "";
}

function takenBy(side: Side, events: GameEvent[]): number {
  const counts = events.map((event) =>
    event.kind === "captured" && event.side === side ? event.count : 0,
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Fours that the other player's sowing made in one's own row. */
function passingWords(who: string | null, count: number): string {
  return who
    ? tn("%(who)s got %(n)s seed on the way.", "%(who)s got %(n)s seeds on the way.", count, {
        who,
      })
    : tn("You got %(n)s seed on the way!", "You got %(n)s seeds on the way!", count);
}

function sowingWords(who: string | null, sown: number, taken: number): string {
  if (!who) {
    return taken
      ? tn("You took %(n)s seed!", "You took %(n)s seeds!", taken)
      : tn("You sowed %(n)s seed.", "You sowed %(n)s seeds.", sown);
  }
  return taken
    ? tn("%(who)s took %(n)s seed.", "%(who)s took %(n)s seeds.", taken, { who })
    : tn("%(who)s sowed %(n)s seed.", "%(who)s sowed %(n)s seeds.", sown, { who });
}

function slamWords(): string {
  return t("A grand slam! You may not take a whole row, so the seeds stay.");
}

export function previewWords(preview: Preview): string {
  const { path, taken, given, skips, slam, goes_on, refusal } = preview;
  if (refusal) return refusalWords(refusal, "seed");
  return sentences(
    t("The last seed lands on the blue %(n)s.", { n: path.length }),
    skips && t("The starting pit is skipped."),
    taken > 0 && tn("That takes %(n)s seed!", "That takes %(n)s seeds!", taken),
    slam && t("That would take the whole row, so it takes none."),
    given > 0 && tn("That gives away %(n)s seed.", "That gives away %(n)s seeds.", given),
    goes_on && t("Then the sowing goes on."),
  );
}

/** The news and the task while seeds are counted out, with this many still in the hand. */
export function countingWords(
  inHand: number,
  stepped: boolean,
  verdict = "",
  goesOn = false,
): [string, string] {
  if (inHand > 0) {
    const left = tn("%(n)s seed is in the hand.", "%(n)s seeds are in the hand.", inHand);
    return [left, stepped ? t("Tap Next seed.") : t("Let’s count!")];
  }
  const landed = t("The last seed landed in the blue ring.");
  if (!stepped)
    return [
      goesOn ? t("The last seed landed on more seeds, so the sowing goes on.") : landed,
      verdict,
    ];
  const next = goesOn ? t("Tap Next seed to pick up that pit.") : t("Tap the board to finish.");
  return [sentences(verdict, landed), next];
}

/** While a turn is acted out. */
export function watchWords(noun: Noun): string {
  return noun === "seed" ? t("Watch the seeds.") : t("Watch the board.");
}
