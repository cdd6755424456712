/** Everything that is not on the table: ending early, settings, the record, and saved games. */

import type { Progress } from "../../messages";
import { helperPreference, soundPreference } from "../../storage/preferences";
import { Choices, mountDialog } from "../../ui/dialog";
import { find, findAll, make, onAction } from "../../ui/dom";
import { sentences } from "../../words/names";
import { t, tn } from "../../words/translate";
import { mountProgressFile } from "../players/progress-file";
import type { MatchController } from "./controller";
import type { Screen } from "./extras";
import type { Parts } from "./parts";
import { recordOf } from "./tallies";
import { variantName } from "./variants";

const MOST_LISTED = 12;

export class More {
  private readonly dialog: HTMLDialogElement;
  private readonly helper: Choices;
  private readonly folds: HTMLDetailsElement[];

  constructor(
    private readonly parts: Parts,
    private readonly match: MatchController,
    private readonly listener: Pick<Screen, "resume" | "refreshProgress">,
  ) {
    this.dialog = mountDialog(parts.root, "[data-more]");
    this.helper = new Choices(this.dialog, "helper");
    this.helper.watch((mode) => {
      helperPreference.value = mode;
      parts.table.setHelper(helperPreference.value);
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
    onAction(this.dialog, "stop", () => {
      this.dialog.close();
      match.stop();
    });
    mountProgressFile(this.dialog, parts, () => {
      match.catchUp();
      void this.refresh();
    });
  }

  open(): void {
    this.helper.value = this.parts.table.helperMode;
    // The footer has the mark from the start, but a game leaves the footer out of sight.
    const mark = document.querySelector<HTMLElement>("footer [data-offline-ready]");
    find(this.dialog, "[data-offline-ready]").hidden = mark?.hidden ?? true;
    const { view } = this.match;
    find(this.dialog, "[data-while-playing]").hidden = !view || view.ending !== null;
    find(this.dialog, "[data-file-news]").textContent = "";
    for (const fold of this.folds) fold.open = false;
    this.show(this.parts.sketches.progress);
    this.dialog.showModal();
    void this.refresh();
  }

  private async refresh(): Promise<void> {
    this.show(await this.listener.refreshProgress());
  }

  private show(progress: Progress): void {
    const { root, pageData, cast } = this.parts;
    const { unfinished } = progress;
    const others = unfinished.filter(({ id }) => id !== this.match.view?.id).slice(0, MOST_LISTED);
    const buttons = others.map(({ id, rules, opponent, practice, turns }) => {
      const variant = rules !== pageData.page && variantName(root, rules);
      const moves = tn("(%(n)s move)", "(%(n)s moves)", turns);
      const button = make(
        "button",
        "button",
        sentences(
          variant && t("%(variant)s:", { variant }),
          cast.name(opponent),
          practice && t("practice"),
          moves,
        ),
      );
      button.addEventListener("click", () => {
        this.dialog.close();
        this.listener.resume(id);
      });
      return button;
    });
    find(this.dialog, "[data-unfinished]").hidden = others.length === 0;
    find(this.dialog, "[data-unfinished] div").replaceChildren(...buttons);
    find(this.dialog, "[data-record]").replaceChildren(...recordOf(this.parts, progress));
  }
}
