/** Saving progress to a file, and restoring it from one. */

import { Profiles } from "../../storage/profiles";
import { isShared } from "../../storage/slots";
import { find, onAction } from "../../ui/dom";
import { download, readBytes } from "../../ui/files";
import { Portraits } from "../../ui/portraits";
import { fileTooBigWords, noticeWords } from "../../words/problems";
import { t, tn } from "../../words/translate";
import type { Parts } from "../match/parts";

export function mountProgressFile(dialog: HTMLElement, parts: Parts, onRestored: () => void): void {
  const { desk, pageData, table } = parts;
  const input = find<HTMLInputElement>(dialog, "input[type=file]");
  const say = (words: string) => {
    const news = find(dialog, "[data-file-news]");
    news.textContent = words;
    news.scrollIntoView({ block: "nearest" });
  };

  onAction(dialog, "backup", async () => {
    say(t("One moment…"));
    const { file = "" } = await desk.ask({ op: "backup" });
    const name = fileName(parts.root);
    download(name, file, "application/json");
    say(t("Look for %(name)s in your downloads.", { name }));
  });

  onAction(dialog, "restore", () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    input.value = "";
    if (file.size > pageData.largestFile) return say(fileTooBigWords(pageData.largestFile));
    say(t("One moment…"));
    const data = await readBytes(file);
    if (data === undefined) return say(t("That file could not be read. Nothing was changed."));
    const { restored, notices = [] } = await desk.ask({ op: "restore", data });
    if (restored === undefined)
      return say(notices.map((each) => noticeWords(each, table.noun)).join(" "));
    say(
      restored
        ? tn("Done! %(n)s thing was restored.", "Done! %(n)s things were restored.", restored)
        : t("Everything in that file is here already."),
    );
    onRestored();
  });
}

/** Children who share a device share its downloads too. The picture tells whose a file is. */
function fileName(root: HTMLElement): string {
  const owner = isShared() ? new Profiles(new Portraits(root).pictures).playing : undefined;
  return `seeds-and-stones-progress${owner ? `-${owner.picture}` : ""}.json`;
}
