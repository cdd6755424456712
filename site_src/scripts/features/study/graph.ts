/** The graph of who was ahead, as a slider. The side at the bottom of the board is up when it leads. */

import type { GameGraph } from "../../messages";
import { find, findAll, make } from "../../ui/dom";
import { other, type Seating, sentences } from "../../words/names";
import { t } from "../../words/translate";
import { graphWords, mistakeWords, placeInGameWords } from "./words";

/** Pixels within which a tap means a mistake's mark, and not the move beside it. */
const REACH = 12;
/** Percent of the plot's height, from its middle to the greatest lead. */
const SWING = 44;

export class LeadGraph {
  private readonly plot: HTMLElement;
  private graph: GameGraph | undefined;
  private number = 0;

  /** `onPick` is given the number of a move. */
  constructor(
    private readonly element: HTMLElement,
    onPick: (number: number) => void,
  ) {
    const plot = find(element, "[role=slider]");
    this.plot = plot;
    plot.addEventListener("pointerdown", (event) => {
      plot.setPointerCapture(event.pointerId);
      if (this.graph) onPick(this.numberAt(event.clientX, REACH));
    });
    plot.addEventListener("pointermove", ({ pointerId, clientX, movementX }) => {
      const isDragged = this.graph && movementX && plot.hasPointerCapture(pointerId);
      if (isDragged) onPick(this.numberAt(clientX, 0));
    });
    plot.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      const found =
        event.key === "ArrowUp"
          ? this.mistakes.find((number) => number > this.number)
          : this.mistakes.findLast((number) => number < this.number);
      if (found) onPick(found);
    });
  }

  /** Until there is a graph to draw. */
  showProgress(fraction: number): void {
    this.graph = undefined;
    this.setReady(false);
    find<HTMLProgressElement>(this.element, "progress").value = fraction;
  }

  draw(graph: GameGraph, seating: Seating): void {
    const { element, plot } = this;
    const { heights, mistakes, stretches, tick, tick_height } = graph;
    this.graph = graph;
    const down = (height: number) => 50 - SWING * height * (seating.near === 1 ? 1 : -1);
    const outline = (limit: (y: number) => number) =>
      heights.map((height, move) => `${this.across(move)},${limit(down(height))}`).join(" ");
    const traces = {
      near: `0,50 ${outline((y) => Math.min(50, y))} 100,50`,
      far: `0,50 ${outline((y) => Math.max(50, y))} 100,50`,
      line: outline((y) => y),
    };
    for (const [name, points] of Object.entries(traces))
      find(plot, `[data-trace="${name}"]`).setAttribute("points", points);

    const marks = mistakes.map(({ number, side, grade }) => {
      const mark = make("i");
      Object.assign(mark.dataset, { mover: side, grade });
      mark.style.left = `${this.across(number)}%`;
      mark.style.top = `${down(heights[number] ?? 0)}%`;
      return mark;
    });
    find(plot, "[data-marks]").replaceChildren(...marks);
    plot.style.setProperty("--tick", `${SWING * tick_height}%`);
    for (const label of findAll(plot, "[data-tick]")) label.dataset.tick = `+${tick}`;
    plot.setAttribute("aria-valuemax", String(heights.length - 1));
    find(element, '[data-leader="near"]').textContent = seating.people[seating.near].name;
    find(element, '[data-leader="far"]').textContent = seating.people[other(seating.near)].name;
    find(element, "[data-story]").textContent = sentences(
      graphWords(stretches, seating),
      t("Up and Down go from mistake to mistake."),
    );
    this.setReady(true);
    this.select(this.number);
  }

  select(number: number): void {
    const { plot, graph } = this;
    this.number = number;
    if (!graph) return;
    const mistake = graph.mistakes.find((each) => each.number === number);
    const words = sentences(placeInGameWords(number, this.last), mistake && mistakeWords(mistake));
    find(plot, "[data-cursor]").style.left = `${this.across(number)}%`;
    plot.setAttribute("aria-valuenow", String(number));
    plot.setAttribute("aria-valuetext", words);
  }

  private get last(): number {
    return (this.graph?.heights.length ?? 1) - 1;
  }

  private get mistakes(): number[] {
    return this.graph?.mistakes.map(({ number }) => number) ?? [];
  }

  private across(number: number): number {
    return (100 * number) / Math.max(1, this.last);
  }

  private numberAt(x: number, reach: number): number {
    const { left, width } = this.plot.getBoundingClientRect();
    const exact = ((x - left) / width) * this.last;
    const pixelsTo = (number: number) => (Math.abs(number - exact) * width) / this.last;
    const [nearest] = this.mistakes.sort((a, b) => pixelsTo(a) - pixelsTo(b));
    if (nearest && pixelsTo(nearest) < reach) return nearest;
    return Math.min(Math.max(Math.round(exact), 0), this.last);
  }

  private setReady(isReady: boolean): void {
    for (const part of findAll(this.element, ":scope > *"))
      part.hidden = part.matches("progress") === isReady;
  }
}
