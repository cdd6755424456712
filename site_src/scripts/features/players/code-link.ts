/** A link with a code in it: says what it would add and to whom, and adds it on a yes. */

import type { Proposal, Reply } from "../../engine/client";
import { mountDialog } from "../../ui/dialog";
import { action, find, make, onAction } from "../../ui/dom";
import { codeContentsWords, codeFaultWords, codeResultWords } from "../../words/codes";
import { t } from "../../words/translate";
import { recipientLine } from "./additions";
import type { CodeOwner } from "./progress-code";

export class CodeLinkDialog {
  readonly dialog: HTMLDialogElement;
  private proposal: Proposal<Reply<"enter_code">> | undefined;
  private offers = 0;

  constructor(
    root: HTMLElement,
    private readonly owner: CodeOwner,
  ) {
    this.dialog = mountDialog(root, "[data-code-link]");
    onAction(this.dialog, "add-code", () => this.accept());
  }

  async offer(text: string): Promise<void> {
    const { dialog, owner, say } = this;
    const offer = ++this.offers;
    say(t("One moment…"));
    if (!dialog.open) dialog.showModal();
    const proposal = await owner.client(say).propose("enter_code", { text }, { say });
    if (!proposal || offer !== this.offers) return;
    const { answer } = proposal;
    if (answer.kind === "faulty") return say(codeFaultWords(answer.fault));
    const lines = codeContentsWords(answer).map((words) => make("li", "", words));
    if (lines.length === 0) return this.show(undefined, codeResultWords(answer), ...this.whose());
    this.show(proposal, make("ul", "", ...lines), recipientLine(owner.show()));
    action(dialog, "add-code").focus();
  }

  private async accept(): Promise<void> {
    const { proposal } = this;
    this.say(t("One moment…"));
    const entered = await proposal?.accept();
    if (entered?.kind !== "good") return;
    this.say(codeResultWords(entered));
    action(this.dialog, "other-player").hidden = true;
    find(this.dialog, "[data-close]").focus();
    this.owner.onRestored();
  }

  private whose(): Node[] {
    return [make("p", "player-line", ...this.owner.show())];
  }

  private readonly say = (words: string): void => this.show(undefined, words);

  private show(proposal: typeof this.proposal, ...details: (Node | string)[]): void {
    const { dialog } = this;
    this.proposal = proposal;
    find(dialog, "[data-details]").replaceChildren(...details);
    action(dialog, "add-code").hidden = !proposal;
    action(dialog, "other-player").hidden = false;
    find(dialog, "[data-close]").classList.toggle("primary", !proposal);
  }
}
