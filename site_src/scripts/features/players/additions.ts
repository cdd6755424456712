/** What a file, a frame or a code would add, and to whom, for the question that comes first. */

import type { Restored } from "../../messages";
import { Profiles } from "../../storage/profiles";
import { GUEST, isShared, slotOfPage } from "../../storage/slots";
import { make } from "../../ui/dom";
import type { Portraits } from "../../ui/portraits";
import { t, tn } from "../../words/translate";

export function describeAdditions(additions: Restored, portraits: Portraits): Node[] {
  const picture = additions.picture ?? "";
  const saver = portraits.pictures.includes(picture) && portraits.show({ picture, nickname: "" });
  const isNamed = isShared() || slotOfPage === GUEST;
  return [
    listOf(additions),
    ...(saver ? [make("p", "player-line", t("It was saved by:"), ...saver)] : []),
    recipientLine(isNamed ? portraits.show(new Profiles(portraits.pictures).playing) : []),
  ];
}

/** `player` is empty where nobody is named. */
export function recipientLine(player: Node[]): HTMLElement {
  const words =
    player.length > 0
      ? t("It will be added to:")
      : t("It will be added to the progress in this browser.");
  return make("p", "player-line", words, ...player);
}

function listOf({ stars, lessons, puzzles, games, results, studies, total }: Restored): Node {
  const others = total - stars - lessons - puzzles - games - results - studies;
  const lines = [
    stars && tn("%(n)s star", "%(n)s stars", stars),
    lessons && tn("%(n)s lesson", "%(n)s lessons", lessons),
    puzzles && tn("%(n)s puzzle", "%(n)s puzzles", puzzles),
    games && tn("%(n)s saved game", "%(n)s saved games", games),
    results && tn("%(n)s result", "%(n)s results", results),
    studies && tn("%(n)s study", "%(n)s studies", studies),
    others && tn("%(n)s other thing", "%(n)s other things", others),
  ];
  return make("ul", "", ...lines.flatMap((words) => (words ? [make("li", "", words)] : [])));
}
