/** Sets a board up by taps. The engine says whether a game can be played from it. */

import type { Draft, Scene, Side } from "../../messages";
import { FRIEND } from "../../table/cast";
import { action, find, findAll, onAction, setAvailable } from "../../ui/dom";
import { placeWords } from "../../words/places";
import { t } from "../../words/translate";
import type { Screen } from "../match/extras";
import type { PlayOn } from "../match/play-on";
import { ask, type Line } from "../sharing/asking";
import { Loan } from "../sharing/loan";
import type { Sharing } from "../sharing/share";
import { flawWords } from "../sharing/words";

const SIDES = [1, 2] as const;

export class Editor {
  private readonly panel: HTMLElement;
  private readonly tools: HTMLElement;
  private readonly loan: Loan;
  private readonly isSowing: boolean;
  /** The most that one pit, store or hand can hold. */
  private readonly most: number;
  private draft: Draft = { cells: {}, spare: [0, 0], turn: 1 };
  /** Points whose pieces came out of a hand, and go back there when they are taken off. */
  private readonly fromHand = new Set<string>();
  /** Set while the draft can be played. */
  private line: Line | undefined;
  private verdictWords = "";

  constructor(
    private readonly screen: Screen,
    playOn: PlayOn,
    sharing: Sharing,
  ) {
    const { root, table } = screen.parts;
    this.panel = find(root, "[data-editor]");
    this.tools = find(root, "[data-editor-tools]");
    this.loan = new Loan(screen, "editor", [this.panel, this.tools]);
    this.isSowing = table.noun === "seed";
    this.most = Number(this.spareBox(1).max);
    this.listenToBoard(table.board.element);
    for (const side of SIDES) this.listenToRow(side);
    onAction(this.tools, "clear-board", () => this.load({ cells: {}, spare: [0, 0], turn: 1 }));
    onAction(this.tools, "play-board", () => this.use(playOn));
    onAction(this.tools, "share-board", () => this.use((line) => sharing.openBoard(line)));
    onAction(this.tools, "drop-board", () => this.loan.end());
    for (const brush of findAll(this.panel, '[name="brush"]')) {
      brush.addEventListener("change", () => this.update());
    }
  }

  /** Begins from the game on the table, or from the opening. */
  open(): void {
    const { parts, match } = this.screen;
    this.loan.begin(() => {
      const scene =
        match.view && !match.view.ending ? match.view.scene : parts.pageData.opening.scene;
      parts.table.setSeating(parts.cast.seating(FRIEND, 1));
      parts.table.setState("ready");
      const spare = this.isSowing ? scene.scores : scene.hands;
      this.load({ cells: { ...scene.cells }, spare: [...spare], turn: scene.turn });
      find(parts.table.board.element, '[data-point][tabindex="0"]').focus();
    });
  }

  private listenToBoard(board: HTMLElement): void {
    const pointOf = ({ target }: Event) =>
      this.loan.active && (target as Element).closest<HTMLElement>("[data-point]")?.dataset.point;
    board.addEventListener("click", (event) => {
      const point = pointOf(event);
      if (!point) return;
      const held = this.draft.cells[point] ?? 0;
      this.put(point, this.isSowing ? held + this.brush : held === this.brush ? 0 : this.brush);
    });
    board.addEventListener("keydown", (event) => {
      const point = pointOf(event);
      const typed = ["Delete", "Backspace"].includes(event.key) ? "0" : event.key;
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
      if (!point || !isPlain || !(this.isSowing ? /^\d$/ : /^[012]$/).test(typed)) return;
      event.preventDefault();
      this.put(point, Number(typed));
    });
  }

  private listenToRow(side: Side): void {
    const row = this.row(side);
    const box = this.spareBox(side);
    const setSpare = (count: number) => {
      this.draft.spare[side - 1] = this.limited(count);
      if (!box.matches(":focus")) this.screen.parts.table.telling.send(`${this.spare(side)}.`);
      this.update();
    };
    onAction(row, "fewer", () => setSpare(this.spare(side) - 1));
    onAction(row, "another", () => setSpare(this.spare(side) + 1));
    box.addEventListener("input", () => box.value && setSpare(box.valueAsNumber));
    box.addEventListener("change", () => setSpare(box.valueAsNumber || 0));
    find(row, '[name="starts"]').addEventListener("change", () => {
      this.draft.turn = side;
      this.update();
    });
  }

  /** Whose piece a tap puts down, or how many seeds it adds. */
  private get brush(): number {
    return Number(find<HTMLInputElement>(this.panel, '[name="brush"]:checked').value);
  }

  private put(point: string, held: number): void {
    const { cells, spare } = this.draft;
    if (!this.isSowing) {
      const before = cells[point] ?? 0;
      if (this.fromHand.delete(point)) spare[before - 1] = this.limited(this.spare(before) + 1);
      if (this.spare(held) > 0) {
        spare[held - 1] = this.spare(held) - 1;
        this.fromHand.add(point);
      }
    }
    if (held > 0) cells[point] = this.limited(held);
    else delete cells[point];
    const { seating, telling } = this.screen.parts.table;
    if (seating) telling.send(`${placeWords(point, cells, seating)}.`);
    this.update();
  }

  private load(draft: Draft): void {
    this.draft = draft;
    this.fromHand.clear();
    this.update();
  }

  private update(): void {
    const { parts, match } = this.screen;
    const { table } = parts;
    const { rules } = match.presenter;
    for (const side of SIDES) {
      this.spareBox(side).value = String(this.spare(side));
      const starts = find<HTMLInputElement>(this.row(side), '[name="starts"]');
      starts.checked = side === this.draft.turn;
    }
    table.draw(this.scene(table.scene?.position ?? ""), false);
    this.loan.tasks.interrupt(async (signal) => {
      this.line = undefined;
      const { verdict } = await ask(parts, { op: "check_draft", rules, draft: this.draft }, signal);
      if (!verdict) return;
      const { position, flaw } = verdict;
      if (!flaw) this.line = { rules, start: position, moves: [] };
      table.draw(this.scene(position), false);
      this.verdictWords = flaw ? flawWords(flaw, table.noun) : t("Ready to play.");
      table.status.say(this.verdictWords, this.task);
      for (const name of ["play-board", "share-board"])
        setAvailable(action(this.tools, name), !flaw);
    });
  }

  /** Waits for the verdict on the latest tap. */
  private use(take: (line: Line) => void): void {
    const { status } = this.screen.parts.table;
    this.loan.tasks.append((signal) => {
      if (signal.aborted) return;
      if (this.line) take(this.line);
      else status.say(this.verdictWords, t("Fix that first."));
    });
  }

  private get task(): string {
    if (!this.isSowing) return t("Tap a spot to fill it. Tap again to empty it.");
    return this.brush > 0 ? t("Tap a pit to add a seed.") : t("Tap a pit to take a seed out.");
  }

  private scene(position: string): Scene {
    const { cells, spare, turn } = this.draft;
    const [hands, scores] = this.isSowing ? [[0, 0], [...spare]] : [[...spare], [0, 0]];
    return { position, turn, cells: { ...cells }, hands, scores, events: [] };
  }

  private spare(side: number): number {
    return this.draft.spare[side - 1] ?? 0;
  }

  private limited(count: number): number {
    return Math.min(Math.max(Math.round(count), 0), this.most);
  }

  private row(side: Side): HTMLElement {
    return find(this.panel, `[data-row="${side}"]`);
  }

  private spareBox(side: Side): HTMLInputElement {
    return find(this.row(side), "[type=number]");
  }
}
