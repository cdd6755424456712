/** What a game screen does not need to draw its board. It arrives after the first paint. */

import { mountAccess } from "../../access/mount";
import type { Progress, Setup } from "../../messages";
import type { Place } from "../../ui/place";
import { mountPlayersOnScreen } from "../players/players";
import { mountTravel } from "../sharing/mount";
import { mountCoach } from "../study/coach";
import { mountReview } from "../study/review";
import type { MatchController } from "./controller";
import { More } from "./more";
import { type Choice, mountNewGame } from "./new-game";
import type { Parts } from "./parts";
import { mountVariants } from "./variants";

/** What the extras may ask of the screen. */
export interface Screen {
  parts: Parts;
  place: Place;
  match: MatchController;
  choose(choice: Choice): void;
  start(choices: Partial<Setup>): void;
  resume(match: string): void;
  /** Asks the engine for the progress as it is saved now. */
  refreshProgress(): Promise<Progress>;
}

/** What the screen may ask of the extras. */
export interface Extras {
  askNewGame(current: Choice, discards: boolean): void;
  openMore(): void;
}

export function mountExtras(screen: Screen): Extras {
  const { parts, match } = screen;
  const more = new More(parts, match, screen);
  mountPlayersOnScreen(parts.root, parts.desk, () => screen.refreshProgress());
  mountReview(parts, match);
  mountCoach(screen);
  mountTravel(screen);
  mountAccess(parts.table, screen.place);
  mountVariants(parts, match);
  return {
    askNewGame: mountNewGame(parts.root, screen.choose),
    openMore: () => more.open(),
  };
}
