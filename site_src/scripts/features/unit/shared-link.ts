/** The link that a plan or the letter hands on. Only the browser knows its whole address. */

import { mountCopyable } from "../../ui/copying";
import { mountDialog } from "../../ui/dialog";
import { action, find, findAll } from "../../ui/dom";

export function mountSharedLink(root: HTMLElement, qrPicture: (text: string) => string): void {
  const link = find<HTMLAnchorElement>(root, "[data-shared]");
  const picture = qrPicture(link.href);
  for (const image of findAll<HTMLImageElement>(root, "img.qr")) {
    image.src = picture;
    image.hidden = false;
  }
  if (link.hasAttribute("data-spelled-out")) link.textContent = link.href;
  else offerToShare(root, link.href);
}

function offerToShare(root: HTMLElement, address: string): void {
  const dialog = mountDialog(root, "dialog");
  const showText = mountCopyable(dialog);
  const button = action(root, "share");
  button.hidden = false;
  button.addEventListener("click", () => {
    showText(address);
    dialog.showModal();
  });
}
