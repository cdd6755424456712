/** Writes the engine's word on the trail and the lists: ticks, counts, and the one way on. */

import { find, findAll } from "../../ui/dom";
import { t } from "../../words/translate";
import type { LearnProgress } from "./progress";
import { AGAIN, type Item, type Syllabus } from "./syllabus";

/** `address` is the one that is showing, which may name a leg of the trail or a game on it. */
export function showProgress(
  root: HTMLElement,
  syllabus: Syllabus,
  progress: LearnProgress,
  address: string,
): void {
  const { standing } = progress;
  for (const link of findAll<HTMLAnchorElement>(root, "[data-item], [data-stop]")) {
    const to = link.hash.slice(1);
    const item = syllabus.at(to);
    const done = standing.done.includes(to) || Boolean(item && progress.isSolved(item));
    const name = link.textContent ?? "";
    link.toggleAttribute("data-done", done);
    link.toggleAttribute("data-locked", Boolean(standing.games[to]?.locked));
    setOrRemove(link, "aria-label", done ? t("%(name)s, done", { name }) : null);
  }
  showTrail(find(root, '[data-view="menu"]'), progress, address);
  find(root, "[data-again]").hidden = !standing.opens[AGAIN];
  for (const [level, puzzles] of syllabus.levels) showLevel(root, level, puzzles, progress);
  showGame(find(root, '[data-view="game"]'), progress, address);
}

function showTrail(menu: HTMLElement, { standing }: LearnProgress, address: string): void {
  leadOn(menu, standing.next, standing.begun);
  find(menu, "[data-finished]").hidden = Boolean(standing.next);
  find(menu, "[data-certificate]").hidden = !standing.certificate;
  const legs = findAll(menu, "[data-leg]");
  const shown =
    legs.find(({ dataset }) => dataset.leg === address) ??
    legs.find((leg) => leg.querySelector("[aria-current]")) ??
    legs.at(-1);
  for (const leg of legs) leg.hidden = leg !== shown;
}

function showLevel(root: HTMLElement, level: string, puzzles: Item[], progress: LearnProgress) {
  const done = puzzles.filter((item) => progress.isSolved(item)).length;
  const total = puzzles.length;
  const row = find(root, `[data-level][href="#${level}"]`);
  const view = find(root, `[data-view="${level}"]`);
  find(row, "small").textContent = t("%(number)s of %(total)s", { number: done, total });
  find<HTMLProgressElement>(row, "progress").value = done / total;
  find(view, "[data-level-count]").textContent = t("%(done)s of %(total)s solved", { done, total });
  leadOn(view, progress.standing.opens[level], done > 0);
}

function leadOn(view: HTMLElement, next: string | null | undefined, begun: boolean): void {
  const button = find<HTMLAnchorElement>(view, "[data-continue]");
  button.hidden = !next;
  button.setAttribute("href", `#${next ?? ""}`);
  find(button, "span").textContent = begun ? t("Continue") : t("Start");
  for (const link of findAll<HTMLAnchorElement>(view, "[data-item], [data-stop]")) {
    setOrRemove(link, "aria-current", link.hash === button.hash ? "step" : null);
  }
}

function showGame(view: HTMLElement, progress: LearnProgress, address: string): void {
  const game = progress.standing.games[address];
  const cast = findAll<HTMLTemplateElement>(view, "[data-opponent]");
  const character = cast.find(({ dataset }) => dataset.opponent === game?.opponent);
  if (!game || !character) return;
  const { name = "", line } = character.dataset;
  const invitations = findAll<HTMLTemplateElement>(view, "[data-invitation-to]");
  const invitation = invitations.find(({ dataset }) => dataset.invitationTo === address);
  const play = find<HTMLAnchorElement>(view, "[data-play]");
  find(view, "[data-portrait]").replaceChildren(character.content.cloneNode(true));
  find(view, "[data-invitation]").textContent = game.locked
    ? t("Win against %(name)s to meet the next player.", { name })
    : (invitation?.content.textContent ?? line ?? "");
  const page = play.getAttribute("href")?.replace(/#.*/, "");
  play.setAttribute("href", `${page}#${game.link}&${play.dataset.play}`);
  find(play, "span").textContent = line ? t("Play %(name)s", { name }) : t("Play");
  find(view, "[data-go-on]").setAttribute("href", `#${progress.after(address)}`);
}

function setOrRemove(element: HTMLElement, attribute: string, value: string | null): void {
  if (value === null) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value);
}
