/** Your studies: each can be opened again, or thrown away. */

import type { Card } from "../../messages";
import type { TableHost } from "../../table/host";
import { closeDialogs, Question } from "../../ui/dialog";
import { action, find, onAction } from "../../ui/dom";
import { sentences } from "../../words/names";
import { t, tn } from "../../words/translate";
import { seatingOf } from "./seating";
import type { StudyStore } from "./store";

export function mountStudyList(
  host: TableHost,
  store: StudyStore,
  open: (card: Card) => void,
): void {
  const { root } = host;
  const menu = find(root, '[data-menu="studies"]');
  const throwAway = new Question(root, "throw-study-away");

  const rowOf = (card: Card): Node => {
    const row = document.importNode(find<HTMLTemplateElement>(menu, "template").content, true);
    const [name, details] = [nameOf(card, host), detailsOf(card)];
    const words = sentences(name, details);
    const [reopen, discard] = [action(row, "reopen-study"), action(row, "discard")];
    find(reopen, "b").textContent = name;
    find(reopen, "small").textContent = details;
    reopen.addEventListener("click", () => {
      closeDialogs(root);
      open(card);
    });
    discard.setAttribute("aria-label", t("Throw away: %(game)s", { game: words }));
    discard.addEventListener("click", () =>
      throwAway.ask(() => {
        store.remove(card.id);
        draw();
        find(menu, "[data-close]").focus();
      }, words),
    );
    return row;
  };
  const draw = () => {
    const { cards } = store;
    find(menu, "ul").replaceChildren(...cards.map(rowOf));
    find(menu, "[data-none]").hidden = cards.length > 0;
  };
  onAction(root, "studies", draw);
  store.watch(draw);
}

function nameOf(card: Card, host: TableHost): string {
  const { people } = seatingOf(card, host);
  const [first = "", second = ""] = [people[1], people[2]].map(({ name, title }) => title ?? name);
  return t("%(first)s against %(second)s", { first, second });
}

function detailsOf({ heading, played, isChanged, usedAt }: Card): string {
  const day = new Date(usedAt).toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "short",
  });
  const details = [
    heading?.occasion || day,
    tn("%(n)s move", "%(n)s moves", played),
    isChanged && t("with your notes"),
  ];
  return details.filter(Boolean).join(" · ");
}
