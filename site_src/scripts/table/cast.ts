/** The computer's players, as the page's templates describe them. */

import type { Side } from "../messages";
import { findAll } from "../ui/dom";
import { type Noun, other, type Person, type Seating } from "../words/names";
import { t } from "../words/translate";

export const FRIEND = "friend";

export interface Character extends Person {
  role?: string;
  line?: string;
  /** By the engine's name for the moment. All but the greeting come with the extras. */
  words?: DOMStringMap;
}

/** Gives the people at a table other names or pictures. `pictures` are those of face to face. */
type Namer = (seating: Seating, pictures?: string[] | null) => Seating;

export class Cast {
  private readonly namers: Namer[] = [];
  private readonly templates: Map<string | undefined, HTMLTemplateElement>;

  constructor(
    private readonly root: HTMLElement,
    private readonly noun: Noun,
  ) {
    const templates = findAll<HTMLTemplateElement>(root, "template[data-emblem-for][data-name]");
    this.templates = new Map(templates.map((each) => [each.dataset.emblemFor, each]));
  }

  /** `side` is the one that they play. */
  character(opponent: string, side: Side = 1): Character {
    const template = this.templates.get(opponent);
    const { name = t("The computer"), tint, shade, role, line, greeting } = template?.dataset ?? {};
    const emblem = template?.content.cloneNode(true);
    // Only the ladder's people have a line, and a name that can start a sentence.
    if (!line) {
      const title = template && t("%(name)s computer", { name });
      return { name, title, subject: t("The computer"), emblem };
    }
    const late = this.root.querySelector<HTMLElement>(`[data-words-of="${opponent}"]`);
    const words = { greeting, ...late?.dataset };
    return { name, subject: name, emblem, tint: (side === 2 && shade) || tint, role, line, words };
  }

  name(opponent: string): string {
    return opponent === FRIEND ? t("Two players") : this.character(opponent).name;
  }

  /** Where an opponent comes in the cast, which runs from easy to hard. */
  rank(opponent: string): number {
    return [...this.templates.keys()].indexOf(opponent);
  }

  seating(opponent: string, side: Side, pictures?: string[] | null): Seating {
    const plain = this.plainSeating(opponent, side);
    return this.namers.reduce((seating, namer) => namer(seating, pictures), plain);
  }

  addNamer(namer: Namer): void {
    this.namers.push(namer);
  }

  private plainSeating(opponent: string, side: Side): Seating {
    const { noun } = this;
    if (opponent === FRIEND) {
      const friend = (name: string) => ({ name, subject: name });
      return { noun, near: side, people: { 1: friend(t("Player 1")), 2: friend(t("Player 2")) } };
    }
    const [you, computer] = [
      { name: t("You"), subject: null },
      this.character(opponent, other(side)),
    ];
    return {
      noun,
      near: side,
      people: side === 1 ? { 1: you, 2: computer } : { 1: computer, 2: you },
    };
  }
}
