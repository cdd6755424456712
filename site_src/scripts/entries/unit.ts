import { qrPicture } from "../features/teachers/qr-code";
import { mountSharedLink } from "../features/unit/shared-link";
import { startPage } from "../runtime/page";
import { mountPrinting } from "../ui/printing";

startPage();
mountPrinting(document);
mountSharedLink(document.body, qrPicture);
