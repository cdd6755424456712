import { mountPlayersAtHome } from "../features/players/players";
import { startPage } from "../runtime/page";

startPage();
mountPlayersAtHome(document.body);
