/** Opens a game's ladder as far as a grown-up says, for one player or for all. */

import { find, onAction } from "../../ui/dom";
import { t } from "../../words/translate";
import { LateEngine } from "./late-engine";
import { PlayerSelect } from "./player-select";
import type { Players } from "./players";

export function mountUnlocker(root: HTMLElement, players: Players): void {
  const say = (words: string) => {
    find(root, "[data-news]").textContent = words;
  };
  const engine = new LateEngine(say);
  const playerSelect = new PlayerSelect(root, players);
  const reach = find<HTMLSelectElement>(root, "[data-reach]");
  const game = find<HTMLSelectElement>(root, "[data-ladder-of]");
  const listRungs = () => {
    const rungs = find<HTMLTemplateElement>(root, `[data-reach-in="${game.value}"]`);
    reach.replaceChildren(rungs.content.cloneNode(true));
    reach.selectedIndex = 0;
    say("");
  };
  game.addEventListener("change", listRungs);
  listRungs();

  onAction(root, "unlock", async () => {
    const { one } = playerSelect;
    const rungs = Number(reach.value);
    const name = reach.selectedOptions[0]?.dataset.name;
    say(t("One moment…"));
    const chosen = one ? [one] : players.profiles.players;
    const clients = chosen.map(({ slot }) => engine.clientFor(slot));
    const request = { game_name: game.value, rungs };
    await Promise.all(clients.map((client) => client.ask("open_ladder", request)));
    if (clients.some((client) => client.hasUnsaved))
      say(t("This browser cannot save that right now."));
    else if (name) say(t("Done. The ladder is open as far as %(name)s.", { name }));
    else say(t("Done. Each opponent now opens with a win."));
  });
  root.hidden = false;
}
