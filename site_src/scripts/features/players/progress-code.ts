/** Shows a player their progress code, and takes one in. */

import type { EngineClient } from "../../engine/client";
import type { CodeFault } from "../../messages";
import { onConfirm } from "../../ui/confirming";
import { mountDialog } from "../../ui/dialog";
import { find, onAction } from "../../ui/dom";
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
    if (entered.kind === "faulty") return say(faultWords(entered.fault), true);
    const { code, added } = entered;
    show(code, noCodeYet);
    say(added ? t("Done! Your progress is back.") : t("Everything in that code is here already."));
    onRestored();
  });
}

function faultWords({ cause, sign }: CodeFault): string {
  switch (cause) {
    case "unknown_sign":
      return t("No code has “%(sign)s” in it. Look at your paper again.", { sign });
    case "too_short":
      return t("That is too short. Look at your paper again.");
    case "too_long":
      return t("That is too long. Look at your paper again.");
    case "miscounted":
      return t("One letter or number is missing, or there is one too many.");
    case "newer":
      return t("That code is mistyped, or is from a newer version of this site.");
    case "mistyped":
      return t("That code is not quite right. Check each letter and number.");
  }
}
