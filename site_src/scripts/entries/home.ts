import { showWhatIsUnderWay } from "../features/home/continuing";
import { mountPlayersAtHome } from "../features/players/home";
import { openInChosenLanguage } from "../runtime/language-switch";
import { startPage } from "../runtime/page";
import { browserPlace } from "../ui/place";

startPage();
mountPlayersAtHome(document.body, browserPlace(), showWhatIsUnderWay);
void openInChosenLanguage();
