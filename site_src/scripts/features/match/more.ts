/** Everything that is not on the table, as menus of pictures. */

import { helperPreference, soundPreference } from "../../storage/preferences";
import { mountDialog } from "../../ui/dialog";
import { action, find, findAll, onAction } from "../../ui/dom";
import { RadioGroup } from "../../ui/radio-group";
import { mountSwitch } from "../../ui/switch";
import type { GameScreen } from "./screen";

export class More {
  private readonly dialog: HTMLDialogElement;
  private readonly helper: RadioGroup;

  constructor(private readonly screen: GameScreen) {
    const { root, table } = screen;
    this.dialog = mountDialog(root, "[data-more]");
    for (const { dataset } of findAll(root, "[data-menu]")) {
      const menu = mountDialog(root, `[data-menu="${dataset.menu}"]`);
      onAction(root, dataset.menu ?? "", () => menu.showModal());
    }
    this.helper = new RadioGroup(root, "helper");
    this.helper.watch((mode) => {
      helperPreference.value = mode;
      table.setHelper(helperPreference.value);
    });
    mountSwitch(action(this.dialog, "sound"), soundPreference);
    // The computer's answer may end the game while this is open.
    screen.viewChanged.watch(() => this.showButtons());
  }

  open(): void {
    const { root, table } = this.screen;
    this.helper.value = table.helperMode;
    // The footer has the mark from the start, but a game leaves the footer out of sight.
    const mark = document.querySelector<HTMLElement>("footer [data-offline-ready]");
    find(root, "dialog [data-offline-ready]").hidden = mark?.hidden ?? true;
    find(root, "[data-file-news]").textContent = "";
    this.showButtons();
    this.dialog.showModal();
  }

  /** At an ending it has whichever way on is not the ending's own main button. */
  private showButtons(): void {
    const { view } = this.screen;
    const ending = view?.ending;
    const fits: Record<string, unknown> = {
      playing: view && !ending,
      "not-over": !ending,
      over: ending,
      undo: ending && view.can_undo,
      again: ending && ending.onward !== "again",
      next: ending?.onward === "again" && ending.next_opponent,
    };
    for (const button of findAll(this.dialog, "[data-when]")) {
      button.hidden = !fits[button.dataset.when ?? ""];
    }
    action(this.dialog, "sound").hidden = Boolean(ending);
  }
}
