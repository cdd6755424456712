/** All that lets a table be played without sight, without a mouse, or before reading. */

import type { Table } from "../table/table";
import { find } from "../ui/dom";
import type { Place } from "../ui/place";
import { BoardState } from "./board-state";
import { keepFocus, reachWhenScrolling } from "./focus";
import { mountKeys } from "./keys";
import { mountLabels } from "./labels";
import { Narrator } from "./narrator";
import { Speaker } from "./speaker";
import { StatusChanges } from "./status-changes";

/** The table's screen must hold the markup of pages/access/aids.html. */
export function mountAccess(table: Table, place: Place): void {
  const boardState = new BoardState(table);
  const changes = new StatusChanges(table);
  mountLabels(boardState);
  mountKeys(boardState, new Narrator(boardState, changes));
  new Speaker(table, changes, place);
  keepFocus(table.root);
  reachWhenScrolling(find(table.root, ".say"), table.status.element);
}
