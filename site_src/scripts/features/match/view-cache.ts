/** The last views of a player's matches, to draw again before the engine arrives. */

import type { MatchView } from "../../messages";
import { notes } from "../../storage/player-storage";

const VIEWS_KEPT = 6;

/** Enough of a view to draw it. */
export function snapshotOf(view: MatchView): MatchView {
  return { ...view, taps: null, carry: {}, moves: view.moves.slice(-1) };
}

export function isDrawable(view: MatchView | undefined): boolean {
  return Boolean(view?.ref && view.moves && view.scene?.cells && Array.isArray(view.scene.events));
}

export class ViewCache {
  private readonly key: string;

  constructor(gameName: string) {
    this.key = `views:${gameName}`;
  }

  get(id: string): MatchView | undefined {
    return this.views.find(({ ref }) => ref.id === id);
  }

  keep(view: MatchView): void {
    if (view.ref.unstored) return;
    const others = this.views.filter(({ ref }) => ref.id !== view.ref.id);
    notes.setJson(this.key, [snapshotOf(view), ...others].slice(0, VIEWS_KEPT));
  }

  private get views(): MatchView[] {
    const views = notes.getJson<MatchView[]>(this.key);
    return Array.isArray(views) ? views.filter(isDrawable) : [];
  }
}
