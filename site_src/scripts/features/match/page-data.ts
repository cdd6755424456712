/** What the build puts in a game page, so that the first move needs no engine. */

import type { Forecast, Opening, Scene, Taps } from "../../messages";
import { find } from "../../ui/dom";

export interface PageData {
  gameName: string;
  ruleSets: string[];
  /** For a player who has no saves. */
  forecast: Forecast;
  opening: Opening;
  /** For the rule sets whose first moves differ. The scenes after those come with the extras. */
  otherTaps: Record<string, Taps>;
  /** For those that also start with other pieces. */
  otherScenes: Record<string, Scene>;
  hintsEach: number;
}

export function openingScene({ opening, otherScenes }: PageData, rules: string): Scene {
  return otherScenes[rules] ?? opening.scene;
}

export function readPageData(root: HTMLElement): PageData {
  return JSON.parse(find(root, "[data-page-data]").textContent ?? "");
}
