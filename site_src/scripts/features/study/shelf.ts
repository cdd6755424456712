/** A player's latest studies of one game. Each has a key of its own, and one more lists them. */

import type { Heading, MatchView, Side, StudyData } from "../../messages";
import { notes } from "../../storage/player-storage";
import { slots } from "../../storage/slots";

const MOST_STUDIES = 6;
/** Characters for each game, shared among the browser's players. Their saves need the rest. */
const ROOM = 300_000;

/** Everything about a study but its moves and comments. */
export interface Card {
  id: string;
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
  return { id, forks: [], played: 0, isChanged: false, node: 0, near: 1, ...facts };
}

export class Shelf {
  constructor(private readonly gameName: string) {}

  /** The latest first. */
  get cards(): Card[] {
    const cards = notes.getJson<Card[]>(this.listKey);
    return Array.isArray(cards) ? cards.filter((card) => Array.isArray(card?.forks)) : [];
  }

  card(id: string): Card | undefined {
    return this.cards.find((card) => card.id === id);
  }

  cardOfMatch(id: string): Card | undefined {
    return this.cards.find(({ source, forks }) => source?.id === id || forks.includes(id));
  }

  study({ id }: Card): StudyData | undefined {
    return notes.getJson(this.keyOf(id));
  }

  /** Says whether it will outlast the page. Old studies make room, the unchanged ones first. */
  put(card: Card, study: StudyData): boolean {
    const text = JSON.stringify(study);
    const others = this.cards.filter(({ id }) => id !== card.id);
    const byWorth = [...others].sort((a, b) => Number(b.isChanged) - Number(a.isChanged));
    let room = ROOM / slots().length - text.length;
    const dropped = byWorth.filter(({ id }, rank) => {
      const size = notes.get(this.keyOf(id))?.length ?? 0;
      // The one before stays whatever its size, or a large file would push out all that was done.
      const stays = rank === 0 || (rank < MOST_STUDIES - 1 && size <= room);
      if (stays) room -= size;
      return !stays;
    });
    const cards = [card, ...others.filter((each) => !dropped.includes(each))];
    const stored = notes.write([
      ...dropped.map(({ id }) => ({ key: this.keyOf(id), text: null })),
      { key: this.keyOf(card.id), text },
      { key: this.listKey, text: JSON.stringify(cards) },
    ]);
    return stored === "saved";
  }

  change(id: string, changes: Partial<Card>): void {
    const changed = (card: Card) => (card.id === id ? { ...card, ...changes } : card);
    if (this.card(id)) notes.setJson(this.listKey, this.cards.map(changed));
  }

  /** Hears of each study that another tab changes. */
  watch(listener: (id: string) => void): void {
    const start = this.keyOf("");
    notes.watch((key) => key.startsWith(start) && listener(key.slice(start.length)));
  }

  private get listKey(): string {
    return `studies:${this.gameName}`;
  }

  private keyOf(id: string): string {
    return `study:${this.gameName}:${id}`;
  }
}
