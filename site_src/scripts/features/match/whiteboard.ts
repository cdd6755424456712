/** What a whiteboard adds once the board is up. Its styles show these only there. */

import type { Table } from "../../table/table";
import { action, make, setAvailable } from "../../ui/dom";

export function mountWhiteboard(table: Table): void {
  if (table.noun === "seed") mountNextSeed(table);
  else mountAxes(table);
}

function mountNextSeed(table: Table): void {
  const button = action(table.root, "next-seed");
  const update = () => setAvailable(button, table.state !== "over");
  table.stateChanged.watch(update);
  update();
}

/** The letters and numbers that name the points, on a grid like the points' own. */
function mountAxes({ board, painted }: Table): void {
  const axes = make("div", "points axes");
  axes.setAttribute("aria-hidden", "true");
  const update = () => {
    const points = [...board.buttons.keys()];
    const names = (index: number) => [...new Set(points.map((point) => point.charAt(index)))];
    axes.replaceChildren(
      ...names(0).map((file) => make("span", `letter file-${file} rank-1`, file)),
      ...names(1).map((rank) => make("span", `number file-a rank-${rank}`, rank)),
    );
  };
  board.element.append(axes);
  // Another rule set may have another board.
  painted.watch(update);
  update();
}
