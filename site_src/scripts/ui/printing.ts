/** The Print button of a printable page, and the page's own address for those who hold the paper. */

import { find, findAll } from "./dom";

/** Ends the fragment of a page that is to print itself. What comes before it says what to print. */
const PRINT_NOW = /[#&]print$/;

export function mountPrinting(root: Document): void {
  const address = location.origin + location.pathname;
  for (const place of findAll(root, "[data-own-address]")) place.textContent = address;

  const button = find<HTMLAnchorElement>(root, "[data-print]");
  button.hidden = false;
  if (window.self !== window.top) {
    // A sandboxed frame ignores print(), so the link opens a tab that prints itself.
    button.target = "_blank";
    button.addEventListener("click", () => {
      // A page that hands its contents over has given the link another fragment.
      if (!PRINT_NOW.test(button.hash)) return;
      button.hash = location.hash ? `${location.hash}&print` : "print";
    });
    return;
  }
  button.addEventListener("click", (event) => {
    event.preventDefault();
    print();
  });
  if (PRINT_NOW.test(location.hash)) {
    history.replaceState(null, "", address + location.hash.replace(PRINT_NOW, ""));
    addEventListener("load", () => root.fonts.ready.then(() => print()));
  }
}
