/** Draws any set of a worksheet, or of its key, over the first. content/questions.py dealt them. */

import { action, find, findAll, makeSvg } from "../../ui/dom";
import type { Place } from "../../ui/place";
import { t } from "../../words/translate";

/** By the id of a shape: the pits or points where it is drawn. */
type Marks = Record<string, string[]>;
type Question = [heaps: number[], marks: Marks, answer: Marks, values: (number | string)[]];
type Places = Record<string, [x: number, y: number]>;

function description([heaps, marks]: Question, places: Places): string {
  const { p1, p2, from = [] } = marks;
  if (p1 && p2) {
    return t("Light: %(light)s. Dark: %(dark)s.", { light: p1.join(", "), dark: p2.join(", ") });
  }
  const row = heaps.length / 2;
  const rows = t("In sowing order, your pits hold %(south)s. Theirs hold %(north)s.", {
    south: heaps.slice(0, row).join(", "),
    north: heaps.slice(row).join(", "),
  });
  const numbers = from.map((pit) => Object.keys(places).indexOf(pit) + 1);
  return [rows, ...numbers.map((n) => t("Sow your pit number %(n)s.", { n }))].join(" ");
}

function draw(item: HTMLElement, question: Question, places: Places, isKey: boolean): void {
  const [heaps, marks, answer, values] = question;
  const board = find<SVGElement>(item, "svg");
  board.setAttribute("aria-label", description(question, places));
  for (const [pit, numeral] of findAll(board, "text").entries()) {
    numeral.textContent = String(heaps[pit]);
    numeral.previousElementSibling?.setAttribute("href", `#s${heaps[pit]}`);
  }
  for (const mark of findAll(board, 'use[x]:not([href^="#s"])')) mark.remove();
  for (const [shape, names] of Object.entries({ ...marks, ...(isKey && answer) })) {
    for (const [x, y] of names.flatMap((name) => (places[name] ? [places[name]] : []))) {
      board.append(makeSvg("use", { href: `#${shape}`, x: `${x}`, y: `${y}` }));
    }
  }
  for (const gap of findAll(item, "[data-value]")) {
    gap.textContent = String(values[Number(gap.dataset.value)]);
  }
}

export function mountWorksheet(root: HTMLElement, place: Place): void {
  const sheet = find(root, ".worksheet");
  const { places, sets }: { places: Places; sets: Question[][] } = JSON.parse(
    find(root, "[data-sets]").textContent ?? "",
  );
  const setNumber = () => {
    const asked = Number(new URLSearchParams(place.fragment()).get("set"));
    return sets[asked - 1] ? asked : 1;
  };
  const show = () => {
    const number = setNumber();
    for (const [at, item] of findAll(sheet, "li").entries()) {
      const question = sets[number - 1]?.[at];
      if (question) draw(item, question, places, sheet.hasAttribute("data-key"));
    }
    const words = t("Set %(number)s of %(total)s", { number, total: sets.length });
    find(sheet, "[role=status]").textContent = words;
    find<HTMLAnchorElement>(root, "[data-same-set]").hash = `set=${number}`;
  };

  const another = action(root, "another-set");
  another.hidden = false;
  another.addEventListener("click", () => {
    place.replace(null, `set=${(setNumber() % sets.length) + 1}`);
    show();
  });
  place.watch(show);
  show();
}
