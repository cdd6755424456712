/** What a player can press to open something. The engine decides what that is. */

import type { Request } from "../../engine/client";
import type { Fresh, FromPage } from "../../messages";

type Operation = "open_page" | "start" | "play_again" | "play_next" | "fork" | "resume";

export type Press = {
  [Op in Operation]: { op: Op } & Omit<Request<Op>, keyof FromPage>;
}[Operation];

/** A press that the engine has yet to answer. */
export type Pending = Press & FromPage;

export function freshIdentity(): Fresh {
  const [seed = 0, ...rest] = crypto.getRandomValues(new Uint32Array(3));
  return { id: rest.map((part) => part.toString(36).padStart(7, "0")).join(""), seed };
}
