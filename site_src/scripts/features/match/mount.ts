/** Mounts a game's screen, and then whatever the board does not need, after the first paint. */

import type { Engine } from "../../runtime/engine";
import { onAction } from "../../ui/dom";
import type { Place } from "../../ui/place";
import { t } from "../../words/translate";
import { GameScreen } from "./screen";

/** The work of the buttons that are on the screen from the start, by their `data-action`. */
export type Extras = Record<(typeof LATE_ACTIONS)[number], () => void>;

export interface ExtrasModule {
  mountExtras(screen: GameScreen): Extras;
}

export interface GameOptions {
  engine: Engine;
  place: Place;
  fetchExtras(root: HTMLElement): Promise<ExtrasModule>;
}

const LATE_ACTIONS = ["new", "more", "make-room"] as const;

export function mountGame(root: HTMLElement, options: GameOptions): GameScreen {
  const screen = new GameScreen(root, options.engine, options.place);
  let loading: Promise<Extras | undefined> | undefined;
  /** Gives undefined if they did not arrive, and then the next call tries again. */
  const loadExtras = () => {
    loading ??= options.fetchExtras(root).then(
      (module) => {
        screen.displayOptions.aimLinks();
        return module.mountExtras(screen);
      },
      () => {
        loading = undefined;
        return undefined;
      },
    );
    return loading;
  };

  for (const name of LATE_ACTIONS) {
    onAction(root, name, async () => {
      const extras = await loadExtras();
      if (extras) extras[name]();
      else screen.notices.say(t("Part of this page did not arrive. Tap the button again."));
    });
  }
  // The engine has arrived, so a failed download is worth another try.
  screen.viewChanged.watch((view) => view && loadExtras());
  const afterPaint = () => {
    // game.css waits for this before it names its font.
    root.ownerDocument.documentElement.setAttribute("data-painted", "");
    void loadExtras();
  };
  requestAnimationFrame(() => setTimeout(afterPaint));
  return screen;
}
