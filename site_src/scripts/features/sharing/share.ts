/** Sends a game out: as a link, as a game file, or as that file's text. */

import type { GameFile, MatchView } from "../../messages";
import type { Annotated } from "../../table/annotated";
import { FRIEND } from "../../table/cast";
import type { TableHost } from "../../table/host";
import { copy, copyWords } from "../../ui/copying";
import { mountDialog } from "../../ui/dialog";
import { action, find, findAll, onAction } from "../../ui/dom";
import { saveFile } from "../../ui/files";
import { LONGEST_LINK, type Options, writeLink } from "../../ui/link";
import type { Seating } from "../../words/names";
import { namesForFile } from "../../words/names-in-files";
import { t } from "../../words/translate";

type Purpose = "board" | "turn" | "game" | "study";

export class Sharing {
  private readonly dialog: HTMLDialogElement;
  private readonly box: HTMLTextAreaElement;
  private link = "";
  private file: GameFile | undefined;
  private purpose: Purpose = "game";

  /** `annotated` gives a match with whatever its study adds to it. */
  constructor(
    private readonly host: TableHost,
    private readonly annotated: (view: MatchView) => Promise<Annotated | undefined>,
  ) {
    this.dialog = mountDialog(host.root, "[data-sharing]");
    this.box = find(this.dialog, "textarea");
    onAction(this.dialog, "copy-link", () => this.copy(this.link, t("The link is copied.")));
    onAction(this.dialog, "copy-link", () => this.noteSent());
    this.box.addEventListener("copy", () => this.box.value === this.link && this.noteSent());
    onAction(this.dialog, "copy-moves", () =>
      this.copy(this.file?.text ?? "", t("The moves are copied.")),
    );
    onAction(this.dialog, "save-game", () => {
      if (!this.file) return;
      const { name, text } = this.file;
      saveFile(name, text, "application/octet-stream");
      this.say(t("Look for %(name)s in your downloads.", { name }));
    });
    this.mountSendButton();
  }

  /** Shares the match on the table, once the move under way is finished. */
  open(): void {
    const { tasks, client, notices } = this.host;
    tasks.append(async () => {
      const { view } = this.host;
      if (!view) return notices.say(t("Start a game first. Then you can share it."));
      // Fetched first, because a browser lets a page copy only straight after a tap.
      const game = await this.annotated(view);
      const seating = this.host.cast.seating(view.opponent, view.side, view.pictures);
      this.file = game && (await this.fileOf(game, seating));
      const shared = await client.ask("share", { match: view.ref, sent: false });
      if (shared)
        this.show(view.opponent === FRIEND && !view.ending ? "turn" : "game", shared.link);
    });
  }

  openBoard(link: Options): void {
    this.file = undefined;
    this.show("board", link);
  }

  async openStudy(link: Options, game: Annotated, seating: Seating): Promise<void> {
    this.file = await this.fileOf(game, seating);
    this.show("study", link);
  }

  private mountSendButton(): void {
    const { root, viewChanged, view } = this.host;
    const button = action(root, "send-move");
    const update = (shown: MatchView | undefined) => {
      button.hidden = !shown?.can_send;
    };
    find(root, "[data-practice]").before(button);
    button.addEventListener("click", () => this.open());
    viewChanged.watch(update);
    update(view);
  }

  private noteSent(): void {
    if (this.purpose !== "turn") return;
    this.host.tasks.append(async (signal) => {
      const { view, client } = this.host;
      const shared = view && (await client.ask("share", { match: view.ref, sent: true }));
      if (shared) await this.host.show(shared.view, signal);
    });
  }

  private fileOf(game: Annotated, seating: Seating): Promise<GameFile | undefined> {
    const { tree, played = null, heading = null } = game;
    const request = { tree, played, heading, names: namesForFile(seating), date: today() };
    return this.host.client.ask("write_file", request);
  }

  private show(purpose: Purpose, link: Options): void {
    const { address } = this.host.place;
    const fragment = writeLink(link);
    this.purpose = purpose;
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
    this.say(copyWords(isCopied, done));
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
