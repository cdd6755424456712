/** A player's studies among their notes. Each has two keys of its own: its card, and its moves. */

import type { Card, KeptStudy, StudyData, Write } from "../messages";
import { notes, parsed } from "./player-storage";

/** As in py_engine/study/cards.py. tests/samples has a study of each version. */
export const STUDY_VERSION = 1;

const CARD = "study-card:";

export function cardKey(gameName: string, id: string): string {
  return `${CARD}${gameName}:${id}`;
}

export function movesKey(gameName: string, id: string): string {
  return `study:${gameName}:${id}`;
}

/** Undefined for one that is damaged, or of a newer version. */
export function cardIn(text: string | null): Card | undefined {
  const card = parsed<Card>(text);
  return card?.version === STUDY_VERSION && Array.isArray(card.forks) ? card : undefined;
}

/** Of every game. */
export function keptStudies(): KeptStudy[] {
  return Object.entries(notes.all()).flatMap(([key, text]) => {
    const card = key.startsWith(CARD) && cardIn(text);
    const [, game_name = ""] = key.split(":");
    const study = card && notes.getJson<StudyData>(movesKey(game_name, card.id));
    return card && study ? { game_name, card, study } : [];
  });
}

/** The card goes first, so that no work is ever stored under one that says there is none. */
export function writesOf({ game_name, card, study }: KeptStudy): Write[] {
  return [
    { key: cardKey(game_name, card.id), text: JSON.stringify(card) },
    { key: movesKey(game_name, card.id), text: JSON.stringify(study) },
  ];
}
