/** Keeps each point's and pit's name true: where it is, what it holds, and how it is marked. */

import { batched } from "../ui/batched";
import { markWords, placeWords } from "../words/places";
import type { BoardState } from "./board-state";

export function mountLabels(boardState: BoardState): void {
  const { board, painted } = boardState.table;
  const relabel = batched(() => {
    const { view } = boardState;
    for (const [point, button] of board.buttons) {
      const words = view && [
        placeWords(point, view.scene.cells, view.seating),
        ...markWords(button.dataset, view.seating),
      ];
      const label = words?.join(", ") ?? point;
      // A screen reader may read a name out again whenever it is written.
      if (button.getAttribute("aria-label") !== label) button.setAttribute("aria-label", label);
    }
  });
  for (const signal of [painted, board.marking, board.pointing]) signal.watch(relabel);
  relabel();
}
