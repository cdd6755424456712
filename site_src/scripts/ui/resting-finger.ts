/**
 * Small hands lean on the glass, and a browser makes no click of a tap while another finger is
 * down. This makes that click.
 */

const LONGEST_TAP = 500;
const WOBBLE = 12;
/** Fingers that land closer together than this are one hand coming down, or a pinch. */
const SHORTEST_REST = 250;

export function hearTapsBesideRestingFinger(): void {
  const landings = new Map<number, { x: number; y: number; time: number }>();

  const land = ({ changedTouches, timeStamp: time }: TouchEvent) => {
    for (const { identifier, screenX: x, screenY: y } of Array.from(changedTouches)) {
      landings.set(identifier, { x, y, time });
    }
  };
  const lift = (event: TouchEvent) => {
    for (const touch of Array.from(event.changedTouches)) {
      if (isTap(touch, event)) click(touch, event);
      landings.delete(touch.identifier);
    }
  };

  function isTap({ identifier, screenX, screenY }: Touch, event: TouchEvent): boolean {
    const landing = landings.get(identifier);
    if (!landing || event.timeStamp - landing.time > LONGEST_TAP) return false;
    const isResting = (other: Touch) =>
      landing.time - (landings.get(other.identifier)?.time ?? 0) > SHORTEST_REST;
    const isStill = Math.hypot(screenX - landing.x, screenY - landing.y) < WOBBLE;
    return isStill && Array.from(event.touches).some(isResting);
  }

  document.addEventListener("touchstart", land, { passive: true });
  document.addEventListener("touchend", lift);
}

function click({ target, clientX, clientY }: Touch, lifting: TouchEvent): void {
  // So that no browser adds a click of its own.
  if (lifting.cancelable) lifting.preventDefault();
  const how = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  target.dispatchEvent(new MouseEvent("click", how));
}
