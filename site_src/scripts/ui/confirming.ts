import { onAction } from "./dom";

/** Hears the confirming button, and Enter in a field. A school's frame may forbid a real form. */
export function onConfirm(dialog: HTMLElement, listener: () => void): void {
  onAction(dialog, "confirm", listener);
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (!(event.target instanceof HTMLInputElement)) return;
    event.preventDefault(); // or it would press whichever button gets the focus next
    listener();
  });
}
