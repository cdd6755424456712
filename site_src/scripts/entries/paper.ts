import { startPage } from "../runtime/page";
import { mountPrinting } from "../ui/printing";

startPage();
mountPrinting(document);
