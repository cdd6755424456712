/** Brings to life the page that show.ts has shown. */

import * as extras from "../entries/late/extras";
import { showWhatIsUnderWay } from "../features/home/continuing";
import { mountGame } from "../features/match/mount";
import { mountGrownUps } from "../features/players/grown-ups";
import { mountPlayersAtHome } from "../features/players/home";
import { startEngineForGame } from "../runtime/engine";
import { mountLanguageSwitch, openInChosenLanguage } from "../runtime/language-switch";
import { find } from "../ui/dom";
import { browserPlace } from "../ui/place";

mountLanguageSwitch();
if (document.querySelector("[data-board]")) {
  mountGame(find(document, "main"), {
    engine: startEngineForGame(),
    place: browserPlace(),
    fetchExtras: async () => extras,
  });
} else if (document.querySelector("[data-sharing]")) {
  mountPlayersAtHome(document.body, browserPlace(), showWhatIsUnderWay);
  void openInChosenLanguage();
} else if (document.querySelector("[data-pictures]")) {
  mountGrownUps(document.body);
}
