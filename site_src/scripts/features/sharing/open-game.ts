/** Opens a game file or pasted moves. Nothing on the table changes until the player says so. */

import type { Heading, OpenedGame } from "../../messages";
import { FRIEND } from "../../table/cast";
import { mountDialog } from "../../ui/dialog";
import { action, find, findAll, make, onAction } from "../../ui/dom";
import { asByteString, readBytes } from "../../ui/files";
import { readLink, writeLink } from "../../ui/link";
import { TaskQueue } from "../../ui/task-queue";
import { nounOf } from "../../words/names";
import { fileTooBigWords } from "../../words/problems";
import { t, tn } from "../../words/translate";
import type { Screen } from "../match/extras";
import type { PlayOn } from "../match/play-on";
import { variantName } from "../match/variants";
import type { Viewer } from "../study/stepper";
import { ask, optionsOf } from "./asking";
import { faultWords, openedWords, playersWords } from "./words";

const LISTED_AT_ONCE = 50;

type Stage = "asking" | "listing" | "opened";

export class Opener {
  private readonly dialog: HTMLDialogElement;
  private readonly rules: HTMLSelectElement;
  private readonly largestFile: number;
  private readonly tasks = new TaskQueue(reportError);
  private data = "";
  private headings: Heading[] = [];
  private game: OpenedGame | undefined;
  private stage: Stage = "asking";

  constructor(
    private readonly screen: Screen,
    playOn: PlayOn,
    viewer: Viewer,
  ) {
    const dialog = mountDialog(screen.parts.root, "[data-opener]");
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
      const pasted = withLinkSpelledOut(find<HTMLTextAreaElement>(dialog, "textarea").value);
      const bytes = new TextEncoder().encode(pasted);
      if (this.fits(bytes.length)) this.take(asByteString(bytes));
    });
    onAction(dialog, "list-more", () => this.listMore()?.focus());
    onAction(dialog, "go-back", () =>
      this.show(this.stage === "opened" && this.headings.length > 0 ? "listing" : "asking"),
    );
    dialog.addEventListener("close", () => this.tasks.interrupt(() => {}));

    const onChoice = (name: string, use: (game: OpenedGame) => void) =>
      onAction(dialog, name, () => {
        dialog.close();
        if (this.game) use(this.game);
      });
    onChoice("step-through", (game) => viewer.open(game));
    onChoice("play-on", playOn);
    // The coach hears this same tap, and looks at the match that it starts.
    onChoice("look-back", (game) => screen.start({ opponent: FRIEND, ...optionsOf(game) }));
  }

  /** A file's list of games is still there, for the next one to be picked. */
  open(): void {
    this.rules.value = this.screen.match.presenter.rules;
    this.dialog.showModal();
    this.show(this.headings.length > 0 ? "listing" : "asking");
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
    const { parts } = this.screen;
    this.say(t("One moment…"));
    this.tasks.interrupt(async (signal) => {
      const request = { op: "read_file", data: this.data, rules: this.rules.value, game } as const;
      const { fault, headings, opened } = await ask(parts, request, signal);
      if (fault) this.say(faultWords(fault, parts.table.noun));
      if (headings) this.list(headings);
      if (opened) this.describe(opened);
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
    const { root, pageData } = this.screen.parts;
    const isHere = game.page === pageData.page;
    const { heading, moves, ending } = game;
    this.game = game;
    const lines = openedWords(game, nounOf(game.page), isHere ? variantName(root, game.rules) : "");
    find(this.dialog, "[data-about]").replaceChildren(
      ...[playersWords(heading)].filter(Boolean).map((players) => make("h3", "", players)),
      ...[heading.occasion, ...lines].filter(Boolean).map((line) => make("p", "", line)),
    );
    action(this.dialog, "step-through").hidden = !isHere;
    action(this.dialog, "play-on").hidden = !isHere || ending !== null;
    action(this.dialog, "look-back").hidden = !isHere || moves.length === 0;
    for (const link of findAll<HTMLAnchorElement>(this.dialog, "[data-elsewhere]")) {
      link.hidden = link.dataset.elsewhere !== game.page;
      link.hash = writeLink({ opponent: FRIEND, ...optionsOf(game) });
    }
    this.show("opened");
  }

  private show(stage: Stage): void {
    this.stage = stage;
    this.say("");
    for (const part of findAll(this.dialog, "[data-step]"))
      part.hidden = part.dataset.step !== stage;
    action(this.dialog, "go-back").hidden = stage === "asking";
    find(this.dialog, `[data-step="${stage}"] .button:not([hidden])`).focus();
  }

  private say(words: string): void {
    find(this.dialog, "[data-news]").textContent = words;
  }
}

/** A friend's link may be pasted too. */
function withLinkSpelledOut(text: string): string {
  const fragment = /^\w+:\/\/[^\s#]*#(\S+)$/.exec(text.trim())?.[1];
  if (!fragment) return text;
  const { rules = "", position = "", moves = "" } = readLink(fragment).game;
  return `[Rules "${rules}"] [Position "${position}"] ${moves}`;
}
