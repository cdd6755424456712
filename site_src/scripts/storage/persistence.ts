/** Whether saves last here, and asking the browser to see that they do. */

import { device } from "./areas";

/** Every browser on an iPad is Safari inside. */
const IS_SAFARI = navigator.vendor.startsWith("Apple");
/** Firefox, which names no vendor, would put the question to the child. */
const DECIDES_UNASKED = navigator.vendor !== "";

/** Such a frame may have storage of its own, which the site's own tabs cannot see. */
export function isForeignFrame(): boolean {
  try {
    return window.top?.origin !== window.origin;
  } catch {
    return true;
  }
}

/** Safari takes a foreign frame's writes without complaint, and forgets them when it quits. */
export function isForgetfulFrame(): boolean {
  return isForeignFrame() && (IS_SAFARI || device.isDenied);
}

let hasAsked = false;

export function askToKeepSaves(): void {
  if (hasAsked || !DECIDES_UNASKED) return;
  hasAsked = true;
  // Plain HTTP has no navigator.storage, and a sandbox refuses it.
  navigator.storage?.persist().catch(() => {});
}
