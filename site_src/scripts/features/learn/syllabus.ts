/** The page's lessons and puzzles, as the build describes them. */

import type { Exercise, Hint, Scene, Standing, Trail } from "../../messages";
import { find, findAll } from "../../ui/dom";
import type { Noun } from "../../words/names";
import { t } from "../../words/translate";
import { puzzleTask } from "./words";

interface Outline {
  exercise: Exercise;
  scene: Scene;
  arrow?: Hint | null;
}

interface PageData {
  trail: Trail;
  firstVisit: Standing;
  /** Where Next leads from each address, on a first visit. */
  after: Record<string, string>;
  /** Addresses of puzzles, one for each day in turn. */
  daily: string[];
  parts: Outline[][];
  puzzles: Record<string, Outline>;
}

/** A step or a puzzle, ready to be put on the table. */
export interface Item extends Outline {
  address: string;
  /** The address of the list that it is in. */
  list: string;
  /** The address of the stop that it belongs to. */
  stop?: string;
  title: string;
  number: string;
  /** One sentence for each of the learner's turns. */
  tasks: string[];
  praise?: string;
}

export const MENU = "";
const TODAY = "puzzle=today";
export const AGAIN = "puzzle=again";

const DAY = 86_400_000;

export class Syllabus {
  readonly trail: Trail;
  readonly firstVisit: Standing;
  readonly after: Record<string, string>;
  /** Each level's puzzles, by its address. */
  readonly levels: Map<string, Item[]>;
  /** Each set's puzzles, by its address. */
  readonly sets: Map<string, Item[]>;
  private readonly daily: string[];
  private readonly items: Map<string, Item>;

  constructor(
    private readonly root: HTMLElement,
    private readonly noun: Noun,
  ) {
    const { trail, firstVisit, after, daily, parts, puzzles }: PageData = JSON.parse(
      find(root, "[data-page-data]").textContent ?? "",
    );
    [this.trail, this.firstVisit, this.after, this.daily] = [trail, firstVisit, after, daily];
    const listed = (lists: Trail["sets"], label: Labeller) =>
      new Map(
        Object.entries(lists).map(([list, positions]) => {
          const addresses = Object.keys(positions);
          const items = addresses.flatMap((address, index) => {
            const outline = puzzles[address];
            const words = label(list, index + 1, addresses.length);
            return outline ? [{ ...outline, ...words, address, tasks: this.tasks(outline) }] : [];
          });
          return [list, items];
        }),
      );
    this.levels = listed(trail.levels, (list, number) => ({
      list,
      title: t("Puzzle %(number)s", { number }),
      number: t("Level %(number)s", { number: list.replace(/\D/g, "") }),
    }));
    this.sets = listed(trail.sets, (stop, number, total) => ({
      list: MENU,
      stop,
      title: this.titleOf(stop),
      number: t("%(number)s of %(total)s", { number, total }),
    }));
    const lessons = parts.map((part) =>
      part.map((each, index) => this.lesson(each, index + 1, part.length)),
    );
    const all = [...lessons, ...this.levels.values(), ...this.sets.values()].flat();
    this.items = new Map(all.map((item) => [item.address, item]));
  }

  at(address: string): Item | undefined {
    return address === TODAY ? this.puzzleOfTheDay(new Date()) : this.items.get(address);
  }

  private puzzleOfTheDay(date: Date): Item | undefined {
    const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
    const puzzle = this.items.get(this.daily.at(day % this.daily.length) ?? "");
    return puzzle && { ...puzzle, list: MENU, title: t("Today’s puzzle") };
  }

  private lesson(outline: Outline, number: number, total: number): Item {
    const name = outline.exercise.lesson;
    const address = `step=${name}`;
    const words = find<HTMLTemplateElement>(this.root, `[data-words-for="${name}"]`).content;
    return {
      ...outline,
      address,
      list: MENU,
      stop: address,
      title: this.titleOf(address),
      number: t("%(number)s of %(total)s", { number, total }),
      tasks: findAll(words, "[data-task]").map((task) => task.textContent ?? ""),
      praise: find(words, "[data-praise]").textContent ?? "",
    };
  }

  private tasks({ exercise: { goals } }: Outline): string[] {
    return goals.map((goal, turn) => puzzleTask(goal, goals.length - turn, this.noun));
  }

  private titleOf(stop: string): string {
    return find(this.root, `[href="#${stop}"] [data-title]`).textContent ?? "";
  }
}

type Labeller = (
  list: string,
  number: number,
  total: number,
) => Pick<Item, "list" | "stop" | "title" | "number">;
