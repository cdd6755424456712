/** Shows who is playing, on a device that is shared, and lets another child take over. */

import type { EngineClient } from "../../engine/client";
import { device, tab } from "../../storage/areas";
import { Profiles } from "../../storage/profiles";
import {
  GUEST,
  isShared,
  PLAYING,
  slotBefore,
  slotOfPage,
  slotOfTab,
  slots,
} from "../../storage/slots";
import { find, findAll, make, onAction } from "../../ui/dom";
import { Portraits } from "../../ui/portraits";
import { t } from "../../words/translate";
import { Picker } from "./picker";
import { mountProgressCode } from "./progress-code";

export class Players {
  readonly portraits: Portraits;
  readonly profiles: Profiles;
  readonly picker: Picker;
  /** Whether this is a new tab, whose player is only a guess: the one who was chosen last. */
  readonly isGuess = slotBefore === null && slots().length > 1;
  private readonly badges: HTMLElement[];
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly root: HTMLElement) {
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
    tab.watch(PLAYING, () => this.refresh());
    // Back can wake a page as it was before the player changed.
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
    this.refresh();
  }

  /** Whether there is anyone to tell the player apart from. */
  get isNamed(): boolean {
    return isShared() || slotOfTab() === GUEST;
  }

  /** The listener is called at once, and then whenever the players may have changed. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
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
    for (const listener of this.listeners) listener();
  }

  /** Points at the badge until the first tap or key, and stands in the way of neither. */
  invite(): void {
    for (const badge of this.badges) badge.dataset.invitation = t("Not you? Tap the picture.");
    const withdraw = () => {
      for (const badge of this.badges) delete badge.dataset.invitation;
    };
    for (const type of ["click", "keydown"]) {
      this.root.addEventListener(type, withdraw, { once: true, capture: true });
    }
  }
}

/** The home page asks outright, as no game is waiting behind the question. */
export function mountPlayersAtHome(root: HTMLElement): void {
  const players = new Players(root);
  players.watch(() => {
    const [offer, badge] = [find(root, "[data-sharing] button"), find(root, ".player-badge")];
    const [shown, other] = players.isNamed ? [badge, offer] : [offer, badge];
    find(root, "[data-sharing]").hidden = players.isNamed;
    if (document.activeElement === other) shown.focus();
  });
  if (players.isGuess) players.picker.open();
}

/** For a screen that shows one player's saves, and so opens afresh for the next. */
export function mountPlayersOnScreen(
  root: HTMLElement,
  client: EngineClient,
  onRestored: () => void,
): void {
  const players = new Players(root);
  const owner = () => (players.isNamed ? players.portraits.show(players.profiles.playing) : []);
  mountProgressCode(root, owner, client, onRestored);
  players.watch(() => slotOfTab() !== slotOfPage && reopen());
  // A frame's storage is its own, so the grown-ups' page has to open in the frame to find it.
  for (const link of findAll(root, "[data-picker] a")) link.removeAttribute("target");
  // Only a tab that knows its opener starts with the opener's player.
  for (const link of findAll<HTMLAnchorElement>(root, "a[target]")) {
    link.relList.toggle("opener", players.isNamed);
  }
  if (players.isGuess) players.invite();
  const wasErased = slotOfPage === GUEST && slotBefore !== GUEST;
  if (wasErased) players.picker.open(t("That player was erased."));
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
