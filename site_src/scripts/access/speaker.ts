/** Reads the status line aloud for a child who cannot read it yet. Its button switches it. */

import type { Table } from "../table/table";
import { action, find } from "../ui/dom";
import type { Place } from "../ui/place";
import { sentences } from "../words/names";
import { SpeakSetting } from "./speak-setting";
import type { StatusChanges } from "./status-changes";
import { Voice } from "./voice";

export class Speaker {
  private readonly voice = new Voice(document.documentElement.lang);
  private readonly setting: SpeakSetting;
  private readonly button: HTMLElement;
  /** The player has acted since the last words, which makes those stale. */
  private acted = false;
  private tapping = false;

  constructor(
    private readonly table: Table,
    changes: StatusChanges,
    place: Place,
  ) {
    const { root, status } = table;
    this.setting = new SpeakSetting(place);
    this.button = action(root, "speak");
    status.element.after(this.button);

    this.button.addEventListener("click", () => {
      // A browser that would not speak was waiting for this very tap.
      const isWaiting = this.automatic && this.voice.state === "blocked";
      if (!isWaiting) this.setting.value = this.automatic ? "off" : "on";
      this.voice.stop();
      if (this.automatic) this.readStatus();
      this.show();
    });
    place.watch(() => {
      this.setting.followLink();
      this.show();
    });
    root.addEventListener("click", (event) => this.noteTap(event), { capture: true });
    changes.watch(({ kind, words }) => {
      // The counting helper has an aside for each pit that a mouse crosses.
      if (!this.automatic || (kind === "aside" && !this.tapping)) return;
      if (this.acted) this.voice.stop();
      this.acted = false;
      this.voice.say(words);
    });
    this.voice.changed.watch(() => this.show());
    this.show();
  }

  private get automatic(): boolean {
    return this.setting.value === "on";
  }

  private noteTap({ target }: Event): void {
    if (this.automatic) this.voice.wake();
    if ((target as Element).closest("a[href]")) this.voice.stop();
    this.acted = true;
    this.tapping = true;
    setTimeout(() => {
      this.tapping = false;
    });
  }

  private readStatus(): void {
    const { root, status } = this.table;
    if (find(root, "[data-table]").hidden) return;
    this.voice.say(sentences(status.element.textContent, status.remark));
  }

  private show(): void {
    const { available, state } = this.voice;
    // Voices are listed some time after the page has loaded.
    const justArrived = available && this.button.hidden;
    this.button.hidden = !available;
    this.button.parentElement?.toggleAttribute("data-can-speak", available);
    this.button.setAttribute("aria-pressed", String(this.automatic));
    this.button.toggleAttribute("data-blocked", this.automatic && state === "blocked");
    if (justArrived && this.automatic) this.readStatus();
  }
}
