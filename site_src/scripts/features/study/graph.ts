/** The small graph of who was ahead. The side at the bottom of the board is up when it leads. */

import type { LookBack, Moment } from "../../messages";
import { find, findAll } from "../../ui/dom";
import { other, type Seating } from "../../words/names";
import { graphWords } from "./words";

export class LeadGraph {
  constructor(readonly element: HTMLElement) {}

  draw({ heights, stretches, moments }: LookBack, seating: Seating): void {
    const { element } = this;
    const upwards = seating.near === 1 ? 1 : -1;
    const across = (move: number) => (100 * move) / Math.max(1, heights.length - 1);
    const outline = (limit: (height: number) => number) =>
      heights.map((height, move) => `${across(move)},${-limit(height * upwards)}`).join(" ");
    const trace = (name: string, points: string) =>
      find(element, `[data-trace="${name}"]`).setAttribute("points", points);
    trace("near", `0,0 ${outline((height) => Math.max(0, height))} 100,0`);
    trace("far", `0,0 ${outline((height) => Math.min(0, height))} 100,0`);
    trace(
      "line",
      outline((height) => height),
    );

    element.setAttribute("aria-label", graphWords(stretches, seating));
    find(element, '[data-leader="near"]').textContent = seating.people[seating.near].name;
    find(element, '[data-leader="far"]').textContent = seating.people[other(seating.near)].name;
    for (const pin of this.pins) {
      const moment = moments.find(({ kind }) => kind === pin.dataset.pin);
      pin.hidden = !moment;
      if (moment) pin.style.left = `${across(moment.number)}%`;
    }
  }

  select(moment: Moment | undefined): void {
    for (const pin of this.pins)
      pin.toggleAttribute("data-chosen", pin.dataset.pin === moment?.kind);
  }

  private get pins(): HTMLElement[] {
    return findAll(this.element, "[data-pin]");
  }
}
