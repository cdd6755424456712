/** The computer's players, as the page's templates describe them. */

import type { Side } from "../messages";
import { findAll } from "../ui/dom";
import type { Noun, Person, Seating } from "../words/names";
import { t } from "../words/translate";

export const FRIEND = "friend";

export interface Character extends Person {
  role?: string;
  line?: string;
}

export class Cast {
  private readonly templates: Map<string | undefined, HTMLTemplateElement>;

  constructor(
    root: HTMLElement,
    private readonly noun: Noun,
  ) {
    const templates = findAll<HTMLTemplateElement>(root, "template[data-tint]");
    this.templates = new Map(templates.map((each) => [each.dataset.emblemFor, each]));
  }

  character(opponent: string): Character {
    const template = this.templates.get(opponent);
    const { name = t("The computer"), tint, role, line } = template?.dataset ?? {};
    const emblem = template?.content.cloneNode(true);
    // Only the ladder's people have a line, and a name that can start a sentence.
    return line
      ? { name, subject: name, emblem, tint, role, line }
      : {
          name,
          title: template && t("%(name)s computer", { name }),
          subject: t("The computer"),
          emblem,
        };
  }

  name(opponent: string): string {
    return opponent === FRIEND ? t("Two players") : this.character(opponent).name;
  }

  /** Where an opponent comes in the cast, which runs from easy to hard. */
  place(opponent: string): number {
    return [...this.templates.keys()].indexOf(opponent);
  }

  seating(opponent: string, side: Side): Seating {
    const { noun } = this;
    if (opponent === FRIEND) {
      const friend = (name: string) => ({ name, subject: name });
      return { noun, near: side, people: { 1: friend(t("Player 1")), 2: friend(t("Player 2")) } };
    }
    const [you, computer] = [{ name: t("You"), subject: null }, this.character(opponent)];
    return {
      noun,
      near: side,
      people: side === 1 ? { 1: you, 2: computer } : { 1: computer, 2: you },
    };
  }
}
