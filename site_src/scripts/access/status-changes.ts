/**
 * The status line repeats itself for the eye: "You took a cow!" stays up through the reply.
 * The ear wants each thing once, so this passes on only what is new.
 */

import type { Saying } from "../table/status";
import type { Table } from "../table/table";
import { Signal } from "../ui/signal";
import { t } from "../words/translate";

function split(words: string): string[] {
  return words.split(/(?<=[.!?…])\s+/);
}

/** The sentences of `words` that are not among those of `known`. */
export function without(words: string, known: string): string {
  const old = split(known);
  return split(words)
    .filter((sentence) => !old.includes(sentence))
    .join(" ");
}

export class StatusChanges extends Signal<Saying> {
  private readonly before: Partial<Record<Saying["kind"], string>> = {};
  private readonly forTheEye = [
    t("Watch the board."),
    t("Watch the seeds."),
    t("Land on seeds? Pick them up and go on!"),
    t("Tap Hint to see it again."),
  ].join(" ");

  constructor(table: Table) {
    super();
    this.before.task = table.status.task;
    this.before.remark = table.status.remark;
    table.status.saying.watch((saying) => {
      // Falling seeds are counted faster than anyone can speak, unless each waits for a tap.
      const counting = table.performing && !table.stepped && table.noun === "seed";
      if (counting && (saying.kind === "news" || saying.kind === "task")) return;
      const words = without(this.newPart(saying), this.forTheEye);
      this.before[saying.kind] = saying.words;
      if (words) this.send({ kind: saying.kind, words });
    });
  }

  /** On a new board the task is worth hearing, even if it is the old one. */
  forgetTask(): void {
    this.before.task = "";
  }

  private newPart({ kind, words }: Saying): string {
    const before = this.before[kind] ?? "";
    // Each tap has its answer, even if that is the same as the last.
    if (kind === "reply" || kind === "aside") return words;
    if (kind === "task" || kind === "remark") return words === before ? "" : words;
    return without(words, before);
  }
}
