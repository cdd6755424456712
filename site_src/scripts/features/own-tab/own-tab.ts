/** Opens the site's own tab from a frame, with the player's progress. See docs/saves.md. */

import type { EngineClient } from "../../engine/client";
import { askForFile } from "../../engine/progress-file";
import { tab } from "../../storage/areas";
import { isForeignFrame, isForgetfulFrame } from "../../storage/persistence";
import { Profiles } from "../../storage/profiles";
import { find } from "../../ui/dom";
import { answerTab } from "../../ui/handover";
import type { Notices } from "../../ui/notices";
import { Portraits } from "../../ui/portraits";
import { t } from "../../words/translate";

const NO_TAB = "no-tab";

export interface Framed {
  readonly root: HTMLElement;
  readonly client: EngineClient;
  readonly notices: Notices;
}

export class OwnTab {
  /** A tab was refused once, so everything plays here, and each new award shows the code. */
  private isRefused = tab.get(NO_TAB) !== null;
  private shownCode: string | null | undefined;

  constructor(private readonly screen: Framed) {
    screen.client.wrote.watch((keys) => {
      if (keys.some((key) => !key.startsWith("match:"))) void this.showCode();
    });
  }

  /** Whether what earns an award belongs in the tab, and not here. */
  get isNeeded(): boolean {
    return isForgetfulFrame() && !this.isRefused;
  }

  /** Call it inside a tap. Says whether a tab opened. */
  open(address: string): boolean {
    const { root, client } = this.screen;
    const brings = isForeignFrame() && !client.saves.isEmpty;
    const door = new URL(find(root, "[data-arrival]").dataset.arrival ?? "", location.href);
    door.hash = String(new URLSearchParams({ to: address }));
    const opened = open(brings ? door : address);
    if (opened) {
      if (brings) answerTab(opened, () => this.progressFile());
      return true;
    }
    this.isRefused = true;
    tab.set(NO_TAB, "yes");
    return false;
  }

  /** A click that `addressOf` gives an address for opens a tab there, or else does its usual work. */
  divert(addressOf: (control: HTMLElement) => string | false | undefined): void {
    const listener = (click: MouseEvent) => {
      const control = (click.target as Element).closest<HTMLElement>("a[href], button");
      const address = control && !click.defaultPrevented && addressOf(control);
      if (!address || !this.open(address)) return;
      click.preventDefault();
      click.stopPropagation();
    };
    this.screen.root.addEventListener("click", listener, { capture: true });
  }

  /** Puts one button over the board, which leads to `address`. Undefined takes it away. */
  cover(address: string | undefined): void {
    const { root } = this.screen;
    const cover = find<HTMLElement>(root, "[data-cover]");
    const isCovered = this.isNeeded && address !== undefined;
    cover.hidden = !isCovered;
    find(root, ".stage").inert = isCovered;
    if (!isCovered) return;
    if (!cover.closest("[data-table]")) find(root, ".stage").after(cover);
    // A tap beside the button counts too, as it was meant for the board.
    cover.onclick = () => this.open(address) || this.cover(undefined);
  }

  private async progressFile(): Promise<string[]> {
    const { root, client } = this.screen;
    const playing = new Profiles(new Portraits(root).pictures).playing;
    const { text } = await askForFile(client, playing);
    return text ? [text] : [];
  }

  private async showCode(): Promise<void> {
    const { client, notices } = this.screen;
    if (!isForgetfulFrame() || !this.isRefused) return;
    const code = (await client.ask("code", {}))?.code;
    if (!code || code === this.shownCode) return;
    this.shownCode = code;
    notices.clear();
    notices.say(t("This page forgets. Write down your code: %(code)s", { code }));
  }
}
