/** A read-only box of text with a Copy button and a status line. */

import { t } from "../words/translate";
import { find } from "./dom";

export async function copy(box: HTMLTextAreaElement): Promise<boolean> {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Plain HTTP has no navigator.clipboard, and a frame may be refused it.
    return document.execCommand("copy");
  }
}

export function copyWords(isCopied: boolean, done = t("Copied.")): string {
  return isCopied ? done : t("It is selected. Press Ctrl+C to copy it.");
}

/** Returns the function that changes the text. */
export function mountCopyable(root: HTMLElement): (text: string) => void {
  const box = find<HTMLTextAreaElement>(root, "textarea");
  const status = find(root, "[role=status]");
  find(root, "button").addEventListener("click", async () => {
    const isCopied = await copy(box);
    if (!isCopied) box.focus();
    status.textContent = copyWords(isCopied);
  });
  return (text) => {
    box.value = text;
    status.textContent = "";
  };
}
