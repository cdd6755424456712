/** Saving progress to a file, and restoring it from one. */

import type { EngineClient } from "../../engine/client";
import { askForFile, proposeFile } from "../../engine/progress-file";
import { Profiles } from "../../storage/profiles";
import { Question } from "../../ui/dialog";
import { find, onAction } from "../../ui/dom";
import { readBytes, saveFile } from "../../ui/files";
import { Portraits } from "../../ui/portraits";
import { fileTooBigWords } from "../../words/problems";
import { t, tn } from "../../words/translate";
import { describeAdditions } from "./additions";

const NAME = "seeds-and-stones-progress";

export function mountProgressFile(root: HTMLElement, client: EngineClient, onRestored: () => void) {
  const input = find<HTMLInputElement>(root, "[data-progress-file]");
  const largestFile = Number(input.dataset.progressFile);
  const question = new Question(root, "restore");
  const portraits = new Portraits(root);
  const playing = () => new Profiles(portraits.pictures).playing;
  const say = (words: string) => {
    const news = find(root, "[data-file-news]");
    news.textContent = words;
    news.scrollIntoView({ block: "nearest" });
  };

  onAction(root, "backup", async () => {
    say(t("One moment…"));
    const { picture, text } = await askForFile(client, playing(), say);
    if (!text) return;
    const name = `${NAME}${picture ? `-${picture}` : ""}.json`;
    saveFile(name, text, "application/json");
    say(t("Look for %(name)s in your downloads.", { name }));
  });

  onAction(root, "restore", () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    input.value = "";
    if (file.size > largestFile) return say(fileTooBigWords(largestFile));
    say(t("One moment…"));
    const data = await readBytes(file);
    if (data === undefined) return say(t("That file could not be read. Nothing was changed."));
    const proposal = await proposeFile(client, data, say);
    if (!proposal) return;
    const { answer } = proposal;
    if (answer.total === 0) return say(t("Everything in that file is here already."));
    say("");
    const restore = async () => {
      const restored = await proposal.accept();
      if (!restored) return;
      say(
        tn("Done! %(n)s thing was restored.", "Done! %(n)s things were restored.", restored.total),
      );
      onRestored();
    };
    const picture = answer.picture ?? new RegExp(`^${NAME}-([a-z-]+)`).exec(file.name)?.[1] ?? null;
    question.ask(restore, ...describeAdditions({ ...answer, picture }, portraits));
  });
}
