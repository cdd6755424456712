/** Reads the status line aloud for a child who cannot read it yet: at a tap, or always. */

import type { Table } from "../table/table";
import { Choices } from "../ui/dialog";
import { action, find, findAll } from "../ui/dom";
import type { Place } from "../ui/place";
import { SpeakSetting } from "./speak-setting";
import type { StatusChanges } from "./status-changes";
import { Voice } from "./voice";

export class Speaker {
  private readonly voice = new Voice(document.documentElement.lang);
  private readonly setting: SpeakSetting;
  private readonly choices: Choices;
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
    this.choices = new Choices(root, "speak");
    this.button = action(root, "speak");
    status.element.after(this.button);

    this.button.addEventListener("click", () => {
      if (this.voice.state === "speaking") this.voice.stop();
      else this.readStatus();
    });
    this.choices.watch((choice) => {
      this.setting.value = choice;
      this.voice.stop();
      if (this.automatic) this.readStatus();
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
    if ((target as Element).closest("a[href]")) this.voice.stop();
    this.acted = true;
    this.tapping = true;
    setTimeout(() => {
      this.tapping = false;
    });
  }

  private readStatus(): void {
    const { root, status } = this.table;
    if (!find(root, "[data-table]").hidden) this.voice.say(status.element.textContent ?? "");
  }

  private show(): void {
    const { available, state } = this.voice;
    // Voices are listed some time after the page has loaded.
    const justArrived = available && this.button.hidden;
    for (const part of findAll(this.table.root, "[data-needs-voice]")) part.hidden = !available;
    this.button.setAttribute("aria-pressed", String(state === "speaking"));
    this.button.toggleAttribute("data-blocked", state === "blocked");
    this.choices.value = this.setting.value;
    if (justArrived && this.automatic) this.readStatus();
  }
}
