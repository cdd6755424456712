/** Decides when a hand shows the next tap, and where. It shows a move that is legal, not a good one. */

import { Hand } from "../board/hand";
import { pointOf } from "../board/input";
import { spotOf } from "../board/pointers";
import type { Prompt, Stage } from "../messages";
import { batched } from "../ui/batched";
import type { Table } from "./table";

export class NextTap {
  private readonly hand: Hand;
  /** The kinds of tap that the child has made. For these the hand waits to see if it is needed. */
  private readonly known = new Set<Prompt>();
  private stage: Stage | undefined;
  /** Whether a tap has gone astray at this stage. */
  private isLost = false;
  private lastTapped: string | undefined;
  /** Where a hint's or a lesson's arrow says to tap. */
  private arrow: string | undefined;
  private shown: string | undefined;
  private readonly update = batched(() => this.show());

  constructor(
    private readonly table: Table,
    private readonly isFirstGame: () => boolean,
  ) {
    const { board } = table;
    this.hand = new Hand(board);
    board.marking.watch(this.update);
    board.pointing.watch(({ tap, path }) => {
      const arrow = tap ?? path?.[0];
      if (arrow !== this.arrow) [this.arrow, this.isLost] = [arrow, false];
      this.update();
    });
    board.element.addEventListener("click", ({ target }) => this.remember(pointOf(target)), true);
    table.missed.watch((point) => this.insist(point));
    this.update();
  }

  /** Points now, and afresh, at what can be tapped nearest to a tap that went astray. */
  insist(point?: string): void {
    this.followStage();
    this.remember(point);
    [this.isLost, this.shown] = [true, undefined];
    this.update();
  }

  private remember(point: string | undefined): void {
    const { stage } = this.table;
    this.lastTapped = point ?? this.lastTapped;
    if (point && stage?.targets.includes(point)) this.known.add(stage.prompt);
  }

  private followStage(): void {
    const { stage } = this.table;
    if (stage === this.stage) return;
    [this.stage, this.isLost, this.shown] = [stage, false, undefined];
  }

  private show(): void {
    this.followStage();
    const { stage, pickedPit } = this.table;
    const point = this.target();
    const isPatient = !this.isLost && !pickedPit && stage && this.known.has(stage.prompt);
    const shown = point && `${point} ${isPatient}`;
    if (!point) this.hand.hide();
    else if (shown !== this.shown) this.hand.pointAt(point, isPatient);
    this.shown = shown;
  }

  private target(): string | undefined {
    const { board, pickedPit, helperMode, hint } = this.table;
    // The marks rather than the stage's targets: a friend's turn, by link, is not asked for.
    const targets = [...board.buttons.keys()].filter((at) => "mark" in board.button(at).dataset);
    // To point during a guess would be to answer it.
    if (pickedPit && helperMode === "guess") return undefined;
    if (pickedPit) return this.nearest(targets, pickedPit);
    if (!this.isLost && (this.arrow || !this.isFirstGame())) return undefined;
    // While a hint's words are up, a child takes the hand for the hint.
    const hinted = hint.points.find((point) => targets.includes(point));
    return hinted ?? this.nearest(targets, this.arrow ?? this.lastTapped);
  }

  /** To a point, or else to the middle of the board. */
  private nearest(targets: string[], point: string | undefined): string | undefined {
    const { board } = this.table;
    if (targets.length === 0) return undefined;
    const middle = { x: board.element.offsetWidth / 2, y: board.element.offsetHeight / 2 };
    const from = point && board.buttons.has(point) ? spotOf(board, point) : middle;
    const distances = targets.map((target) => {
      const { x, y } = spotOf(board, target);
      return Math.round(Math.hypot(x - from.x, y - from.y));
    });
    return targets[distances.indexOf(Math.min(...distances))];
  }
}
