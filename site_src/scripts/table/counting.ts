/** The counting helper: it shows where a pit's seeds would go, or has the child guess. */

import type { SowingBoard } from "../board/sowing-board";
import type { Preview, Stage } from "../messages";
import { sentences } from "../words/names";
import { t, tn } from "../words/translate";
import { previewWords } from "../words/turns";
import type { Status } from "./status";

export type HelperMode = "show" | "guess" | "off";

/** A pit to sow now. After a guess, `verdict` says how it went. */
export interface Sowing {
  pit: string;
  verdict?: string;
}

export class CountingHelper {
  private mode: HelperMode = "off";
  private previews: Record<string, Preview> = {};
  /** The pit that a first tap picked, which now waits for a second tap or for a guess. */
  picked: string | undefined;
  private glanced: string | undefined;

  constructor(
    private readonly board: SowingBoard,
    private readonly status: Status,
  ) {
    for (const [pit, button] of board.buttons) {
      button.addEventListener("pointermove", ({ pointerType }) => {
        if (pointerType === "mouse") this.glance(pit);
      });
      button.addEventListener("pointerleave", () => this.glance(this.keyboardPit));
      button.addEventListener("focus", () => this.keyboardPit && this.glance(pit));
      button.addEventListener("blur", () => this.glanced === pit && this.glance(undefined));
    }
  }

  setMode(mode: HelperMode): void {
    this.mode = mode;
    this.board.mark("once", []);
    this.offer(this.previews);
  }

  offer(previews: Record<string, Preview>): void {
    this.picked = undefined;
    this.glanced = undefined;
    this.show(undefined);
    this.previews = previews;
  }

  /** A second tap on the picked pit is no guess, unless the seeds really do come round to it. */
  isPutDownBy(pit: string): boolean {
    return this.mode === "guess" && pit === this.picked && pit !== this.landing;
  }

  /** Gives the pit to sow, or nothing when the helper has answered the tap itself. */
  tap(pit: string, moves: Stage["moves"], byTouch: boolean): Sowing | undefined {
    const { picked } = this;
    const playable = pit in moves;
    if (this.mode === "guess") return this.guess(pit, playable);
    // The landing pit is the brightest thing on the board, so children tap it to go on.
    if (picked && picked in moves && pit === this.landing && !playable) return { pit: picked };
    if (this.mode === "show" && byTouch && this.previews[pit] && pit !== picked) {
      this.picked = pit;
      this.show(
        pit,
        playable ? t("Tap the same pit again to sow.") : t("You cannot sow this pit now."),
      );
      return undefined;
    }
    this.offer(this.previews);
    return { pit };
  }

  private get landing(): string | undefined {
    return this.previews[this.picked ?? ""]?.path.at(-1);
  }

  private get keyboardPit(): string | undefined {
    return this.board.element.querySelector<HTMLElement>(":focus-visible")?.dataset.point;
  }

  private glance(pit: string | undefined): void {
    if (this.mode !== "show" || this.picked || pit === this.glanced) return;
    this.glanced = pit;
    this.show(pit);
  }

  private guess(pit: string, playable: boolean): Sowing | undefined {
    if (this.picked) {
      const right = pit === this.landing;
      return {
        pit: this.picked,
        verdict: right ? t("Yes, you counted right!") : t("Not quite. Good try!"),
      };
    }
    if (!playable) return { pit };
    this.picked = pit;
    this.board.mark("held", [pit]);
    this.board.mark("once", [pit]);
    this.status.sayAside(
      tn(
        "You have %(n)s seed. Where will it land? Tap that pit.",
        "You have %(n)s seeds. Where will the last one land? Tap that pit.",
        this.previews[pit]?.path.length ?? 0,
      ),
    );
    return undefined;
  }

  private show(pit: string | undefined, advice = ""): void {
    if (Object.keys(this.previews).length === 0) return;
    const preview = pit ? this.previews[pit] : undefined;
    const labels = new Map<string, string>();
    for (const [index, point] of preview?.path.entries() ?? []) {
      // On a second lap a pit gets two seeds. More numbers than that would not fit.
      labels.set(
        point,
        [labels.get(point)?.split(", ").at(-1), index + 1].filter(Boolean).join(", "),
      );
    }
    if (pit && preview?.skips) labels.set(pit, t("skip"));
    this.board.label(labels);
    this.board.mark("held", [preview && pit]);
    this.board.mark("count", [preview?.path.at(-1)], "last");
    this.board.mark("captures", preview?.captured ?? []);
    this.status.sayAside(preview ? sentences(previewWords(preview), advice) : "");
  }
}
