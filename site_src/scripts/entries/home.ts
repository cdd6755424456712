import { showWhatIsUnderWay } from "../features/home/continuing";
import { mountPlayersAtHome } from "../features/players/players";
import { openInChosenLanguage } from "../runtime/language-switch";
import { startPage } from "../runtime/page";

startPage();
mountPlayersAtHome(document.body, showWhatIsUnderWay);
void openInChosenLanguage();
