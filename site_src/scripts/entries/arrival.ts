import { mountArrival } from "../features/players/arrival";
import { startPage } from "../runtime/page";
import { find } from "../ui/dom";
import { browserPlace } from "../ui/place";

startPage();
void mountArrival(find(document, "main"), browserPlace());
