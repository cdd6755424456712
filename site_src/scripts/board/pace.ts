/** The timing of one animation. Once it is skipped, everything left of it is instant. */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Pace {
  private skipped = false;
  private readonly wakers = new Set<() => void>();

  /** With `stepped`, each seed waits for `nudge`. With `nudged`, the first has had its own. */
  constructor(
    readonly stepped = false,
    private nudged = false,
  ) {}

  get moving(): boolean {
    return !this.skipped && !reducedMotion.matches;
  }

  get attended(): boolean {
    return !this.skipped;
  }

  skip(): void {
    this.skipped = true;
    this.nudge();
  }

  /** Ends the present wait. */
  nudge(): void {
    for (const wake of this.wakers) wake();
  }

  /** Time to follow what happened, which reduced motion keeps. */
  pause(milliseconds: number): Promise<void> {
    return this.wait((wake) => setTimeout(wake, milliseconds));
  }

  async awaitNudge(): Promise<void> {
    if (this.stepped && !this.nudged) await this.wait(() => {});
    this.nudged = false;
  }

  async animate(element: Element, frames: Keyframe[], duration: number): Promise<void> {
    if (!this.moving) return;
    const animation = element.animate(frames, { duration, easing: "ease-in-out" });
    // A timer, as a hidden tab need not finish its animations.
    await this.pause(duration);
    animation.cancel();
  }

  /** Flies a copy of something across the screen, between the middles of two boxes. */
  async travel(thing: Element, from: DOMRect, to: DOMRect, duration: number): Promise<void> {
    if (!this.moving) return;
    const copy = thing.cloneNode(true) as HTMLElement;
    const { width, height } = getComputedStyle(thing);
    copy.classList.add("traveller");
    Object.assign(copy.style, { width, height, left: "0", top: "0", translate: "-50% -50%" });
    // A seed lies at an angle, which would turn the whole of its flight as well.
    copy.style.rotate = "none";
    thing.closest("[data-table]")?.append(copy);
    const at = (x: number, y: number, scale: number) => ({
      transform: `translate(${x}px, ${y}px) scale(${scale})`,
    });
    const [startX, startY] = [from.x + from.width / 2, from.y + from.height / 2];
    const [endX, endY] = [to.x + to.width / 2, to.y + to.height / 2];
    const frames = [
      at(startX, startY, 1),
      at((startX + endX) / 2, (startY + endY) / 2 - 8, 1.25),
      at(endX, endY, 1),
    ];
    const visibility = (thing as HTMLElement).style;
    visibility.visibility = "hidden";
    await this.animate(copy, frames, duration);
    visibility.visibility = "";
    copy.remove();
  }

  private wait(start: (wake: () => void) => void): Promise<void> {
    if (this.skipped) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = () => {
        this.wakers.delete(wake);
        resolve();
      };
      this.wakers.add(wake);
      start(wake);
    });
  }
}

/** How long the computer waits before it moves. Nothing is left to watch under reduced motion. */
export function thinkingPause(): number {
  return reducedMotion.matches ? 250 : 700;
}
