/** A game page's fragment, cut into options. The engine judges those that choose the game. */

export const LONGEST_LINK = 32_000;

/** In the order in which the engine's link keys have them. */
const GAME_OPTIONS = [
  "opponent",
  "rules",
  "side",
  "from",
  "by",
  "id",
  "carry",
  "position",
  "moves",
];
export const DISPLAY_CHOICES = {
  helper: ["show", "guess", "off"],
  hints: ["on", "off"],
  speak: ["on", "off"],
  view: ["whiteboard", "study"],
};
const DISPLAY_OPTIONS = [...Object.keys(DISPLAY_CHOICES), "task"];
const CASE_MATTERS = ["position", "moves", "id", "task"];

export type Options = Record<string, string>;

export interface Link {
  game: Options;
  display: Options;
  /** Options that have a value, but mean nothing here. */
  unknown: string[];
}

export function readLink(fragment: string): Link {
  // An address that is copied out of a page's source still has its ampersands escaped.
  const given = new URLSearchParams(fragment.replaceAll("&amp;", "&"));
  const pick = (names: string[]): Options =>
    Object.fromEntries(
      names.flatMap((name) => {
        const value = given.get(name)?.trim();
        return value ? [[name, CASE_MATTERS.includes(name) ? value : value.toLowerCase()]] : [];
      }),
    );
  const known = [...GAME_OPTIONS, ...DISPLAY_OPTIONS];
  const unknown = [...given].filter(([name, value]) => value && !known.includes(name));
  return {
    game: pick(GAME_OPTIONS),
    display: pick(DISPLAY_OPTIONS),
    unknown: unknown.map(([name]) => name),
  };
}

export function writeLink(options: Options): string {
  return new URLSearchParams(options).toString().replaceAll("%2F", "/").replaceAll("%2C", ",");
}
