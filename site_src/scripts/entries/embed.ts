import { LinkMaker } from "../features/teachers/link-maker";
import { startPage } from "../runtime/page";
import { find } from "../ui/dom";
import { browserPlace } from "../ui/place";

startPage();
const site = new URL("..", location.href);
new LinkMaker(find(document, "[data-maker]"), browserPlace(), site).start();
