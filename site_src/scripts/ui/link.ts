/** The options in a game page's fragment. The engine judges those that choose the game. */

import type { MatchView, Setup } from "../messages";

export const LONGEST_LINK = 32_000;

const GAME_OPTIONS = ["opponent", "rules", "side", "position", "moves"] as const;
export const DISPLAY_CHOICES = {
  by: ["link"],
  helper: ["show", "guess", "off"],
  hints: ["on", "off"],
  speak: ["on", "off"],
  view: ["whiteboard"],
};
const CASE_MATTERS = ["position", "moves"];

type Options<Name extends string> = Partial<Record<Name, string>>;

export interface Link {
  game: Options<(typeof GAME_OPTIONS)[number]>;
  display: Options<keyof typeof DISPLAY_CHOICES>;
  /** Options that have a value, but mean nothing here. */
  unknown: string[];
}

export function readLink(fragment: string): Link {
  // An address that is copied out of a page's source still has its ampersands escaped.
  const given = new URLSearchParams(fragment.replaceAll("&amp;", "&"));
  const pick = (names: readonly string[]) =>
    Object.fromEntries(
      names.flatMap((name) => {
        const value = given.get(name)?.trim();
        return value ? [[name, CASE_MATTERS.includes(name) ? value : value.toLowerCase()]] : [];
      }),
    );
  const known = [...GAME_OPTIONS, ...Object.keys(DISPLAY_CHOICES)];
  const unknown = [...given].filter(([name, value]) => value && !known.includes(name));
  return {
    game: pick(GAME_OPTIONS),
    display: pick(Object.keys(DISPLAY_CHOICES)),
    unknown: unknown.map(([name]) => name),
  };
}

export function writeLink(options: Options<string>): string {
  const given = Object.entries(options).filter((entry): entry is [string, string] => !!entry[1]);
  return new URLSearchParams(given).toString().replaceAll("%2F", "/").replaceAll("%2C", ",");
}

export function setupOf(choices: Partial<Setup>): Setup {
  return {
    opponent: "",
    rules: "",
    side: "",
    position: "",
    moves: "",
    climbing: false,
    ...choices,
  };
}

/** Whether a new game is still the one that the link asks for. */
export function linkAllows({ game }: Link, setup: Setup): boolean {
  const opponent = setup.climbing ? "ladder" : setup.opponent;
  return GAME_OPTIONS.every((name) => !game[name] || game[name] === { ...setup, opponent }[name]);
}

/** A link that opens this match as it stands, in a tab that cannot see this one's saves. */
export function carry(view: MatchView, display: Link["display"]): string {
  const unplayedRung = view.origin === "ladder" && view.moves.length === 0;
  return writeLink({
    opponent: unplayedRung ? "ladder" : view.opponent,
    rules: view.rules,
    side: String(view.side),
    position: view.start ?? "",
    moves: view.moves.join(","),
    ...display,
  });
}
