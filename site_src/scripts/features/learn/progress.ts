/** The engine's last word on what the learner has done and where to go next. */

import type { EngineClient } from "../../engine/client";
import type { Standing } from "../../messages";
import { notes } from "../../storage/player-storage";
import { t } from "../../words/translate";
import { AGAIN, type Item, MENU, type Syllabus } from "./syllabus";

export class LearnProgress {
  /** Kept as a note, so that the trail need not wait for the engine. */
  standing: Standing;
  private readonly gameName: string;
  private onward: { from: string; to: string } | undefined;

  constructor(
    private readonly syllabus: Syllabus,
    private readonly client: EngineClient,
  ) {
    this.gameName = syllabus.trail.game_name;
    const note = notes.getJson<Standing>(`learned:${this.gameName}`);
    this.standing = isLike(note, syllabus.firstVisit) ? note : syllabus.firstVisit;
  }

  /** `at` is the address that is showing. */
  async refresh(at: string): Promise<void> {
    const { gameName, syllabus } = this;
    const last = notes.get(`step:${gameName}`);
    const learned = await this.client.ask("learned", { trail: syllabus.trail, last, at });
    if (!learned) return;
    this.standing = learned.standing;
    this.onward = { from: at, to: learned.after };
    notes.setJson(`learned:${gameName}`, learned.standing);
    // For the home page's Continue.
    notes.set(`lesson:${gameName}`, learned.standing.resume);
  }

  /** The trail goes on from the last of its lessons and sets that was opened. */
  visit({ stop }: Item): void {
    const isOnTrail = this.syllabus.trail.stops.some(({ address }) => address === stop);
    if (stop && isOnTrail) notes.set(`step:${this.gameName}`, stop);
  }

  /** What an address puts on the table. A set's leads to one of its puzzles. */
  itemAt(address: string): Item | undefined {
    const { syllabus, standing } = this;
    const opened = syllabus.at(String(standing.opens[address]));
    const set = syllabus.sets.get(address);
    if (set) return opened ?? set[0];
    if (address !== AGAIN) return syllabus.at(address);
    return opened && { ...opened, address, stop: undefined, number: t("One more try") };
  }

  isSolved({ exercise }: Item): boolean {
    return this.standing.puzzles.includes(exercise.position);
  }

  /** The address that Next leads to. */
  after(address: string): string {
    return this.onward?.from === address ? this.onward.to : (this.syllabus.after[address] ?? MENU);
  }
}

/** Whether a note has the lists and tables of the model. Another release may have written it. */
function isLike(note: Standing | undefined, model: Standing): note is Standing {
  const tables = ["done", "puzzles", "games", "opens"] as const;
  return tables.every((name) => note?.[name]?.constructor === model[name].constructor);
}
