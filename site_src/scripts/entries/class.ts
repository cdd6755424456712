import { ClassScreen } from "../features/classes/screen";
import { startEngine } from "../runtime/engine";
import { startPage } from "../runtime/page";
import { showEngineStatus } from "../table/engine-status";
import { find } from "../ui/dom";
import { browserPlace } from "../ui/place";

const root = find(document, "[data-class-page]");
const place = browserPlace();
startPage();
const engine = startEngine();
showEngineStatus(root, engine, place.address);
new ClassScreen(root, engine, place).open();
