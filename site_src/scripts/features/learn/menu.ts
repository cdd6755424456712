/** Writes the learner's progress on the lists: ticks, counts, and where Continue leads. */

import { find, findAll } from "../../ui/dom";
import { t } from "../../words/translate";
import type { LearnProgress } from "./progress";
import type { Item, Syllabus } from "./syllabus";

export function showProgress(root: HTMLElement, syllabus: Syllabus, progress: LearnProgress): void {
  for (const link of findAll<HTMLAnchorElement>(root, "[data-item]")) {
    const item = syllabus.at(link.hash.slice(1));
    const done = Boolean(item && progress.isDone(item));
    link.toggleAttribute("data-done", done);
    setOrRemove(
      link,
      "aria-label",
      done ? t("%(name)s, done", { name: link.textContent ?? "" }) : null,
    );
  }
  showCourse(find(root, '[data-view="menu"]'), syllabus.lessons, progress);
  for (const [index, puzzles] of syllabus.levels.entries()) {
    showLevel(root, index + 1, puzzles, progress);
  }
  showOpponent(root, progress.opponent);
}

function showCourse(menu: HTMLElement, lessons: Item[], progress: LearnProgress): void {
  const done = lessons.filter((item) => progress.isDone(item)).length;
  const { bookmark } = progress;
  leadOn(menu, bookmark, done > 0 || bookmark !== lessons[0]);
  find(menu, "[data-certificate]").hidden = Boolean(bookmark);
  find(menu, "[data-course-count]").textContent = !bookmark
    ? t("You finished the course. Well done!")
    : done
      ? t("%(done)s of %(total)s steps done", { done, total: lessons.length })
      : t("%(total)s short steps on the real board", { total: lessons.length });
}

function showLevel(
  root: HTMLElement,
  level: number,
  puzzles: Item[],
  progress: LearnProgress,
): void {
  const done = puzzles.filter((item) => progress.isDone(item)).length;
  const total = puzzles.length;
  const row = find(root, `[data-level="${level}"]`);
  const view = find(root, `[data-view="level-${level}"]`);
  find(row, "small").textContent = t("%(number)s of %(total)s", { number: done, total });
  find<HTMLProgressElement>(row, "progress").value = done / total;
  find(view, "[data-level-count]").textContent = t("%(done)s of %(total)s solved", { done, total });
  leadOn(view, progress.firstToDo(puzzles), done > 0);
}

function leadOn(view: HTMLElement, next: Item | undefined, begun: boolean): void {
  const button = find<HTMLAnchorElement>(view, "[data-continue]");
  button.hidden = !next;
  button.setAttribute("href", `#${next?.address ?? ""}`);
  find(button, "span").textContent = begun ? t("Continue") : t("Start");
  for (const link of findAll<HTMLAnchorElement>(view, "[data-item]")) {
    setOrRemove(link, "aria-current", link.hash === button.hash ? "step" : null);
  }
}

function showOpponent(root: HTMLElement, opponent: string): void {
  const cast = findAll<HTMLTemplateElement>(root, "[data-opponent]");
  const character = cast.find(({ dataset }) => dataset.opponent === opponent);
  if (!character) return;
  for (const face of findAll(root, "[data-face]")) {
    face.replaceChildren(character.content.cloneNode(true));
  }
  for (const words of findAll(root, "[data-play-words]")) {
    words.textContent = t("Play %(name)s", { name: character.dataset.name ?? "" });
  }
}

function setOrRemove(element: HTMLElement, attribute: string, value: string | null): void {
  if (value === null) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value);
}
