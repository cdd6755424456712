/** The page's lessons and puzzles, as the build describes them. */

import type { Exercise, Goal, Hint, Scene } from "../../messages";
import { find, findAll } from "../../ui/dom";
import type { Noun } from "../../words/names";
import { t } from "../../words/translate";
import { puzzleTask } from "./words";

interface Outline {
  goals: Goal[];
  scene: Scene;
}

interface LessonOutline extends Outline {
  name: string;
  target: string | null;
  arrow: Hint | null;
}

interface PageData {
  rules: string;
  firstOpponent: string;
  partOne: number;
  lessons: LessonOutline[];
  levels: Outline[][];
}

/** A step or a puzzle, ready to be put on the table. */
export interface Item {
  address: string;
  /** The address of the list that it is in. */
  list: string;
  title: string;
  number: string;
  exercise: Exercise;
  scene: Scene;
  /** One sentence for each of the learner's turns. */
  tasks: string[];
  praise?: string;
  arrow?: Hint | null;
}

export const MENU = "";
export const FIRST_GAME = "step=game";
export const TODAY = "puzzle=today";

const DAY = 86_400_000;

export class Syllabus {
  readonly rules: string;
  readonly firstOpponent: string;
  readonly lessons: Item[];
  readonly lastOfPartOne: Item | undefined;
  readonly levels: Item[][];

  constructor(
    private readonly root: HTMLElement,
    private readonly noun: Noun,
  ) {
    const pageData: PageData = JSON.parse(find(root, "[data-page-data]").textContent ?? "");
    this.rules = pageData.rules;
    this.firstOpponent = pageData.firstOpponent;
    this.lessons = pageData.lessons.map((each, index, all) => this.lesson(each, index, all.length));
    this.lastOfPartOne = this.lessons[pageData.partOne - 1];
    this.levels = pageData.levels.map((puzzles, level) =>
      puzzles.map((each, index) => this.puzzle(each, level + 1, index + 1)),
    );
  }

  at(address: string): Item | undefined {
    if (address === TODAY) return this.puzzleOfTheDay(new Date());
    return [...this.lessons, ...this.levels.flat()].find((item) => item.address === address);
  }

  /** The levels take turns, so that a hard day is followed by an easy one. */
  private puzzleOfTheDay(date: Date): Item | undefined {
    const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
    const level = this.levels.at(day % this.levels.length) ?? [];
    const puzzle = level.at(Math.floor(day / this.levels.length) % level.length);
    return puzzle && { ...puzzle, list: MENU, title: t("Today’s puzzle") };
  }

  private lesson(outline: LessonOutline, index: number, total: number): Item {
    const { name, goals, scene, target, arrow } = outline;
    const words = find<HTMLTemplateElement>(this.root, `[data-words-for="${name}"]`).content;
    return {
      address: `step=${name}`,
      list: MENU,
      title: find(words, "h1").textContent ?? "",
      number: t("%(number)s of %(total)s", { number: index + 1, total }),
      exercise: { lesson: name, rules: this.rules, position: scene.position, goals, target },
      scene,
      tasks: findAll(words, "[data-task]").map((task) => task.textContent ?? ""),
      praise: find(words, "[data-praise]").textContent ?? "",
      arrow,
    };
  }

  private puzzle({ goals, scene }: Outline, level: number, number: number): Item {
    return {
      address: `puzzle=${level}-${number}`,
      list: `level=${level}`,
      title: t("Puzzle %(number)s", { number }),
      number: t("Level %(number)s", { number: level }),
      exercise: { lesson: null, rules: this.rules, position: scene.position, goals, target: null },
      scene,
      tasks: goals.map((goal, turn) => puzzleTask(goal, goals.length - turn, this.noun)),
    };
  }
}
