/** What a game's screen offers to the features that join it: study, the editor, sharing. */

import type { Pointers } from "../board/pointers";
import type { EngineClient } from "../engine/client";
import type { Line, MatchView } from "../messages";
import type { Notices } from "../ui/notices";
import type { Place } from "../ui/place";
import type { Signal } from "../ui/signal";
import type { TaskQueue } from "../ui/task-queue";
import type { Cast } from "./cast";
import type { Table } from "./table";

export interface TableHost {
  readonly root: HTMLElement;
  readonly place: Place;
  readonly gameName: string;
  readonly table: Table;
  readonly pointers: Pointers;
  readonly cast: Cast;
  readonly client: EngineClient;
  readonly notices: Notices;
  /** The host's own work. A task that is appended runs once the turn under way is over. */
  readonly tasks: TaskQueue;
  /** The match that is open, if one is. */
  readonly view: MatchView | undefined;
  readonly viewChanged: Signal<MatchView | undefined>;
  /** The rule set whose board is laid. */
  readonly rules: string;
  showRules(rules: string): void;
  /** Only `TableMode` calls these two. */
  lendTable(): void;
  takeTableBack(signal: AbortSignal): Promise<void>;
  /** Shows the open match as the engine has just given it. Call it from one of `tasks`. */
  show(view: MatchView, signal: AbortSignal): Promise<void>;
  /** Practises from the end of a line. `source` is the match that the line came from. */
  fork(line: Line, opponent: string, source?: string): void;
  /** Opens a link to this same page, as if it had been followed. */
  follow(fragment: string): void;
}
