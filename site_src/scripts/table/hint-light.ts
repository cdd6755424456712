/** Points at a hinted move: its light fades after a moment, and its words stay. */

import type { Board } from "../board/board";
import type { Hint } from "../messages";
import { type Signs, signsOf, stepOf } from "../ui/signs";
import { type Noun, sentences } from "../words/names";
import { hintWords } from "../words/prompts";
import { whyWords } from "../words/reasons";
import { t } from "../words/translate";
import type { Status } from "./status";

const LIT_TIME = 6000;

export class HintLight {
  private hint: Hint | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly board: Board,
    private readonly status: Status,
    private readonly noun: Noun,
    private readonly drawArrow: (signs: Signs) => void,
  ) {}

  /** The points of the hinted move, lit or not, for as long as its words stay. */
  get points(): string[] {
    const { origin, point, victim } = this.hint ?? {};
    return [origin, point, victim].flatMap((each) => each || []);
  }

  show(hint: Hint, onlyVictim: boolean): void {
    this.clear();
    this.hint = hint;
    this.board.mark("hint", onlyVictim ? [hint.victim] : [hint.origin, hint.point]);
    this.drawArrow(onlyVictim ? { tap: hint.victim } : signsOf(hint));
    const words = this.wordsOf(hint, onlyVictim);
    this.status.pin(words);
    this.timer = setTimeout(() => {
      this.dim();
      this.status.pin(sentences(words, t("Tap Hint to see it again.")));
    }, LIT_TIME);
  }

  /** The hinted mill brings its victim to light. Any other mill makes the hint stale. */
  millMade(step: string): void {
    const { hint } = this;
    if (hint?.victim && stepOf(hint) === step) this.show(hint, true);
    else this.clear();
  }

  clear(): void {
    clearTimeout(this.timer);
    this.hint = undefined;
    this.dim();
    this.status.pin("");
  }

  private wordsOf(hint: Hint, onlyVictim: boolean): string {
    const { why } = hint;
    if (why && !onlyVictim) return t("Hint: %(reason)s", { reason: whyWords(why) });
    if (why?.code === "mill_and_stop") return t("Hint: take the one at the arrow, to stop a mill.");
    return hintWords(hint, this.noun, onlyVictim);
  }

  private dim(): void {
    this.board.mark("hint", []);
    this.drawArrow({});
  }
}
