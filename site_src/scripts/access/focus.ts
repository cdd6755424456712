/** A control that has the focus may vanish: a dismissed notice, a finished review, a last hint. */

import { findAll } from "../ui/dom";

/** Where the focus goes then: the first of these that can take it. */
const REFUGES = ['[data-point][tabindex="0"]', ".button.primary", "button, a[href]"];

function isShowing(element: Element): boolean {
  return element.getClientRects().length > 0 && !element.closest("[inert]");
}

export function keepFocus(root: HTMLElement): void {
  const page = root.ownerDocument;
  let last = root.contains(page.activeElement) ? page.activeElement : null;
  root.addEventListener("focusin", ({ target }) => {
    last = target as Element;
  });

  const rescue = () => {
    const { activeElement } = page;
    if (!last || isShowing(last) || !page.hasFocus()) return;
    if (activeElement !== last && activeElement !== page.body) return;
    // The browser refuses whatever is hidden, or lies behind a dialog.
    for (const refuge of REFUGES.flatMap((selector) => findAll(root, selector))) {
      refuge.focus({ preventScroll: true });
      if (page.activeElement === refuge) return;
    }
  };
  // A frame later, so that whoever hid the control may name a better place first.
  let frame = 0;
  const attributeFilter = ["hidden", "open", "inert"];
  new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(rescue);
  }).observe(root, { subtree: true, childList: true, attributeFilter });
}

/** Where its words overflow, as at a high zoom, the keyboard must be able to scroll a box. */
export function reachWhenScrolling(box: HTMLElement, content: HTMLElement): void {
  const observer = new ResizeObserver(() => {
    if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    else if (!box.matches(":focus")) box.removeAttribute("tabindex");
  });
  observer.observe(box);
  observer.observe(content);
}
