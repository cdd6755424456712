import { fetchExtras } from "../features/match/fetch-extras";
import { mountGame } from "../features/match/mount";
import { startEngineForGame } from "../runtime/engine";
import { startPage } from "../runtime/page";
import { find } from "../ui/dom";
import { browserPlace } from "../ui/place";

const game = mountGame(find(document, "main"), {
  engine: startEngineForGame(),
  place: browserPlace(),
  fetchExtras,
});
startPage({ isPlaying: () => game.isPlaying() });
