import { mountLinkMaker } from "../features/teachers/link-maker";
import { startPage } from "../runtime/page";
import { find } from "../ui/dom";

startPage();
mountLinkMaker(find(document, "[data-maker]"), new URL("..", location.href));
