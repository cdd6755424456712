/**
 * Children tap twice. When the first tap changes the screen, the second would land on something
 * that they never saw, such as the button that throws their game away. That tap is dropped.
 */

const SOONEST = 450;
const NEAREST = 24;
/** Controls that stay where they are, but would do more than was meant if pressed twice. */
const ONCE = '[data-once], [data-action="undo"]';

export function ignoreStrayTaps(root: HTMLElement): void {
  let last: { control: Element | null; x: number; y: number; time: number } | undefined;
  const judge = (event: MouseEvent) => {
    if (event.detail === 0) return; // the keyboard
    const control = (event.target as Element).closest("a, button, label");
    const tap = { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
    const isSecond =
      last &&
      tap.time - last.time < SOONEST &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < NEAREST;
    if (isSecond && last?.control && (control !== last.control || control.matches(ONCE))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = tap;
    }
  };
  root.addEventListener("click", judge, { capture: true });
}
