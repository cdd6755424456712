/** What a game page last showed, kept so that it can be drawn again before the engine arrives. */

import type { MatchView, Progress, Setup } from "../../messages";
import { readNote, writeNote } from "../../storage/player-storage";

/** A match that the engine has yet to open. */
export interface Plan {
  op: "open" | "start";
  match: string | null;
  setup: Setup | null;
  link: string;
  firstMove: string | null;
}

const VIEWS_KEPT = 6;

export class Sketches {
  constructor(private readonly page: string) {}

  get progress(): Progress {
    const kept = readNote<Progress>(`progress:${this.page}`);
    const whole = kept?.records && Array.isArray(kept.stars) && Array.isArray(kept.unfinished);
    return whole
      ? kept
      : { unlocked: 1, stars: [], records: {}, records_by_rules: {}, unfinished: [] };
  }

  set progress(progress: Progress) {
    writeNote(`progress:${this.page}`, progress);
  }

  view(match: string | null): MatchView | undefined {
    return this.views.find((view) => view.id === match);
  }

  /** The match that the engine would resume for this link. */
  unfinished(link: string): MatchView | undefined {
    const playing = this.views.filter((view) => view.moves.length > 0 && !view.ending);
    return playing.find((view) => view.link === link) ?? (link ? undefined : playing[0]);
  }

  keep(view: MatchView): void {
    const others = this.views.filter(({ id }) => id !== view.id).slice(0, VIEWS_KEPT - 1);
    writeNote(`views:${this.page}`, [{ ...view, taps: null }, ...others]);
  }

  forget(match: string | null): void {
    writeNote(
      `views:${this.page}`,
      this.views.filter(({ id }) => id !== match),
    );
  }

  pending(link: string): Plan | undefined {
    const plan = readNote<Plan>(`pending:${this.page}:${link}`);
    return plan?.link === link ? plan : undefined;
  }

  setPending(link: string, plan: Plan | undefined): void {
    writeNote(`pending:${this.page}:${link}`, plan);
  }

  private get views(): MatchView[] {
    const views = readNote<MatchView[]>(`views:${this.page}`);
    const drawable = (view?: MatchView) =>
      view?.id &&
      Array.isArray(view.moves) &&
      view.scene?.cells &&
      Array.isArray(view.scene.events);
    return Array.isArray(views) ? views.filter(drawable) : [];
  }
}
