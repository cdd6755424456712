/** Opens a game file or pasted moves. Nothing on the table changes until the player says so. */

import type { Heading, OpenedGame } from "../../messages";
import type { TableHost } from "../../table/host";
import { variantName } from "../../table/variant-name";
import { mountDialog } from "../../ui/dialog";
import { action, find, findAll, make, onAction } from "../../ui/dom";
import { asByteString, readBytes } from "../../ui/files";
import { writeLink } from "../../ui/link";
import { TaskQueue } from "../../ui/task-queue";
import { nounOf } from "../../words/names";
import { fileTooBigWords } from "../../words/problems";
import { t, tn } from "../../words/translate";
import { faultWords, openedWords, playersWords } from "./words";

/** What can be done with a game once it is read. */
export interface GameUses {
  study(game: OpenedGame): void;
  playOn(game: OpenedGame): void;
  lookBack(game: OpenedGame): void;
  /** A link is about to open it in Study, on its own game's page. */
  takeElsewhere(game: OpenedGame): void;
}

const LISTED_AT_ONCE = 50;

type Part = "asking" | "listing" | "opened";

export class OpenGameDialog {
  private readonly dialog: HTMLDialogElement;
  private readonly rules: HTMLSelectElement;
  private readonly largestFile: number;
  private readonly tasks = new TaskQueue(reportError);
  private data = "";
  private headings: Heading[] = [];
  private game: OpenedGame | undefined;
  private shown: Part = "asking";

  constructor(
    private readonly host: TableHost,
    uses: GameUses,
  ) {
    const dialog = mountDialog(host.root, "[data-opener]");
    this.dialog = dialog;
    this.rules = find(dialog, "select");
    this.largestFile = Number(dialog.dataset.largestFile);

    const picker = Object.assign(make("input"), { type: "file" });
    picker.addEventListener("change", async () => {
      await this.takeFile(picker.files?.[0]);
      picker.value = "";
    });
    onAction(dialog, "pick-file", () => picker.click());
    onAction(dialog, "read-moves", () => {
      const pasted = find<HTMLTextAreaElement>(dialog, "textarea").value;
      // The byte-order mark leaves the engine nothing to guess, however short the text.
      const bytes = new TextEncoder().encode(`\ufeff${pasted}`);
      if (this.fits(bytes.length)) this.take(asByteString(bytes));
    });
    onAction(dialog, "list-more", () => this.listMore()?.focus());
    onAction(dialog, "go-back", () =>
      this.show(this.shown === "opened" && this.headings.length > 0 ? "listing" : "asking"),
    );
    dialog.addEventListener("close", () => this.tasks.interrupt(() => {}));

    const onChoice = (name: string, use: (game: OpenedGame) => void) =>
      onAction(dialog, name, () => {
        dialog.close();
        if (this.game) use(this.game);
      });
    onChoice("study-file", uses.study);
    onChoice("play-on", (game) =>
      game.friends_link ? host.follow(game.friends_link) : uses.playOn(game),
    );
    onChoice("coach-game", uses.lookBack);
    for (const link of findAll(dialog, "[data-elsewhere]")) {
      link.addEventListener("click", () => {
        if (this.game && !this.game.friends_link) uses.takeElsewhere(this.game);
      });
    }
  }

  /** A file's list of games is still there, for the next one to be picked. */
  open(): void {
    this.rules.value = this.host.rules;
    this.dialog.showModal();
    this.show(this.headings.length > 0 ? "listing" : "asking");
    this.loadReader();
  }

  /** While a file is being picked, by reading a scrap. A failure is told when the file is read. */
  private loadReader(): void {
    const request = { data: "?", rules: this.host.rules, game: null };
    this.host.client.ask("read_file", request, { say: () => {} }).catch(reportError);
  }

  private async takeFile(file: File | undefined): Promise<void> {
    if (!file || !this.fits(file.size)) return;
    const data = await readBytes(file);
    if (data === undefined) this.say(t("That file could not be read. Nothing was changed."));
    else this.take(data);
  }

  private fits(size: number): boolean {
    if (size > this.largestFile) this.say(fileTooBigWords(this.largestFile));
    return size <= this.largestFile;
  }

  private take(data: string): void {
    [this.data, this.headings] = [data, []];
    this.read(null);
  }

  private read(game: number | null): void {
    const { client, table } = this.host;
    const say = (words: string) => this.say(words);
    this.say(t("One moment…"));
    this.tasks.interrupt(async (signal) => {
      const request = { data: this.data, rules: this.rules.value, game };
      const read = await client.ask("read_file", request, { signal, say });
      if (read?.kind === "faulty") say(faultWords(read.fault, table.noun));
      else if (read?.kind === "list") this.list(read.headings);
      else if (read) this.describe(read);
    });
  }

  private list(headings: Heading[]): void {
    this.headings = headings;
    find(this.dialog, "[data-count]").textContent = tn(
      "There is %(n)s game here. Pick one.",
      "There are %(n)s games here. Pick one.",
      headings.length,
    );
    find(this.dialog, "ol").replaceChildren();
    this.listMore();
    this.show("listing");
  }

  /** Gives the first button that it adds. */
  private listMore(): HTMLElement | undefined {
    const list = find(this.dialog, "ol");
    const from = list.children.length;
    const buttons = this.headings.slice(from, from + LISTED_AT_ONCE).map((heading, at) => {
      const number = from + at + 1;
      const name = playersWords(heading) || t("Game %(number)s", { number });
      const button = make("button", "button", name, make("small", "", heading.occasion));
      button.addEventListener("click", () => this.read(number - 1));
      return button;
    });
    list.append(...buttons.map((button) => make("li", "", button)));
    action(this.dialog, "list-more").hidden = list.children.length === this.headings.length;
    return buttons[0];
  }

  private describe(game: OpenedGame): void {
    const { root, gameName } = this.host;
    const isHere = game.game_name === gameName;
    const { heading, moves, ending } = game;
    this.game = game;
    const lines = openedWords(
      game,
      nounOf(game.game_name),
      isHere ? variantName(root, game.rules) : "",
    );
    find(this.dialog, "[data-about]").replaceChildren(
      ...[playersWords(heading)].filter(Boolean).map((players) => make("h3", "", players)),
      ...[heading.occasion, ...lines].filter(Boolean).map((line) => make("p", "", line)),
    );
    action(this.dialog, "study-file").hidden = !isHere;
    action(this.dialog, "play-on").hidden = !isHere || ending !== null;
    action(this.dialog, "coach-game").hidden = !isHere || moves.length === 0;
    for (const link of findAll<HTMLAnchorElement>(this.dialog, "[data-elsewhere]")) {
      link.hidden = link.dataset.elsewhere !== game.game_name;
      link.hash = game.friends_link || writeLink({ view: "study", ...game.link });
    }
    this.show("opened");
  }

  private show(shown: Part): void {
    this.shown = shown;
    this.say("");
    for (const part of findAll(this.dialog, "[data-part]"))
      part.hidden = part.dataset.part !== shown;
    action(this.dialog, "go-back").hidden = shown === "asking";
    find(this.dialog, `[data-part="${shown}"] .button:not([hidden])`).focus();
  }

  private say(words: string): void {
    find(this.dialog, "[data-news]").textContent = words;
  }
}
