/** A player's studies of one game. */

import type { Card, StudyData, Write } from "../../messages";
import { notes } from "../../storage/player-storage";
import { slots } from "../../storage/slots";
import { cardIn, cardKey, movesKey, STUDY_VERSION, writesOf } from "../../storage/studies";

/** Studies that were only read. One with a person's own work in it is never dropped. */
const MOST_UNCHANGED = 6;
/** Characters for each game, shared among the browser's players. Their saves need the rest. */
const ROOM = 300_000;

export function newCard(facts: Partial<Card>): Card {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const blank = { version: STUDY_VERSION, id, usedAt: 0, forks: [], played: 0, node: 0 };
  return { ...blank, isChanged: false, near: 1, ...facts };
}

export class StudyStore {
  constructor(private readonly gameName: string) {}

  /** The latest first. Those of a newer version are left alone. */
  get cards(): Card[] {
    return Object.entries(notes.all())
      .filter(([key]) => key.startsWith(cardKey(this.gameName, "")))
      .flatMap(([, text]) => cardIn(text) ?? [])
      .sort((a, b) => b.usedAt - a.usedAt);
  }

  card(id: string): Card | undefined {
    return cardIn(notes.get(cardKey(this.gameName, id)));
  }

  cardOfMatch(id: string): Card | undefined {
    return this.cards.find(({ source, forks }) => source?.id === id || forks.includes(id));
  }

  study({ id }: Card): StudyData | undefined {
    return notes.getJson(movesKey(this.gameName, id));
  }

  /** Says whether it was stored. If not, the page still has it. */
  put(card: Card, study: StudyData): boolean {
    // Another tab may have written in it since this one read the card.
    const isChanged = card.isChanged || Boolean(this.card(card.id)?.isChanged);
    const latest = { ...card, isChanged, usedAt: Date.now() };
    const writes = writesOf({ game_name: this.gameName, card: latest, study });
    const spare = this.spare(latest, writes.at(-1)?.text?.length ?? 0);
    return notes.write([...spare.flatMap(({ id }) => this.removal(id)), ...writes]) === "saved";
  }

  change(id: string, changes: Partial<Card>): void {
    const card = this.card(id);
    if (card) notes.setJson(cardKey(this.gameName, id), { ...card, ...changes });
  }

  remove(id: string): void {
    notes.write(this.removal(id));
  }

  /** Hears of each study that another tab changes. */
  watch(listener: (id: string) => void): void {
    const start = movesKey(this.gameName, "");
    notes.watch((key) => key.startsWith(start) && listener(key.slice(start.length)));
  }

  /** The unchanged studies that make way for one of this size. Those played on from go last. */
  private spare(latest: Card, size: number): Card[] {
    const others = this.cards.filter(({ id }) => id !== latest.id);
    const places = latest.isChanged ? MOST_UNCHANGED : MOST_UNCHANGED - 1;
    const sizeOf = ({ id }: Card) => notes.get(movesKey(this.gameName, id))?.length ?? 0;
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

  private removal(id: string): Write[] {
    return [cardKey, movesKey].map((keyOf) => ({ key: keyOf(this.gameName, id), text: null }));
  }
}
