/** Sends a game out: as a link, as a game file, or as that file's text. */

import type { GameFile, MatchView } from "../../messages";
import { FRIEND } from "../../table/cast";
import { copy } from "../../ui/copying";
import { mountDialog } from "../../ui/dialog";
import { action, find, findAll, onAction } from "../../ui/dom";
import { download } from "../../ui/files";
import { LONGEST_LINK, writeLink } from "../../ui/link";
import { t } from "../../words/translate";
import type { Screen } from "../match/extras";
import { ask, type Line, optionsOf } from "./asking";

type Purpose = "board" | "turn" | "game";

export class Sharing {
  private readonly dialog: HTMLDialogElement;
  private readonly box: HTMLTextAreaElement;
  private link = "";
  private file: GameFile | undefined;

  constructor(private readonly screen: Screen) {
    this.dialog = mountDialog(screen.parts.root, "[data-sharing]");
    this.box = find(this.dialog, "textarea");
    onAction(this.dialog, "copy-link", () => this.copy(this.link, t("The link is copied.")));
    onAction(this.dialog, "copy-moves", () =>
      this.copy(this.file?.text ?? "", t("The moves are copied.")),
    );
    onAction(this.dialog, "save-game", () => {
      if (!this.file) return;
      const { name, text } = this.file;
      download(name, text, "application/octet-stream");
      this.say(t("Look for %(name)s in your downloads.", { name }));
    });
  }

  /** Shares the match on the table, once the move under way is finished. */
  open(): void {
    const { match, parts } = this.screen;
    match.tasks.append(async () => {
      const { view } = match;
      if (!view) return parts.notices.say(t("Start a game first. Then you can share it."));
      // Fetched first, because a browser lets a page copy only straight after a tap.
      this.file = await this.fileOf(view);
      const { opponent, side, ending } = view;
      if (opponent !== FRIEND) this.show("game", { opponent, side: String(side) }, view);
      else this.show(ending ? "game" : "turn", { opponent, by: "link" }, view);
    });
  }

  openBoard(line: Line): void {
    this.file = undefined;
    this.show("board", {}, line);
  }

  private async fileOf({ id, opponent, side }: MatchView): Promise<GameFile | undefined> {
    const { parts } = this.screen;
    const { people } = parts.cast.seating(opponent, side);
    const names = [people[1], people[2]].map(({ name, title }) => title ?? name);
    return (await ask(parts, { op: "write_file", match: id, names, date: today() })).game_file;
  }

  private show(purpose: Purpose, players: Record<string, string>, line: Line): void {
    const { address } = this.screen.place;
    const fragment = writeLink({ ...players, ...optionsOf(line) });
    const fits = fragment.length <= LONGEST_LINK;
    this.link = fits ? `${address}#${fragment}` : "";
    this.box.value = this.link;
    for (const words of findAll(this.dialog, "[data-purpose]")) {
      words.hidden = words.dataset.purpose !== (fits ? purpose : "too-long");
    }
    action(this.dialog, "copy-link").hidden = !fits;
    find(this.dialog, "[data-local]").hidden = !address.startsWith("file:");
    find(this.dialog, "[data-as-file]").hidden = !this.file;
    this.say("");
    if (!this.dialog.open) this.dialog.showModal();
    action(this.dialog, fits ? "copy-link" : "save-game").focus();
  }

  private async copy(text: string, done: string): Promise<void> {
    this.box.value = text;
    const isCopied = await copy(this.box);
    if (!isCopied) this.box.focus();
    this.say(isCopied ? done : t("It is selected. Press Ctrl+C to copy it."));
  }

  private say(words: string): void {
    find(this.dialog, "[data-news]").textContent = words;
  }
}

function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}
