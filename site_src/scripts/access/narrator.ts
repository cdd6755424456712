/**
 * Tells a screen reader what happens at the table, once and in order. A status line is read out
 * whole at each change and may be cut short by the next, so a log takes over from it.
 */

import type { GameEvent, Scene } from "../messages";
import type { Saying } from "../table/status";
import { batched } from "../ui/batched";
import { find, make } from "../ui/dom";
import { boardWords } from "../words/answers";
import { sentences } from "../words/names";
import { landingWords, signWords, stepWords, storyWords } from "../words/story";
import { t } from "../words/translate";
import { previewWords, turnWords } from "../words/turns";
import type { BoardState } from "./board-state";
import { type StatusChanges, without } from "./status-changes";

const MOST_KEPT = 30;

export class Narrator {
  private readonly log: HTMLElement;
  /** What the next entry will say, in this order. */
  private story: string[] = [];
  private status: string[] = [];
  private details: string[] = [];
  /** The positions that led to this one, to tell a step back from a new board. */
  private readonly trail: string[];
  private halfMade = false;
  private toldSigns = "";
  private readonly flush = batched(() => this.write());

  constructor(
    private readonly boardState: BoardState,
    private readonly changes: StatusChanges,
  ) {
    const { table } = boardState;
    this.log = find(table.root, "[data-narration]");
    this.trail = [table.scene?.position ?? ""];
    table.status.element.setAttribute("aria-live", "off");
    table.acting.watch((events) => this.tellTurn(events));
    table.drawn.watch((scene) => this.tellJump(scene));
    table.entering.watch((stage) => {
      const countDown = find(table.root, "[data-count-down]");
      const isDue = !table.begun && !countDown.hidden;
      this.details = [isDue ? (countDown.textContent ?? "") : stepWords(stage)];
      this.flush();
    });
    table.telling.watch((words) => this.say(words));
    table.board.pointing.watch(this.flush);
    changes.watch((saying) => this.tellStatus(saying));
    table.root.addEventListener("close", this.flush, { capture: true });
  }

  say(words: string): void {
    this.status.push(words);
    this.flush();
  }

  private tellTurn(events: GameEvent[]): void {
    const { board, seating, stage } = this.boardState.table;
    const position = board.element.dataset.position ?? "";
    this.halfMade = Boolean(stage?.scene);
    if (position !== this.trail.at(-1)) this.trail.push(position);
    if (seating) this.story.push(storyWords(events, seating));
    this.flush();
  }

  /** Tells of a board that no turn led to: a step back, a saved game, a lesson. */
  private tellJump({ position }: Scene): void {
    const { view } = this.boardState;
    if (!view || (position === this.trail.at(-1) && !this.halfMade)) return;
    const { scene, seating, points } = view;
    const earlier = this.trail.lastIndexOf(position);
    this.trail.splice(Math.max(earlier, 0), this.trail.length, position);
    this.halfMade = false;
    const story = storyWords(scene.events, seating);
    this.story.push(
      earlier >= 0 ? t("The board went back.") : "",
      story ? t("Last move: %(story)s", { story }) : boardWords(points, scene, seating),
    );
    this.toldSigns = "";
    this.changes.forgetTask();
    this.flush();
  }

  private tellStatus({ kind, words }: Saying): void {
    const { scene, seating, taps } = this.boardState.table;
    const counted =
      kind === "aside" && this.boardState.marked("count") && this.boardState.marked("held");
    const preview = counted && taps?.previews[counted];
    if (kind === "pinned") this.toldSigns = "";
    if (preview && seating) {
      this.say(sentences(landingWords(preview, seating), without(words, previewWords(preview))));
    } else {
      // The story has told the turn already, and more fully.
      this.say(without(words, scene && seating ? turnWords(scene.events, seating) : ""));
    }
  }

  private write(): void {
    const { root, seating } = this.boardState.table;
    // A dialog silences the page behind it, so the news waits until it closes.
    if (root.querySelector("dialog[open]")) return;
    const signs = seating ? signWords(this.boardState.signs, seating) : "";
    const newSigns = without(signs, this.toldSigns);
    const words = sentences(...this.story, ...this.status, ...this.details, newSigns);
    [this.story, this.status, this.details, this.toldSigns] = [[], [], [], signs];
    if (!words) return;
    this.log.append(make("p", "", words));
    if (this.log.childElementCount > MOST_KEPT) this.log.firstElementChild?.remove();
  }
}
