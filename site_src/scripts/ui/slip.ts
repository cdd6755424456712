/** A paper slip on which a child copies their code, week by week. Its styles are paper/slip.css. */

import { t } from "../words/translate";
import { make, makeSvg } from "./dom";

export interface Slip {
  /** A picture, a name or both. Without a name there is a line to write one on. */
  owner: Node[];
  code: string | null;
}

const ROWS = 8;
const GROUP = 5;
const GROUPS_A_LINE = 5;
const LINES = 2; // of a row: the longest code on one line would need boxes too small to write in

// In millimetres, as printed.
const BOX = 6;
const GAP = 2.5;
const DATE = 22;
const ROW = LINES * BOX + 1.8;
const WIDTH = DATE + GROUPS_A_LINE * (GROUP * BOX + GAP);

/** The top left corner of a row's nth group of boxes. */
function corner(row: number, group: number): [number, number] {
  const line = Math.floor(group / GROUPS_A_LINE);
  return [DATE + (group % GROUPS_A_LINE) * (GROUP * BOX + GAP), row * ROW + line * BOX];
}

function range(length: number): number[] {
  return [...Array(length).keys()];
}

/** One path for all of them, since a class has thousands of boxes. */
function boxes(): SVGElement {
  const group = range(GROUP).map(() => `h${BOX}v${BOX}h${-BOX}zm${BOX} 0`);
  const rows = range(ROWS).flatMap((row) => [
    `M0 ${row * ROW + BOX}h${DATE - GAP}`,
    ...range(LINES * GROUPS_A_LINE).map((each) => `M${corner(row, each)}${group.join("")}`),
  ]);
  return makeSvg("path", { d: rows.join("") });
}

function write(words: string, className: string, x: number[], y: number[]): SVGElement {
  const text = makeSvg("text", { class: className, x: x.join(" "), y: y.join(" ") });
  text.textContent = words;
  return text;
}

/** Each sign in its box, and each dash in the gap after its group. */
function firstRow(code: string): SVGElement[] {
  const places = range(code.length).map((at): [number, number] => {
    const [x, y] = corner(0, Math.floor(at / (GROUP + 1)));
    const box = at % (GROUP + 1);
    return [x + box * BOX + (box < GROUP ? BOX : GAP) / 2, y + BOX - 1.2];
  });
  const [across, down] = [places.map(([x]) => x), places.map(([, y]) => y)];
  const today = new Date().toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "short",
  });
  return [write(today, "slip-date", [0], [BOX - 1.2]), write(code, "slip-code", across, down)];
}

export function drawSlip({ owner, code }: Slip): HTMLElement {
  const grid = makeSvg("svg", {
    viewBox: `-1 -1 ${WIDTH + 1} ${ROWS * ROW}`,
    role: "img",
    "aria-label": code ?? t("Boxes to copy your code into"),
  });
  const captions = range(ROWS).map((row) =>
    write(t("Date"), "slip-caption", [0], [row * ROW + BOX + 3.4]),
  );
  grid.append(boxes(), ...captions, ...(code ? firstRow(code) : []));

  const isNamed = owner.some((node) => node.textContent?.trim());
  const line = isNamed ? [] : [make("span", "slip-name", t("Name"))];
  return make(
    "article",
    "slip",
    make("p", "slip-owner", ...owner, ...line),
    make("p", "slip-advice", t("Copy your code each time you stop. Keep this slip safe.")),
    grid,
  );
}
