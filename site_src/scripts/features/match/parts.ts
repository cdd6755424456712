/** What the pieces of a game screen share. */

import type { Pointers } from "../../board/pointers";
import type { Desk } from "../../engine/client";
import type { Answer, ClassroomAnswer, ClassroomRequest, PlayRequest } from "../../messages";
import type { Cast } from "../../table/cast";
import type { Table } from "../../table/table";
import type { Notices } from "../../ui/notices";
import type { PageData } from "./page-data";
import type { Sketches } from "./view-cache";

export interface Parts {
  root: HTMLElement;
  pageData: PageData;
  table: Table;
  pointers: Pointers;
  cast: Cast;
  desk: Desk<PlayRequest | ClassroomRequest, Answer & ClassroomAnswer>;
  notices: Notices;
  sketches: Sketches;
}
