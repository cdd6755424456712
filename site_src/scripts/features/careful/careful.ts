/** The "Careful!" setting: it shows what a move would give away, and lets the child choose again. */

import { signsOf } from "../../board/pointers";
import type { MatchView } from "../../messages";
import { Preference } from "../../storage/preferences";
import { Interlude } from "../../table/mode";
import { Choices } from "../../ui/dialog";
import { action, find, onAction } from "../../ui/dom";
import { t } from "../../words/translate";
import type { MatchController } from "../match/controller";
import type { Parts } from "../match/parts";
import { dangerWords } from "../study/words";

const carefulPreference = new Preference("careful", ["off", "on"]);

export function mountCareful(parts: Parts, match: MatchController): void {
  const { root, table, desk, pointers } = parts;
  const buttons = find(root, "[data-careful]");
  const interlude = new Interlude(parts, "careful", [buttons]);
  let insisted = false;

  async function approve(view: MatchView, move: string, signal: AbortSignal): Promise<boolean> {
    if (carefulPreference.value === "off") return true;
    const { id, revision } = view;
    const { danger } = await desk.ask({ op: "check", match: id, revision, move });
    if (!danger) return true;

    insisted = false;
    const answered = interlude.begin(signal);
    table.draw(danger.scene);
    pointers.show({
      ...(danger.reply && signsOf(danger.reply)),
      shapes: danger.shapes,
      tone: "danger",
    });
    table.status.say(dangerWords(danger.count, table.noun), t("Do you want to choose again?"));
    table.setState("ready");
    action(buttons, "choose-again").focus();
    await answered;
    if (insisted) {
      table.setState("busy");
      table.draw(view.scene, false);
    } else {
      table.verdict = undefined;
      await match.showAgain(signal);
    }
    return insisted;
  }

  match.approve = approve;
  onAction(buttons, "choose-again", () => interlude.end());
  onAction(buttons, "insist", () => {
    insisted = true;
    interlude.end();
  });
  // The second half of a double tap must not wave the warning away unread.
  table.board.element.addEventListener("click", ({ detail }) => detail < 2 && interlude.end());

  const setting = new Choices(root, "careful");
  setting.value = carefulPreference.value;
  setting.watch((value) => {
    carefulPreference.value = value;
  });
}
