import { mountCertificate } from "../features/teachers/certificate";
import { mountSlipPage } from "../features/teachers/slip-page";
import { mountWorksheet } from "../features/teachers/worksheet";
import { startPage } from "../runtime/page";
import { browserPlace } from "../ui/place";
import { mountPrinting } from "../ui/printing";

const { body } = document;

startPage();
mountPrinting(document);
if (body.querySelector("[data-slips]")) mountSlipPage(body, browserPlace());
if (body.querySelector(".worksheet")) mountWorksheet(body, browserPlace());
if (body.querySelector(".certificate")) void mountCertificate(body, browserPlace());
