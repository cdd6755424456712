/** Shows a player their progress code, to hand in or to keep, and takes one in. */

import type { EngineClient } from "../../engine/client";
import { settings } from "../../runtime/settings";
import { onConfirm } from "../../ui/confirming";
import { copy, copyWords } from "../../ui/copying";
import { mountDialog } from "../../ui/dialog";
import { action, find, findAll, onAction } from "../../ui/dom";
import { codeFaultWords, codeResultWords } from "../../words/codes";
import { t } from "../../words/translate";

export interface CodeOwner {
  /** The picture and name to show beside the code, on a shared device. */
  show(): Node[];
  picture(): string | undefined;
  /** `say` hears of a download that this starts. */
  client(say: (words: string) => void): EngineClient;
  onRestored(): void;
}

export class CodeDialog {
  private readonly dialog: HTMLDialogElement;
  private readonly field: HTMLInputElement;
  private code = "";
  /** A child who has come to type a code is shown the field alone. */
  private step: "showing" | "asking" | "restored" = "showing";

  constructor(
    root: HTMLElement,
    private readonly owner: CodeOwner,
  ) {
    const dialog = mountDialog(root, "[data-progress-code]");
    this.dialog = dialog;
    this.field = find(dialog, "input");
    const home = new URL(dialog.dataset.progressCode ?? "", location.href);
    this.mountCopying("copy-code", () => this.code);
    this.mountCopying("copy-code-link", () => `${home}#code=${this.code}`);
    // A link into a file on this disk would be of no use to anyone else.
    action(dialog, "copy-code-link").hidden = settings.root === null;
    onConfirm(dialog, () => this.enter());
    this.field.addEventListener("input", () => {
      if (this.step === "restored") this.step = "showing";
      this.markMainButton();
    });
  }

  async open(step: "showing" | "asking" = "showing"): Promise<void> {
    const { dialog, owner, say } = this;
    const ownerLine = find(dialog, "[data-owner]");
    ownerLine.replaceChildren(...owner.show());
    ownerLine.hidden = !ownerLine.hasChildNodes();
    this.step = step;
    this.field.value = "";
    find(dialog, "textarea").hidden = true;
    this.show(null, t("One moment…"));
    say("");
    if (!dialog.open) dialog.showModal();
    const shown = find(dialog, "[data-code]");
    const client = owner.client((words) => shown.replaceChildren(words));
    this.show((await client.ask("code", {}, { say }))?.code);
  }

  ask(): void {
    void this.open("asking");
    this.field.focus();
  }

  private readonly say = (words: string, isFault = false): void => {
    const news = find(this.dialog, "[data-news]");
    news.textContent = words;
    news.toggleAttribute("data-fault", isFault);
    this.field.setAttribute("aria-invalid", String(isFault));
  };

  private show(
    code: string | null | undefined,
    otherwise = t("Finish a lesson or a game to get your code."),
  ): void {
    const { dialog } = this;
    const place = find(dialog, "[data-code]");
    this.code = code ?? "";
    place.textContent = code ?? otherwise;
    place.classList.toggle("code", Boolean(code));
    const isAsking = this.step === "asking";
    find(dialog, ".code-card").hidden = isAsking;
    for (const part of findAll(dialog, "[data-hand-in]")) part.hidden = isAsking || !code;
    this.markMainButton();
    const picture = this.owner.picture();
    for (const link of findAll<HTMLAnchorElement>(dialog, "[data-slip]")) {
      link.hash = `code=${this.code}${picture ? `&picture=${picture}` : ""}`;
    }
  }

  private markMainButton(): void {
    const { dialog, step } = this;
    const isTyping = step === "asking" || !this.code || this.field.value !== "";
    const next = action(dialog, isTyping ? "confirm" : "copy-code");
    const main = step === "restored" ? find(dialog, "[data-close]") : next;
    for (const each of findAll(dialog, ".button")) each.classList.toggle("primary", each === main);
  }

  private mountCopying(name: string, text: () => string): void {
    const box = find<HTMLTextAreaElement>(this.dialog, "textarea");
    onAction(this.dialog, name, async () => {
      box.value = text();
      box.hidden = false;
      const isCopied = await copy(box);
      box.hidden = isCopied;
      (isCopied ? action(this.dialog, name) : box).focus();
      this.say(copyWords(isCopied));
    });
  }

  private async enter(): Promise<void> {
    const { owner, say } = this;
    say(t("One moment…"));
    const proposal = await owner
      .client(say)
      .propose("enter_code", { text: this.field.value }, { say });
    const entered = await proposal?.accept();
    if (!entered) return;
    if (entered.kind === "faulty") return say(codeFaultWords(entered.fault), true);
    this.step = "restored";
    this.show(entered.code);
    say(codeResultWords(entered));
    owner.onRestored();
  }
}
