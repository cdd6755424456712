/** A game that two friends play by sending its link back and forth. */

import { action, find } from "../../ui/dom";
import { readLink } from "../../ui/link";
import type { Screen } from "../match/extras";
import { ask } from "./asking";
import type { Sharing } from "./share";

export function mountReplies({ parts, place, match }: Screen, sharing: Sharing): void {
  const { root, table } = parts;
  const button = action(root, "send-move");
  find(root, "[data-practice]").after(button);
  button.addEventListener("click", () => sharing.open());

  let tidied: string | undefined;
  const update = () => {
    const { view } = match;
    const byLink = view && readLink(place.fragment()).display.by === "link" && view.link;
    const received = readLink(byLink || "").game.moves?.split(",").length ?? 0;
    button.hidden = !byLink || view.moves.length <= received;
    if (!byLink || tidied === view.id) return;
    tidied = view.id;
    void ask(parts, { op: "drop_earlier_copies", match: view.id });
  };
  table.painted.watch(update);
  update();
}
