/** Everything that is not on the table: ending early, settings, and the record. */

import { helperPreference, soundPreference } from "../../storage/preferences";
import { Choices, mountDialog } from "../../ui/dialog";
import { find, findAll } from "../../ui/dom";
import { t } from "../../words/translate";
import type { GameScreen } from "./screen";
import { talliesOf } from "./tallies";

export class More {
  private readonly dialog: HTMLDialogElement;
  private readonly helper: Choices;
  private readonly folds: HTMLDetailsElement[];

  constructor(private readonly screen: GameScreen) {
    this.dialog = mountDialog(screen.root, "[data-more]");
    this.helper = new Choices(this.dialog, "helper");
    this.helper.watch((mode) => {
      helperPreference.value = mode;
      screen.table.setHelper(helperPreference.value);
    });
    const sound = new Choices(this.dialog, "sound");
    sound.value = soundPreference.value;
    sound.watch((value) => {
      soundPreference.value = value;
    });
    this.folds = findAll<HTMLDetailsElement>(this.dialog, "details");
    for (const fold of this.folds) {
      fold.addEventListener("toggle", () => {
        if (fold.open) fold.scrollIntoView({ block: "nearest" });
      });
    }
  }

  open(): void {
    const { table, view } = this.screen;
    this.helper.value = table.helperMode;
    // The footer has the mark from the start, but a game leaves the footer out of sight.
    const mark = document.querySelector<HTMLElement>("footer [data-offline-ready]");
    find(this.dialog, "[data-offline-ready]").hidden = mark?.hidden ?? true;
    find(this.dialog, "[data-while-playing]").hidden = !view || view.ending !== null;
    find(this.dialog, "[data-file-news]").textContent = "";
    find(this.dialog, "[data-record]").textContent = t("One moment…");
    for (const fold of this.folds) fold.open = false;
    this.dialog.showModal();
    void this.refresh();
  }

  close(): void {
    this.dialog.close();
  }

  async refresh(): Promise<void> {
    const { screen } = this;
    const tallies = await screen.client.ask("tallies", { game_name: screen.gameName });
    if (tallies) find(this.dialog, "[data-record]").replaceChildren(...talliesOf(screen, tallies));
  }
}
