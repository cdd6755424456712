/** The keys that step through a study. pages/study/dialogs.html lists them. */

import type { TableHost } from "../../table/host";
import type { TableMode } from "../../table/mode";
import { back, end, next, sideways, start, type Way } from "./navigation";

const WAYS: Record<string, Way> = {
  ArrowLeft: back,
  ArrowRight: next,
  ArrowUp: sideways(-1),
  ArrowDown: sideways(1),
  PageUp: back,
  PageDown: next,
  Home: start,
  End: end,
};

export function mountStudyKeys(host: TableHost, mode: TableMode, go: (way: Way) => void): void {
  const { root, table } = host;
  const page = root.ownerDocument;
  /** Whoever plays by keyboard needs the arrows to cross the board. A mouse's user does not. */
  let usesPointer = false;
  root.addEventListener("pointerdown", () => {
    usesPointer = true;
  });

  const onKey = (event: KeyboardEvent) => {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    const target = event.target as Element;
    const way = WAYS[key];
    if (key === "Tab" || key === "Enter") usesPointer = false;
    if (!way || !mode.isOpen || altKey || ctrlKey || metaKey || shiftKey) return;
    if (!root.isConnected || root.querySelector("dialog[open]") || target.closest(".say")) return;
    const crossesBoard = table.board.element.contains(target) && !usesPointer;
    if (crossesBoard && key.startsWith("Arrow")) return;
    // The graph has its own use for these two.
    if (target.matches("[role=slider]") && ["ArrowUp", "ArrowDown"].includes(key)) return;
    event.preventDefault();
    event.stopPropagation();
    go(way);
  };
  // A tap on nothing leaves the focus outside the screen.
  page.addEventListener("keydown", onKey, { capture: true });
}
