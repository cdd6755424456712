/** Why the engine did not start, and what to do about it. */

import { t } from "../words/translate";
import type { FailureCause } from "./failure";

export function failureWords(cause: FailureCause): string {
  switch (cause) {
    case "missing":
      return t("Part of the game is missing from this website. Please tell a grown-up.");
    case "offline":
      return t("We cannot reach the internet. Check the Wi-Fi, then try again.");
    case "cut_short":
      return t("The game stopped loading part of the way. Let’s try again.");
    case "stalled":
      return t("The game is stuck loading. The Wi-Fi may be busy.");
    case "blocked":
      return t("Something on this network blocked the game. Please tell a grown-up.");
    case "forbidden":
      return t("This website’s security settings do not let the game run. Please tell a grown-up.");
    case "crashed":
      return t("The game stopped working. Your moves are safe.");
    case "too_old":
      return t("This browser is too old to play here. You can print a paper board instead.");
    case "no_webassembly":
      return t("The games need WebAssembly, which is turned off in this browser.");
    case "sandboxed":
      return t("The game cannot run inside this page. Copy this address into a new tab to play:");
  }
}
