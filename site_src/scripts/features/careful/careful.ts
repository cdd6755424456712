/** The "Careful!" setting: it shows what a move would give away, and lets the child choose again. */

import type { Danger, MatchView } from "../../messages";
import { Preference } from "../../storage/preferences";
import type { TableHost } from "../../table/host";
import { TableMode } from "../../table/mode";
import { action, find, onAction } from "../../ui/dom";
import { signsOf } from "../../ui/signs";
import { mountSwitch } from "../../ui/switch";
import { t, tn } from "../../words/translate";

const carefulPreference = new Preference("careful", ["off", "on"]);

/** Gives the check to put each move to, which says whether it may go ahead. */
export function mountCareful(
  host: TableHost,
  playAnyway: (move: string) => void,
): (view: MatchView, move: string) => Promise<boolean> {
  const { root, table, client, pointers } = host;
  const buttons = find(root, "[data-careful]");
  const mode = new TableMode(host, "careful", [buttons]);
  let insist = () => {};

  function warn({ scene, reply, shapes, count }: Danger): void {
    table.draw(scene);
    pointers.show({ ...(reply && signsOf(reply)), shapes, tone: "danger" });
    const words =
      table.noun === "seed"
        ? tn(
            "Careful! That move lets the other side take %(n)s seed.",
            "Careful! That move lets the other side take %(n)s seeds.",
            count,
          )
        : t("Careful! That move lets the other side make a mill.");
    table.status.say(words, t("Do you want to choose again?"));
    table.setState("ready");
    action(buttons, "choose-again").focus();
  }

  onAction(buttons, "choose-again", () => mode.close());
  onAction(buttons, "insist", () => insist());
  // The second half of a double tap must not wave the warning away unread.
  table.board.element.addEventListener("click", ({ detail }) => detail < 2 && mode.close());

  mountSwitch(action(root, "careful"), carefulPreference);

  return async (view, move) => {
    if (carefulPreference.value === "off") return true;
    const danger = (await client.ask("check_move", { match: view.ref, move }))?.danger;
    if (!danger) return true;
    // How a guess went is told only if its move is played.
    const { verdict } = table;
    table.verdict = undefined;
    insist = () => {
      table.draw(view.scene, false);
      table.verdict = verdict;
      playAnyway(move);
    };
    mode.open(() => warn(danger));
    return false;
  };
}
