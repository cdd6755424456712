/** A player's studies of one game. Each has two keys of its own: its card, and its moves. */

import type { Heading, MatchView, Side, StudyData, Write } from "../../messages";
import { notes, parsed } from "../../storage/player-storage";
import { slots } from "../../storage/slots";

/** Of a card, and of the moves that go with it. tests/samples has one of each version. */
const VERSION = 1;
/** Studies that were only read. One with a person's own work in it is never dropped. */
const MOST_UNCHANGED = 6;
/** Characters for each game, shared among the browser's players. Their saves need the rest. */
const ROOM = 300_000;

/** Everything about a study but its moves and comments. */
export interface Card {
  version: number;
  id: string;
  usedAt: number;
  /** The names and tags of the file that it came from. */
  heading?: Heading;
  /** The match that it came from. */
  source?: Pick<MatchView, "opponent" | "side" | "pictures"> & { id: string };
  /** The matches that were played on from it. */
  forks: string[];
  /** The fragment that opens it, if it was read on another game's page. */
  link?: string;
  played: number;
  /** Whether a move was tried in it, or a comment written. */
  isChanged: boolean;
  node: number;
  near: Side;
}

export function newCard(facts: Partial<Card>): Card {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const blank = { version: VERSION, id, usedAt: 0, forks: [], played: 0, isChanged: false };
  return { ...blank, node: 0, near: 1, ...facts };
}

export class Shelf {
  constructor(private readonly gameName: string) {}

  /** The latest first. Those of a newer version are left alone. */
  get cards(): Card[] {
    return Object.entries(notes.all())
      .filter(([key]) => key.startsWith(this.cardKey("")))
      .flatMap(([, text]) => cardIn(text) ?? [])
      .sort((a, b) => b.usedAt - a.usedAt);
  }

  card(id: string): Card | undefined {
    return cardIn(notes.get(this.cardKey(id)));
  }

  cardOfMatch(id: string): Card | undefined {
    return this.cards.find(({ source, forks }) => source?.id === id || forks.includes(id));
  }

  study({ id }: Card): StudyData | undefined {
    return notes.getJson(this.movesKey(id));
  }

  /** Says whether it was stored. If not, the page still has it. */
  put(card: Card, study: StudyData): boolean {
    const text = JSON.stringify(study);
    // Another tab may have written in it since this one read the card.
    const isChanged = card.isChanged || Boolean(this.card(card.id)?.isChanged);
    const latest = { ...card, isChanged, usedAt: Date.now() };
    const stored = notes.write([
      ...this.spare(latest, text.length).flatMap(({ id }) => this.removal(id)),
      // The card goes first, so that no work is ever stored under one that says there is none.
      this.writing(latest),
      { key: this.movesKey(card.id), text },
    ]);
    return stored === "saved";
  }

  change(id: string, changes: Partial<Card>): void {
    const card = this.card(id);
    if (card) notes.write([this.writing({ ...card, ...changes })]);
  }

  remove(id: string): void {
    notes.write(this.removal(id));
  }

  /** Hears of each study that another tab changes. */
  watch(listener: (id: string) => void): void {
    const start = this.movesKey("");
    notes.watch((key) => key.startsWith(start) && listener(key.slice(start.length)));
  }

  /** The unchanged studies that make way for one of this size. Those played on from go last. */
  private spare(latest: Card, size: number): Card[] {
    const others = this.cards.filter(({ id }) => id !== latest.id);
    const places = latest.isChanged ? MOST_UNCHANGED : MOST_UNCHANGED - 1;
    const sizeOf = ({ id }: Card) => notes.get(this.movesKey(id))?.length ?? 0;
    let room = ROOM / slots().length - size;
    for (const card of others) if (card.isChanged) room -= sizeOf(card);
    return others
      .filter(({ isChanged }) => !isChanged)
      .sort((a, b) => Math.sign(b.forks.length) - Math.sign(a.forks.length))
      .filter((card, rank) => {
        room -= sizeOf(card);
        // One stays whatever its size, since a match or another tab may still be using it.
        return rank > 0 && (room < 0 || rank >= places);
      });
  }

  private writing(card: Card): Write {
    return { key: this.cardKey(card.id), text: JSON.stringify(card) };
  }

  private removal(id: string): Write[] {
    return [this.cardKey(id), this.movesKey(id)].map((key) => ({ key, text: null }));
  }

  private cardKey(id: string): string {
    return `study-card:${this.gameName}:${id}`;
  }

  private movesKey(id: string): string {
    return `study:${this.gameName}:${id}`;
  }
}

function cardIn(text: string | null): Card | undefined {
  const card = parsed<Card>(text);
  return card?.version === VERSION && Array.isArray(card.forks) ? card : undefined;
}
