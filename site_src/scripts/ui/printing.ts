/** The Print button of a printable page, and the page's own address for those who hold the paper. */

import { find, findAll } from "./dom";

export function mountPrinting(root: Document): void {
  const address = location.origin + location.pathname;
  for (const place of findAll(root, "[data-own-address]")) place.textContent = address;

  const button = find<HTMLAnchorElement>(root, "[data-print]");
  button.hidden = false;
  if (window.self !== window.top) {
    // A sandboxed frame ignores print(), so the link opens a tab that prints itself.
    button.target = "_blank";
    return;
  }
  button.addEventListener("click", (event) => {
    event.preventDefault();
    print();
  });
  if (location.hash === button.hash) {
    history.replaceState(null, "", address);
    addEventListener("load", () => root.fonts.ready.then(() => print()));
  }
}
