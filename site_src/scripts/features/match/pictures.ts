/** Copies of New game's pictures, so that an opponent or a rule set looks the same everywhere. */

import { FRIEND } from "../../table/cast";
import { find } from "../../ui/dom";
import type { GameScreen } from "./screen";

export function pictureOf({ root, cast }: GameScreen, opponent: string): Node | string {
  if (opponent !== FRIEND) return cast.character(opponent).emblem ?? "";
  return find(root, `[data-new-game] [value="${FRIEND}"] .emblem`).cloneNode(true);
}

export function rulesPicture({ root }: GameScreen, rules: string): Node {
  return find(root, `[data-choices="rules"] [value="${rules}"] + svg`).cloneNode(true);
}
