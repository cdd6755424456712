import { mountLearn } from "../features/learn/screen";
import { startEngine } from "../runtime/engine";
import { startPage } from "../runtime/page";
import { find } from "../ui/dom";
import { browserPlace } from "../ui/place";

const learn = mountLearn(find(document, "main"), { engine: startEngine(), place: browserPlace() });
startPage({ isPlaying: () => learn.isPlaying() });
