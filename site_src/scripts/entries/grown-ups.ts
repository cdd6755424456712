import { mountGrownUps } from "../features/players/grown-ups";
import { startPage } from "../runtime/page";

startPage();
mountGrownUps(document.body);
