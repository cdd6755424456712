/** Steps through an opened game, with its players' names and its comments. */

import type { OpenedGame } from "../../messages";
import { action, find, onAction, setAvailable } from "../../ui/dom";
import type { Seating } from "../../words/names";
import { t } from "../../words/translate";
import { turnWords } from "../../words/turns";
import type { Screen } from "../match/extras";
import type { PlayOn } from "../match/play-on";
import { Loan } from "../sharing/loan";
import { endingWords, seatingOf } from "../sharing/words";

export class Viewer {
  private readonly panel: HTMLElement;
  private readonly tools: HTMLElement;
  private readonly slider: HTMLInputElement;
  private readonly loan: Loan;
  private shown: { game: OpenedGame; seating: Seating } | undefined;
  private at = 0;

  constructor(
    private readonly screen: Screen,
    private readonly playOn: PlayOn,
  ) {
    const { root } = screen.parts;
    this.panel = find(root, "[data-viewer]");
    this.tools = find(root, "[data-viewer-tools]");
    this.slider = find(this.panel, "input");
    this.loan = new Loan(screen, "viewer", [this.panel, this.tools]);
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    onAction(this.tools, "step-back", () => this.go(this.at - 1));
    onAction(this.tools, "step-on", () => this.go(this.at + 1));
    onAction(this.tools, "play-here", () => this.playFromHere());
    onAction(this.tools, "put-away", () => this.loan.end());
  }

  open(game: OpenedGame): void {
    const { parts, match } = this.screen;
    this.loan.begin(() => {
      const seating = seatingOf(game.heading, parts.table.noun);
      this.shown = { game, seating };
      this.slider.max = String(game.moves.length);
      find(this.panel, "[data-comment]").hidden = !game.comments.some(Boolean);
      match.presenter.showRules(game.rules);
      parts.table.setSeating(seating);
      parts.table.setState("over");
      this.at = 0;
      this.go(0);
      action(this.tools, "step-on").focus();
    });
  }

  private go(to: number): void {
    const scene = this.shown?.game.scenes[to];
    if (!this.shown || !scene) return;
    const { game, seating } = this.shown;
    const { table } = this.screen.parts;
    const total = game.moves.length;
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
    this.loan.tasks.interrupt(async (signal) => {
      if (isNext) await table.play(scene, signal);
      else table.draw(scene);
      const ending = this.isOver && endingWords(game, seating);
      table.status.say(where, ending || turnWords(scene.events, seating));
    });
  }

  private get isOver(): boolean {
    const game = this.shown?.game;
    return Boolean(game?.ending) && this.at === game?.moves.length;
  }

  private playFromHere(): void {
    const game = this.shown?.game;
    if (this.isOver) this.screen.parts.table.status.say(t("The game is over."));
    else if (game) this.playOn({ ...game, moves: game.moves.slice(0, this.at) });
  }
}
