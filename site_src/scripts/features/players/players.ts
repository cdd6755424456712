/** Shows who is playing, on a device that is shared, and lets another child take over. */

import type { EngineClient } from "../../engine/client";
import { device, tab } from "../../storage/areas";
import { Profiles } from "../../storage/profiles";
import { GUEST, hasPlayerChanged, isShared, PLAYING, slotOfTab, VISIT } from "../../storage/slots";
import { findAll, make, onAction } from "../../ui/dom";
import { Portraits } from "../../ui/portraits";
import { Signal } from "../../ui/signal";
import { t } from "../../words/translate";
import { Picker } from "./picker";
import { CodeDialog, type CodeOwner } from "./progress-code";
import { askWhoIsPlaying } from "./who-is-playing";

export class Players {
  readonly portraits: Portraits;
  readonly profiles: Profiles;
  readonly picker: Picker;
  private readonly badges: HTMLElement[];
  private readonly changed = new Signal();

  constructor(root: HTMLElement) {
    this.portraits = new Portraits(root);
    this.profiles = new Profiles(this.portraits.pictures);
    this.picker = new Picker(root, this.profiles, this.portraits, () => this.refresh());
    this.badges = findAll(root, ".bar, [data-badge-place]").map((place) => {
      const badge = make("button", "player-badge");
      badge.dataset.action = "players";
      return place.appendChild(badge);
    });
    onAction(root, "players", () => this.picker.open());
    device.watch("", (key) => key.endsWith("/profile") && this.refresh());
    for (const key of [PLAYING, VISIT]) tab.watch(key, () => this.refresh());
    // Back can wake a page as it was before the player changed.
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
    this.refresh();
  }

  /** Whether there is anyone to tell the player apart from. */
  get isNamed(): boolean {
    return isShared() || slotOfTab() === GUEST;
  }

  codeOwner(client: CodeOwner["client"], onRestored: () => void): CodeOwner {
    const show = () => (this.isNamed ? this.portraits.show(this.profiles.playing) : []);
    const picture = () => (this.isNamed ? this.profiles.playing?.picture : undefined);
    return { show, picture, client, onRestored };
  }

  /** The listener is called at once, and then whenever the players may have changed. */
  watch(listener: () => void): void {
    this.changed.watch(listener);
    listener();
  }

  refresh(): void {
    const { portraits, isNamed } = this;
    const { playing } = this.profiles;
    const name = portraits.fullName(playing);
    for (const badge of this.badges) {
      badge.hidden = !isNamed;
      badge.parentElement?.toggleAttribute("data-shared", isNamed);
      badge.replaceChildren(...(isNamed ? portraits.show(playing) : []));
      badge.setAttribute("aria-label", t("%(name)s is playing. Switch player", { name }));
    }
    this.changed.send();
  }
}

/** For a screen that shows one player's saves, and so opens afresh for the next. */
export function mountPlayersOnScreen(
  root: HTMLElement,
  client: EngineClient,
  onRestored: () => void,
): void {
  const players = new Players(root);
  const code = new CodeDialog(
    root,
    players.codeOwner(() => client, onRestored),
  );
  onAction(root, "code", () => code.open());
  onAction(root, "have-code", () => code.ask());
  players.watch(() => hasPlayerChanged() && reopen());
  // A frame's storage is its own, so the grown-ups' page has to open in the frame to find it.
  for (const link of findAll(root, "[data-picker] a")) link.removeAttribute("target");
  // Only a tab that knows its opener starts with the opener's player.
  players.watch(() => {
    for (const link of findAll<HTMLAnchorElement>(root, "a[target]")) {
      link.relList.toggle("opener", players.isNamed);
    }
  });
  askWhoIsPlaying(players);
}

/** The address stays, so a teacher's link holds for the next child too. */
function reopen(): void {
  try {
    history.replaceState(null, "");
  } catch {
    // A sandbox may forbid this. The last child's match is not among the next one's saves anyway.
  }
  location.reload();
}
