/** What the learner has done, and so where to go next. */

import type { Learned } from "../../messages";
import { notes } from "../../storage/player-storage";
import { FIRST_GAME, type Item, MENU, type Syllabus } from "./syllabus";

export class LearnProgress {
  /** The engine's last word, kept so that the ticks need not wait for it. */
  private learned: Learned;
  private readonly learnedKey: string;
  private readonly stepKey: string;

  constructor(private readonly syllabus: Syllabus) {
    this.learnedKey = `learned:${syllabus.rules}`;
    this.stepKey = `step:${syllabus.rules}`;
    const { lessons, puzzles, opponent } = notes.getJson<Partial<Learned>>(this.learnedKey) ?? {};
    this.learned = {
      lessons: Array.isArray(lessons) ? lessons : [],
      puzzles: Array.isArray(puzzles) ? puzzles : [],
      opponent: opponent ?? syllabus.firstOpponent,
    };
  }

  get opponent(): string {
    return this.learned.opponent;
  }

  /** The step that was left unfinished, or else the next one to do. */
  get bookmark(): Item | undefined {
    const { lessons } = this.syllabus;
    const last = lessons.findIndex(({ address }) => address === notes.get(this.stepKey));
    return this.firstToDo(lessons, Math.max(last, 0));
  }

  update(learned: Learned): void {
    this.learned = learned;
    notes.setJson(this.learnedKey, learned);
  }

  visit(item: Item): void {
    if (item.exercise.lesson) notes.set(this.stepKey, item.address);
  }

  isDone({ exercise: { lesson, position } }: Item): boolean {
    return lesson ? this.learned.lessons.includes(lesson) : this.learned.puzzles.includes(position);
  }

  firstToDo(items: Item[], from = 0): Item | undefined {
    return [...items.slice(from), ...items.slice(0, from)].find((item) => !this.isDone(item));
  }

  /** The address that Next leads to. */
  after(item: Item): string {
    const { lessons, lastOfPartOne, levels } = this.syllabus;
    if (item === lastOfPartOne) return FIRST_GAME;
    if (item.exercise.lesson) return lessons[lessons.indexOf(item) + 1]?.address ?? MENU;
    const inOrder = levels.flat();
    const later = inOrder.slice(inOrder.findIndex(({ address }) => address === item.address) + 1);
    return this.firstToDo(later)?.address ?? MENU;
  }
}
