/** What the build puts in a game page, so that the first move needs no engine. */

import type { Forecast, Opening, Taps } from "../../messages";
import { find } from "../../ui/dom";

export interface PageData {
  gameName: string;
  ruleSets: string[];
  /** For a player who has no saves. */
  forecast: Forecast;
  opening: Opening;
  /** For the rule sets whose first moves differ. The scenes after those come with the extras. */
  otherTaps: Record<string, Taps>;
  hintsEach: number;
}

export function readPageData(root: HTMLElement): PageData {
  return JSON.parse(find(root, "[data-page-data]").textContent ?? "");
}
