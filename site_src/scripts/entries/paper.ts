import { mountSlipPage } from "../features/teachers/slip-page";
import { startPage } from "../runtime/page";
import { browserPlace } from "../ui/place";
import { mountPrinting } from "../ui/printing";

startPage();
mountPrinting(document);
if (document.querySelector("[data-slips]")) mountSlipPage(document.body, browserPlace());
