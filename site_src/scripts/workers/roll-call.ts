/** Asks the site's open pages what they are doing. */

import { call, type Presence } from "../runtime/messages";
import { isPage } from "./release";

declare const self: ServiceWorkerGlobalScope;

const ROLL_CALL_PATIENCE = 1000;

/** Every tab and frame on this host, of any copy of the site or of none. */
export function openWindows(): Promise<readonly WindowClient[]> {
  return self.clients.matchAll({ type: "window", includeUncontrolled: true });
}

/** Each open page's answer. One that is still loading, or asleep, gives undefined. */
export async function callTheRoll(): Promise<(Presence | undefined)[]> {
  const pages = (await openWindows()).filter(({ url }) => isPage(url));
  return Promise.all(
    pages.map((page) => call<Presence>(page, { type: "roll-call" }, ROLL_CALL_PATIENCE)),
  );
}
