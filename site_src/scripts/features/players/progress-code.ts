/** Shows a player their progress code, and takes one in. */

import type { EngineClient } from "../../engine/client";
import { onConfirm } from "../../ui/confirming";
import { mountDialog } from "../../ui/dialog";
import { find, onAction } from "../../ui/dom";
import { codeFaultWords } from "../../words/codes";
import { t } from "../../words/translate";

export function mountProgressCode(
  root: HTMLElement,
  /** The picture and name to show beside it, on a shared device. */
  owner: () => Node[],
  client: EngineClient,
  onRestored: () => void,
): void {
  const dialog = mountDialog(root, "[data-progress-code]");
  const field = find<HTMLInputElement>(dialog, "input");
  const say = (words: string, isFault = false) => {
    find(dialog, "[data-news]").textContent = words;
    field.setAttribute("aria-invalid", String(isFault));
  };
  const show = (code: string | null | undefined, otherwise: string) => {
    const place = find(dialog, "[data-code]");
    place.textContent = code ?? otherwise;
    place.classList.toggle("code", Boolean(code));
  };
  const noCodeYet = t("Win a star or finish a lesson to get your code.");

  onAction(root, "code", async () => {
    find(dialog, "[data-owner]").replaceChildren(...owner());
    field.value = "";
    say("");
    show(null, t("One moment…"));
    dialog.showModal();
    show((await client.ask("code", {}))?.code, noCodeYet);
  });

  onConfirm(dialog, async () => {
    say(t("One moment…"));
    const entered = await (
      await client.propose("enter_code", { text: field.value }, { say })
    )?.accept();
    if (!entered) return;
    if (entered.kind === "faulty") return say(codeFaultWords(entered.fault), true);
    const { code, added } = entered;
    show(code, noCodeYet);
    say(added ? t("Done! Your progress is back.") : t("Everything in that code is here already."));
    onRestored();
  });
}
