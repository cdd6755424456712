/** The engine's view, on request: a score and best line that deepen, and the whole game's graph. */

import type { AboutStudiedGame, GameGraph, Line, Mistake, Outlook } from "../../messages";
import type { TableHost } from "../../table/host";
import { find } from "../../ui/dom";
import { Signal } from "../../ui/signal";
import { signsOf } from "../../ui/signs";
import { TaskQueue } from "../../ui/task-queue";
import type { Seating } from "../../words/names";
import { barredWords } from "../../words/problems";
import { t } from "../../words/translate";
import { LeadGraph } from "./graph";
import { withShortNames } from "./seating";
import { leadWords, moveWords, outlookWords } from "./words";

/** Searches of this effort and more are long, and let the graph be finished first. */
const PATIENT_EFFORT = 3;

export class Analysis {
  readonly graph: LeadGraph;
  /** The game's mistakes have been found, or put away. */
  readonly reviewed = new Signal();
  /** Each has a queue apart from the board's, so that no step waits for it. */
  private readonly searching = new TaskQueue(reportError);
  private readonly reviewing = new TaskQueue(reportError);
  private shown: GameGraph | undefined;
  /** The last graph, with the game that it is of, since a long one takes a while. */
  private known: { game: string; graph: GameGraph } | undefined;

  constructor(
    private readonly host: TableHost,
    private readonly panel: HTMLElement,
    onPick: (number: number) => void,
  ) {
    this.graph = new LeadGraph(find(panel, "[data-graph]"), onPick);
  }

  get isOn(): boolean {
    return !this.panel.hidden;
  }

  get mistakes(): Mistake[] {
    return this.shown?.mistakes ?? [];
  }

  /** Whether this is a counted game that is still under way. */
  async isBarred(game: Line): Promise<boolean> {
    const permission = await this.host.client.ask("study_permission", this.about(game));
    return permission?.is_barred ?? true;
  }

  turnOn(game: Line): void {
    this.panel.hidden = false;
    find(this.panel, "[data-graph]").hidden = game.moves.length === 0;
    if (game.moves.length > 0) this.reviewing.interrupt((signal) => this.review(game, signal));
  }

  turnOff(): void {
    this.pause();
    this.reviewing.interrupt(() => {});
    this.panel.hidden = true;
    this.shown = undefined;
    this.reviewed.send();
  }

  /** The position is about to change. */
  pause(): void {
    this.searching.interrupt(() => {});
    if (!this.isOn) return;
    this.write("", "", "");
    this.host.pointers.show({});
  }

  /** Searches the position after these moves, ever deeper. */
  look(game: Line, moves: string[]): void {
    if (!this.isOn) return;
    const { client } = this.host;
    this.searching.interrupt(async (signal) => {
      for (let effort = 0; !signal.aborted; effort++) {
        if (effort === PATIENT_EFFORT) await this.graphDone(signal);
        const request = { ...this.about(game), moves, effort };
        const answer = await client.ask("study_outlook", request, { signal });
        if (!answer?.outlook)
          return this.write("", "", answer?.is_barred ? barredWords() : t("The game is over."));
        this.show(answer.outlook);
        if (answer.outlook.is_deepest) return;
      }
    });
  }

  drawGraph(seating = this.host.table.seating): void {
    if (this.shown && seating) this.graph.draw(this.shown, seating);
  }

  private graphDone(signal: AbortSignal): Promise<unknown> {
    return new Promise((done) => {
      signal.addEventListener("abort", done);
      this.reviewing.append(() => done(undefined));
    });
  }

  private async review(game: Line, signal: AbortSignal): Promise<void> {
    const name = JSON.stringify(game);
    const onProgress = (fraction: number) => this.graph.showProgress(fraction);
    onProgress(0);
    const graph =
      this.known?.game === name
        ? this.known.graph
        : (await this.host.client.ask("study_graph", this.about(game), { signal, onProgress }))
            ?.graph;
    if (signal.aborted) return;
    find(this.panel, "[data-graph]").hidden = !graph;
    if (!graph) return;
    [this.known, this.shown] = [{ game: name, graph }, graph];
    this.drawGraph();
    this.reviewed.send();
  }

  private show(outlook: Outlook): void {
    const { table, pointers } = this.host;
    const { depth, best_line, best_move, is_deepest, settled } = outlook;
    const seating = table.seating as Seating;
    this.write(
      leadWords(outlook, withShortNames(seating)),
      settled ? "" : t("depth %(depth)s", { depth }),
      best_line.map(moveWords).join(" "),
    );
    this.panel.toggleAttribute("data-deepest", is_deepest);
    this.panel.toggleAttribute("data-settled", settled !== null);
    pointers.show({ ...signsOf(best_move), victim: best_move.victim });
    if (is_deepest) table.telling.send(outlookWords(outlook, seating));
  }

  private write(lead: string, depth: string, line: string): void {
    this.panel.removeAttribute("data-deepest");
    for (const [name, words] of Object.entries({ lead, depth, line }))
      find(this.panel, `[data-outlook="${name}"]`).textContent = words;
  }

  private about(game: Line): AboutStudiedGame {
    return { game, on_table: this.host.view?.ref ?? null };
  }
}
