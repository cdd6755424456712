/** What to show while the engine is on its way, read from the forecast that it last wrote. */

import type { Forecast, LadderScreen, MatchView, Side } from "../../messages";
import { notes, saves } from "../../storage/player-storage";
import { FRIEND } from "../../table/cast";
import { writeLink } from "../../ui/link";
import type { PageData } from "./page-data";
import type { Pending } from "./presses";
import type { Screen } from "./tab-memory";
import { isDrawable, type ViewCache } from "./view-cache";

export interface BoardPreview {
  kind: "board";
  opponent: string;
  side: Side;
  rules: string;
  pictures?: string[] | null;
  /** The match as it was last seen, the opening, or nothing that the page can know. */
  shows: MatchView | "opening" | "unknown";
}

const FORECAST_OPTIONS = ["opponent", "rules", "side", "from"];

/** Undefined for a press that only a running engine is ever given. */
export function previewOf(
  pending: Pending,
  shown: Screen | undefined,
  pageData: PageData,
  views: ViewCache,
): BoardPreview | LadderScreen | undefined {
  const forecast = forecastOf(pageData);
  const ladderScreen = (rules: string, side: Side): LadderScreen => {
    const { ladder } = forecast ?? pageData.forecast;
    return { kind: "ladder", ref: { kind: "ladder", rules, side }, ladder };
  };

  if (pending.op === "start") {
    const { opponent, rules, side, pictures } = pending.choices;
    if (opponent === "ladder") return ladderScreen(rules, side);
    return { kind: "board", opponent, rules, side, pictures, shows: "opening" };
  }
  if (pending.op !== "open_page") return undefined;
  if (shown?.kind === "ladder") return ladderScreen(shown.ref.rules, shown.ref.side);
  if (shown && isDrawable(shown)) return seen(views.get(shown.ref.id) ?? shown);

  const { link, usual_rules } = pending;
  const asked = link.opponent ?? "";
  const opponent = (forecast ?? pageData.forecast).opponents[asked] ?? asked;
  const rules = link.rules ?? (asked ? "" : usual_rules);
  const side = link.side === "2" ? 2 : 1;
  const board = { kind: "board", opponent: opponent || FRIEND, rules, side } as const;
  const resumed = forecast?.resumes[writeLink(link)];
  const view = resumed && views.get(resumed);
  if (view) return seen(view);
  const isForecast = forecast && Object.keys(link).every((name) => FORECAST_OPTIONS.includes(name));
  if (resumed || !isForecast) return { ...board, shows: "unknown" };
  return opponent ? { ...board, shows: "opening" } : ladderScreen(rules, side);
}

function seen(view: MatchView): BoardPreview {
  const { opponent, side, rules, pictures } = view;
  const isOpening = !view.start && view.moves.length === 0;
  return {
    kind: "board",
    opponent,
    side,
    rules,
    pictures,
    shows: isOpening ? "opening" : view,
  };
}

/** Undefined where a player has saves, and the engine's word on them has been lost. */
export function forecastOf({ gameName, forecast }: PageData): Forecast | undefined {
  if (saves.isEmpty) return forecast;
  const kept = notes.getJson<Forecast>(`forecast:${gameName}`);
  return kept?.resumes && kept.opponents && kept.ladder?.short_games ? kept : undefined;
}
