/** Steps through a game: the match on the table, or one from a file with its names and comments. */

import type { Line, Scene } from "../../messages";
import type { TableHost } from "../../table/host";
import { TableMode } from "../../table/mode";
import type { PlayOn } from "../../table/play-on";
import { action, find, onAction, setAvailable } from "../../ui/dom";
import { reasonWords, resultWords } from "../../words/endings";
import { type Seating, sentences } from "../../words/names";
import { t } from "../../words/translate";
import { turnWords } from "../../words/turns";

export interface SteppedGame extends Line {
  /** The start, and after each move. */
  scenes: Scene[];
  comments: string[];
  seating: Seating;
  /** How it ended, if it has. */
  endingWords: string;
}

export class Stepper {
  private readonly panel: HTMLElement;
  private readonly tools: HTMLElement;
  private readonly slider: HTMLInputElement;
  private readonly mode: TableMode;
  private game: SteppedGame | undefined;
  private at = 0;

  constructor(
    private readonly host: TableHost,
    private readonly playOn: PlayOn,
  ) {
    const { root } = host;
    this.panel = find(root, "[data-stepper]");
    this.tools = find(root, "[data-stepper-tools]");
    this.slider = find(this.panel, "input");
    this.mode = new TableMode(host, "stepper", [this.panel, this.tools]);
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    onAction(this.tools, "step-back", () => this.go(this.at - 1));
    onAction(this.tools, "step-on", () => this.go(this.at + 1));
    onAction(this.tools, "play-here", () => this.playFromHere());
    onAction(this.tools, "put-away", () => this.mode.close());
  }

  open(game: SteppedGame): void {
    this.mode.open(() => this.begin(game));
  }

  openMatch(opener: HTMLElement): void {
    this.mode.open(async (signal) => {
      const { view, client, cast } = this.host;
      this.game = undefined;
      const scenes = view && (await client.ask("scenes", { match: view.ref }, { signal }));
      if (!view || !scenes) return this.mode.close();
      const { ending, scene } = view;
      const seating = cast.seating(view.opponent, view.side, view.pictures);
      const reason = ending && reasonWords(ending, scene.scores, seating, scene.events);
      const endingWords = ending ? sentences(resultWords(ending, seating), reason) : "";
      this.begin({ ...view, scenes, comments: [], seating, endingWords });
    }, opener);
  }

  private begin(game: SteppedGame): void {
    const { table } = this.host;
    this.game = game;
    this.slider.max = String(game.scenes.length - 1);
    find(this.panel, "[data-comment]").hidden = !game.comments.some(Boolean);
    this.mode.useEndingLayout();
    this.host.showRules(game.rules);
    table.setSeating(game.seating);
    table.setState("over");
    this.at = 0;
    this.go(0);
    action(this.tools, "step-on").focus();
  }

  private go(to: number): void {
    const { game } = this;
    const scene = game?.scenes[to];
    if (!game || !scene) return;
    const { table } = this.host;
    const total = game.scenes.length - 1;
    const isNext = to === this.at + 1;
    this.at = to;
    this.slider.value = String(to);
    setAvailable(action(this.tools, "step-back"), to > 0);
    setAvailable(action(this.tools, "step-on"), to < total);
    setAvailable(action(this.tools, "play-here"), !this.isOver);
    const where = to ? t("Move %(number)s of %(total)s.", { number: to, total }) : t("The start.");
    find(this.panel, "[data-comment]").textContent = game.comments[to] ?? "";
    const move = game.moves[to - 1] ?? "";
    find(this.panel, "[data-notation]").textContent = move === "stop" ? "" : move;
    this.mode.tasks.interrupt(async (signal) => {
      if (isNext) await table.play(scene, signal);
      else table.draw(scene);
      const ending = to === total && game.endingWords;
      table.status.say(where, ending || turnWords(scene.events, game.seating));
    });
  }

  private get isOver(): boolean {
    return Boolean(this.game?.scenes[this.at]?.events.some(({ kind }) => kind === "ended"));
  }

  private playFromHere(): void {
    const { game } = this;
    if (this.isOver) this.host.table.status.say(t("The game is over."));
    else if (game) this.playOn({ ...game, moves: game.moves.slice(0, this.at) });
  }
}
