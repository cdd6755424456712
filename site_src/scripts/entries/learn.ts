import { LearnScreen } from "../features/learn/screen";
import { leadCourseOutOfFrame } from "../features/own-tab/screens";
import { mountPlayersOnScreen } from "../features/players/players";
import { startEngine } from "../runtime/engine";
import { startPage } from "../runtime/page";
import { find } from "../ui/dom";
import { browserPlace } from "../ui/place";

const root = find(document, "main");
const place = browserPlace();
const learn = new LearnScreen(root, { engine: startEngine(), place });
leadCourseOutOfFrame(learn, place);
mountPlayersOnScreen(root, learn.client, () => learn.refresh());
startPage({ isPlaying: () => learn.isPlaying() });
