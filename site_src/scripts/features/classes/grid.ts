/** Draws the table of pupils, and the summary above it. */

import type { ClassGrid, ClassView, GridColumn, GridRow, HardestThing } from "../../messages";
import { find, make } from "../../ui/dom";
import { t, tn } from "../../words/translate";
import { Things } from "./things";
import { listOf, outOf, sheetHeadings, stateWords, taskTitle } from "./words";

/** On paper, more than these have to be turned on their side. */
const MOST_LEVEL_HEADINGS = 7;

/** Whom each finding lists. */
const LISTED_STATES = { no_code: ["no_code", "old_code"], not_started: ["not_started"] };

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

export function byName(rows: GridRow[]): GridRow[] {
  return [...rows].sort((a, b) => collator.compare(a.name, b.name));
}

export class Grid {
  private readonly table: HTMLTableElement;
  private readonly things: Things;

  constructor(
    private readonly root: HTMLElement,
    onPupil: (name: string) => void,
  ) {
    this.table = find<HTMLTableElement>(root, "table");
    this.things = new Things(root);
    this.table.addEventListener("click", ({ target }) => {
      const name = (target as Element).closest("button")?.textContent;
      if (name) onPupil(name);
    });
  }

  draw(view: ClassView, hidesNames: boolean): void {
    const { grid } = view;
    const rows = hidesNames ? nameless(grid.rows) : byName(grid.rows);
    const focused = this.table.querySelector("button:focus")?.textContent;
    const heads = grid.columns.map((column) => this.head(view, column));
    const state = head(t("Done"), grid.things > 0 ? outOf(grid.finished, rows.length) : "");
    const pupils = head(t("Pupil"), tn("%(n)s pupil", "%(n)s pupils", rows.length));
    find(this.table, "thead").replaceChildren(make("tr", "", pupils, state, ...heads));
    find(this.table, "tbody").replaceChildren(...rows.map((row) => line(grid, row, hidesNames)));
    this.table.style.setProperty("--rows", String(rows.length));
    this.table.classList.toggle("wide", heads.length > MOST_LEVEL_HEADINGS);
    if (focused) this.focus(focused);
    find(this.root, "[data-no-pupils]").hidden = rows.length > 0;
    this.summarise(view, hidesNames);
  }

  /** On that pupil, or on the table if they have gone. */
  focus(name: string): void {
    const buttons = [...this.table.querySelectorAll("button")];
    (buttons.find((each) => each.textContent === name) ?? this.table.parentElement)?.focus();
  }

  private head(view: ClassView, column: GridColumn): HTMLElement {
    const { kind, name, most, total, asked_before } = column;
    const sum = most > 0 ? outOf(total, view.grid.rows.length) : String(total);
    if (kind === "task") return head(taskTitle(view, name), sum);
    if (kind !== "thing" && kind !== "extra") {
      return head(sheetHeadings(view).counted[kind] ?? "", sum);
    }
    const thing = this.things.draw(name);
    if (kind === "extra") thing.append(make("small", "extra", t("Extra")));
    const task = asked_before && taskTitle(view, asked_before);
    if (task) thing.append(make("small", "again", t("Also in: %(task)s", { task })));
    return head(thing, sum);
  }

  private summarise({ grid, task }: ClassView, hidesNames: boolean): void {
    const fill = (name: string, ...content: (Node | string)[]) => {
      const part = find(this.root, `[data-summary="${name}"]`);
      part.hidden = content.length === 0;
      find(part, "dd").replaceChildren(...content);
    };
    for (const [finding, states] of Object.entries(LISTED_STATES)) {
      const rows = grid.rows.filter(({ state }) => states.includes(state));
      const names = byName(rows).map(({ name }) => name);
      const count = make("b", "", outOf(names.length, grid.rows.length));
      fill(
        finding,
        ...(names.length > 0
          ? [count, make("span", "names", hidesNames ? "" : listOf(names))]
          : []),
      );
    }
    const isSet = grid.things > 0 && grid.rows.length > 0;
    fill("finished", ...(isSet ? [make("b", "", outOf(grid.finished, grid.rows.length))] : []));
    find(this.root, '[data-summary="not_started"]').hidden ||= task === "";

    const { hardest } = grid;
    const idea = hardest && this.things.ideaOf(hardest.award);
    const content = hardest ? [this.link(idea ?? hardest.award), this.lack(hardest, idea)] : [];
    fill("idea", ...(idea ? content : []));
    fill("game", ...(idea ? [] : content));
  }

  private link(award: string): HTMLElement {
    const link = Object.assign(make("a", "", this.things.title(award)), { target: "_blank" });
    link.href = this.things.address(award);
    return make("b", "", link);
  }

  /** The link above it may lead to a lesson, where it is that lesson's puzzles that are lacking. */
  private lack({ award, missing, among }: HardestThing, idea: string | null | undefined): string {
    const values = { missing, all: among };
    return idea && idea !== award
      ? t("Its puzzles are still to do for %(missing)s of the %(all)s who handed in.", values)
      : t("Still to do for %(missing)s of the %(all)s who handed in.", values);
  }
}

/** In the order of their work, since the order of the alphabet would give the names away. */
function nameless(rows: GridRow[]): GridRow[] {
  const work = ({ done, cells, code }: GridRow) => `${done} ${cells.join(" ")} ${code ?? ""}`;
  return [...rows]
    .sort((a, b) => collator.compare(work(b), work(a)))
    .map((row, at) => ({ ...row, name: t("Pupil %(n)s", { n: at + 1 }) }));
}

function head(title: Node | string, total: string): HTMLElement {
  const cell = make("th", "", make("span", "title", title), make("span", "total", total));
  cell.scope = "col";
  return cell;
}

function line(grid: ClassGrid, row: GridRow, hidesNames: boolean): HTMLElement {
  const name = make("th", "", hidesNames ? row.name : make("button", "", row.name));
  name.scope = "row";
  const state = make("td", "state", stateWords(row, grid.things));
  if (row.state === "no_code") {
    state.colSpan = grid.columns.length + 1;
    return make("tr", row.state, name, state);
  }
  const cells = grid.columns.map(({ kind, most }, at) => {
    const count = row.cells[at] ?? null;
    if (count === null) return make("td", "", "–");
    if (count === most && most > 0) return make("td", "done", "✓");
    if (kind === "task") return make("td", "", `${count}/${most}`);
    return make("td", "", most > 0 ? "–" : String(count));
  });
  return make("tr", row.state, name, state, ...cells);
}
