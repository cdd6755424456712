/** Sets a board up by taps. The engine says whether a game can be played from it. */

import type { CheckedDraft, Draft, Line, Scene, Side } from "../../messages";
import { FRIEND } from "../../table/cast";
import type { TableHost } from "../../table/host";
import { TableMode } from "../../table/mode";
import { ModeMemory } from "../../table/mode-memory";
import { action, find, findAll, onAction, setAvailable } from "../../ui/dom";
import type { Options } from "../../ui/link";
import { SIDES } from "../../words/names";
import { placeWords } from "../../words/places";
import { t } from "../../words/translate";
import { flawWords } from "./words";

/** What can be done with a board once it is set up. */
export interface EditorUses {
  play(line: Line): void;
  study(line: Line): void;
  share(link: Options): void;
}

/** A half-made set-up, as a reload finds it. */
interface Kept {
  rules: string;
  draft: Draft;
  fromHand: string[];
}

export class Editor {
  private readonly panel: HTMLElement;
  private readonly tools: HTMLElement;
  private readonly mode: TableMode;
  private readonly memory: ModeMemory<Kept>;
  private readonly isSowing: boolean;
  /** The most that one pit, store or hand can hold. */
  private readonly most: number;
  private draft: Draft = { cells: {}, spare: [0, 0], turn: 1 };
  /** Points whose pieces came out of a hand, and go back there when they are taken off. */
  private fromHand = new Set<string>();
  /** Set while the draft can be played. */
  private playable: CheckedDraft | undefined;
  private verdictWords = "";

  constructor(
    private readonly host: TableHost,
    private readonly opening: () => Scene,
    uses: EditorUses,
  ) {
    const { root, table } = host;
    this.panel = find(root, "[data-editor]");
    this.tools = find(root, "[data-editor-tools]");
    this.memory = new ModeMemory(host, "editor");
    this.mode = new TableMode(host, "editor", [this.panel, this.tools], {
      onEnd: () => this.memory.forget(),
    });
    this.isSowing = table.noun === "seed";
    this.most = Number(this.spareBox(1).max);
    this.listenToBoard(table.board.element);
    for (const side of SIDES) this.listenToRow(side);
    onAction(this.tools, "clear-board", () => this.load({ cells: {}, spare: [0, 0], turn: 1 }));
    onAction(this.tools, "play-board", () => this.use(({ line }) => uses.play(line)));
    onAction(this.tools, "study-board", () =>
      this.use(({ line }) => {
        this.mode.close();
        uses.study(line);
      }),
    );
    onAction(this.tools, "share-board", () => this.use(({ link }) => uses.share(link)));
    onAction(this.tools, "drop-board", () => this.mode.close());
    for (const brush of findAll(this.panel, '[name="brush"]')) {
      brush.addEventListener("change", () => this.update());
    }
    const kept = this.memory.recall();
    if (kept) this.open(kept);
  }

  /** Begins from what was kept, or else from the game on the table, or else from the opening. */
  open(kept?: Kept): void {
    this.mode.open(() => {
      const { view, table, cast } = this.host;
      if (kept) this.host.showRules(kept.rules);
      const scene = view && !view.ending ? view.scene : this.opening();
      this.mode.useEndingLayout();
      table.setSeating(cast.seating(FRIEND, 1));
      table.setState("ready");
      const spare = this.isSowing ? scene.scores : scene.hands;
      const shown = { cells: { ...scene.cells }, spare: [...spare], turn: scene.turn };
      this.load(kept?.draft ?? shown, kept?.fromHand);
      table.board.focus();
    });
  }

  private listenToBoard(board: HTMLElement): void {
    const pointOf = ({ target }: Event) =>
      this.mode.isOpen && (target as Element).closest<HTMLElement>("[data-point]")?.dataset.point;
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
      if (!box.matches(":focus")) this.host.table.telling.send(`${this.spare(side)}.`);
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
    const { seating, telling } = this.host.table;
    if (seating) telling.send(`${placeWords(point, cells, seating)}.`);
    this.update();
  }

  private load(draft: Draft, fromHand: string[] = []): void {
    this.draft = draft;
    this.fromHand = new Set(fromHand);
    this.update();
  }

  private update(): void {
    const { table, client, rules } = this.host;
    this.memory.keep({ rules, draft: this.draft, fromHand: [...this.fromHand] });
    for (const side of SIDES) {
      this.spareBox(side).value = String(this.spare(side));
      const starts = find<HTMLInputElement>(this.row(side), '[name="starts"]');
      starts.checked = side === this.draft.turn;
    }
    table.draw(this.scene(table.scene?.position ?? ""), false);
    this.mode.tasks.interrupt(async (signal) => {
      this.playable = undefined;
      const checked = await client.ask("check_draft", { rules, draft: this.draft }, { signal });
      if (!checked) return;
      const { position, flaw } = checked;
      if (!flaw) this.playable = checked;
      table.draw(this.scene(position), false);
      this.verdictWords = flaw ? flawWords(flaw, table.noun) : t("Ready to play.");
      table.status.say(this.verdictWords, this.task);
      for (const name of ["play-board", "study-board", "share-board"])
        setAvailable(action(this.tools, name), !flaw);
    });
  }

  /** Waits for the verdict on the latest tap. */
  private use(take: (board: CheckedDraft) => void): void {
    const { status } = this.host.table;
    this.mode.tasks.append((signal) => {
      if (signal.aborted) return;
      if (this.playable) take(this.playable);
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
