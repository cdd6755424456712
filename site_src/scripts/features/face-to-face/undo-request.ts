/** Face to face, a move is taken back only if the other child agrees, at their own edge. */

import type { MatchView } from "../../messages";
import type { TableHost } from "../../table/host";
import { mountDialog } from "../../ui/dialog";
import { find, onAction } from "../../ui/dom";
import { other } from "../../words/names";
import { t } from "../../words/translate";

/** Gives the check to put each Undo to, which says whether it may go ahead. */
export function mountUndoRequest(host: TableHost): (view: MatchView) => Promise<boolean> {
  const { root, table, place } = host;
  const dialog = mountDialog(root, "[data-undo-request]");
  onAction(dialog, "allow-undo", () => dialog.close("yes"));
  // The screen's work waits for the answer, and a new address must not.
  place.watch(() => dialog.close());

  return async ({ undo_needs: side }) => {
    const { seating, stepped } = table;
    if (!side || !seating || stepped) return true;
    const [asked, asker] = [seating.people[side], seating.people[other(side)]];
    find(dialog, "[data-picture]").replaceChildren(asked.emblem?.cloneNode(true) ?? "");
    find(dialog, "h2").textContent = t("%(who)s, may %(friend)s take that move back?", {
      who: asked.name,
      friend: asker.name,
    });
    dialog.dataset.for = side === seating.near ? "near" : "far";
    dialog.returnValue = "";
    dialog.showModal();
    await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
    return dialog.returnValue === "yes";
  };
}
