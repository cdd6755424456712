import type { GameEvent, Scene, Side } from "../messages";
import { find, makeSvg } from "../ui/dom";
import { Board, type Performance } from "./board";
import { sound } from "./sounds";

export function makePiece(game: string, side: Side): SVGElement {
  const piece = makeSvg("svg", {
    class: "piece",
    "data-side": `${side}`,
    "aria-hidden": "true",
  });
  piece.append(makeSvg("use", { href: `#${game}-${side}` }));
  return piece;
}

/** A rule set's board, as content/games.py describes it. */
interface Layout {
  lines: string;
  /** Where each point is, on a board of so few that they are drawn large. */
  large?: Record<string, string>;
  firstMillWins?: boolean;
}

export class MillBoard extends Board {
  private readonly glow = find<SVGElement>(this.element, "[data-glow]");
  /** The markup has the points of all the game's boards. */
  private readonly everyButton = new Map(this.buttons);
  private readonly usual: Layout = { lines: this.element.dataset.lines ?? "" };
  private readonly others: Record<string, Layout> = JSON.parse(
    this.element.dataset.otherBoards ?? "{}",
  );
  private layout = this.usual;

  constructor(element: HTMLElement) {
    super(element);
    this.keepPointsOf(this.usual.lines);
  }

  override get firstMillWins(): boolean {
    return !!this.layout.firstMillWins;
  }

  override lay(rules: string): void {
    const layout = this.others[rules] ?? this.usual;
    if (layout === this.layout) return;
    this.layout = layout;
    const { lines, large } = layout;
    this.element.dataset.lines = lines;
    this.element.toggleAttribute("data-large", !!large);
    this.element.closest(".table")?.toggleAttribute("data-first-mill-wins", this.firstMillWins);
    this.keepPointsOf(lines);
    const through = (points: string[]) => `M${points.map((point) => this.xy(point)).join(" ")}`;
    const links = lines.split(" ").map((line) => through(line.split("-")));
    const dots = [...this.buttons.keys()].map((point) => `M${this.xy(point)}h.1`);
    find(this.element, "[data-links]").setAttribute("d", links.join(""));
    find(this.element, "[data-dots]").setAttribute("d", dots.join(""));
  }

  override async perform(events: GameEvent[], { pace, tray }: Performance): Promise<void> {
    const box = (point: string) => this.button(point).getBoundingClientRect();
    for (const event of events) {
      if (event.kind === "placed" || event.kind === "slid" || event.kind === "flew") {
        this.glow.replaceChildren();
        const from = "origin" in event ? box(event.origin) : tray(event.side, "hand");
        if ("origin" in event) this.put(event.origin, undefined);
        const piece = this.put(event.point, event.side);
        if (piece)
          await pace.travel(piece, from, box(event.point), event.kind === "slid" ? 300 : 380);
        if (pace.attended) sound("piece");
      } else if (event.kind === "mill") {
        if (pace.attended) sound("mill");
        const frames = [{ strokeDashoffset: 1 }, { strokeDashoffset: 0, offset: 0.6 }];
        await pace.animate(this.light(event.points), frames, 750);
      } else if (event.kind === "captured") {
        if (pace.attended) sound("capture");
        const piece = this.button(event.point).firstElementChild;
        if (piece) await pace.travel(piece, box(event.point), tray(event.side, "taken"), 600);
        this.put(event.point, undefined);
      }
    }
  }

  protected override drawCells(scene: Scene): void {
    for (const point of this.buttons.keys()) this.put(point, scene.cells[point] as Side);
    this.glow.replaceChildren();
    for (const event of scene.events) if (event.kind === "mill") this.light(event.points);
  }

  private keepPointsOf(lines: string): void {
    const kept = [...this.everyButton].filter(([point]) => lines.includes(point));
    this.buttons.clear();
    for (const [point, button] of kept) {
      this.buttons.set(point, button);
      button.hidden = false;
    }
    const buttons = [...this.buttons.values()];
    find(this.element, ".points").replaceChildren(...buttons);
    if (buttons.every(({ tabIndex }) => tabIndex < 0)) buttons[0]?.setAttribute("tabindex", "0");
  }

  private xy(point: string): string {
    return this.layout.large?.[point] ?? this.button(point).dataset.xy ?? "";
  }

  private put(point: string, owner: Side | undefined): Element | null {
    const button = this.button(point);
    // A piece that stays is left alone: replacing it under a finger would lose the tap.
    if (button.firstElementChild?.getAttribute("data-side") !== owner?.toString()) {
      button.replaceChildren(
        ...(owner ? [makePiece(this.element.dataset.board ?? "", owner)] : []),
      );
    }
    return button.firstElementChild;
  }

  private light(points: string[]): SVGElement {
    const places = points.map((point) => this.xy(point)).join(" ");
    return this.glow.appendChild(makeSvg("polyline", { points: places, pathLength: "1" }));
  }
}
