/** Where seeds lie. The nth seed of a hollow always has the same spot, so it stays where it fell. */

import { make } from "../ui/dom";

/** Rings of spots, from the middle out: how many, and how far in percent of the hollow's width. */
export type Floor = [spots: number, radius: number][];

export const PIT_FLOOR: Floor = [
  [4, 15],
  [9, 36],
];
export const STORE_FLOOR: Floor = [
  [3, 11],
  [8, 24],
  [13, 36],
];

export class Hollow {
  private readonly spots: { turn: number; radius: number }[];

  constructor(
    readonly element: HTMLElement,
    private readonly salt: number,
    floor: Floor,
  ) {
    this.spots = floor.flatMap(([spots, radius]) =>
      Array.from({ length: spots }, (_, spot) => ({ turn: spot / spots, radius })),
    );
  }

  get seeds(): Element[] {
    return [...this.element.children];
  }

  get count(): number {
    return this.element.childElementCount;
  }

  fill(count: number): void {
    while (this.count > count) this.element.lastElementChild?.remove();
    while (this.count < count) this.add();
  }

  /** Seeds cover the floor without touching, so that they can be counted. Then they heap up. */
  add(): HTMLElement {
    const index = this.count;
    const height = Math.floor(index / this.spots.length);
    const { turn = 0, radius = 0 } = this.spots[index % this.spots.length] ?? {};
    const angle = 2 * Math.PI * turn + this.salt * 1.9 + height * 0.8;
    const along = (share: number, key: number) =>
      `${50 + radius * 0.85 ** height * share + 4 * (this.jitter(index + key) - 0.5)}%`;
    const seed = make("i", "seed");
    seed.style.left = along(Math.cos(angle), 0);
    seed.style.top = along(Math.sin(angle), 50);
    seed.style.rotate = `${this.jitter(index + 100) * 140 - 70}deg`;
    seed.dataset.husk = String(Math.floor(this.jitter(index + 150) * 3));
    return this.element.appendChild(seed);
  }

  /** Looks random, between 0 and 1, and is the same every time. */
  private jitter(index: number): number {
    return Math.abs(Math.sin(index * 12.99 + this.salt * 78.23) * 43758.5) % 1;
  }
}
