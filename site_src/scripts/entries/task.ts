import { leadTaskOutOfFrame } from "../features/own-tab/screens";
import { mountPlayersOnScreen } from "../features/players/players";
import { TaskScreen } from "../features/task/screen";
import { startEngine } from "../runtime/engine";
import { startPage } from "../runtime/page";
import { find } from "../ui/dom";
import { browserPlace } from "../ui/place";
import { hearTapsBesideRestingFinger } from "../ui/resting-finger";

const root = find(document, "main");
const task = new TaskScreen(root, startEngine(), browserPlace());
leadTaskOutOfFrame(task, () => task.address);
mountPlayersOnScreen(root, task.client, () => task.refresh());
hearTapsBesideRestingFinger();
startPage();
