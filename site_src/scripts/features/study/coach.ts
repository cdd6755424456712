/** The coach's part of a game screen. Hints are the table's, since lessons have them too. */

import { mountCareful } from "../careful/careful";
import type { Screen } from "../match/extras";
import { LookBackScreen } from "./look-back";

export function mountCoach(screen: Screen): void {
  new LookBackScreen(screen);
  mountCareful(screen.parts, screen.match);
}
