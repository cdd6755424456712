import { showWhatIsUnderWay } from "../features/home/continuing";
import { mountPlayersAtHome } from "../features/players/home";
import { openInChosenLanguage } from "../runtime/language-switch";
import { startPage } from "../runtime/page";
import { ignoreStrayTaps } from "../ui/double-tap";
import { browserPlace } from "../ui/place";
import { hearTapsBesideRestingFinger } from "../ui/resting-finger";

startPage();
ignoreStrayTaps(document.body);
hearTapsBesideRestingFinger();
mountPlayersAtHome(document.body, browserPlace(), showWhatIsUnderWay);
void openInChosenLanguage();
