/** The study board: it steps through a game, and takes any move that is tried on it. */

import type { AtNode, Card, Line, Scene, Stage, StudiedPosition, StudyView } from "../../messages";
import { isForgetfulFrame } from "../../storage/persistence";
import type { TableHost } from "../../table/host";
import { TableMode } from "../../table/mode";
import { ModeMemory } from "../../table/mode-memory";
import { closeDialogs } from "../../ui/dialog";
import { action, find, onAction, setAvailable } from "../../ui/dom";
import { reasonWords, resultWords } from "../../words/endings";
import { other, type Seating, sentences } from "../../words/names";
import { barredWords } from "../../words/problems";
import { promptWords } from "../../words/prompts";
import { t } from "../../words/translate";
import { Analysis } from "./analysis";
import { mountStudyKeys } from "./keys";
import { MoveList } from "./move-list";
import { back, commentAt, gameOf, home, lineTo, next, type Way } from "./navigation";
import { Positions } from "./positions";
import { seatingOf } from "./seating";
import type { StudyStore } from "./store";
import { limitWords, mistakeWords, nodeWords, turnToMoveWords } from "./words";

export interface OpenStudy {
  card: Card;
  view: StudyView;
}

/** What a reload needs, beside the study in the store. */
export type Bookmark = Pick<Card, "id" | "node" | "near"> & { hasComputer: boolean };

/** A study to open. Undefined is one that could not be, for a reason that has been told. */
export type Finding = (OpenStudy & { hasComputer?: boolean }) | undefined;

type Edit = (at: AtNode) => Promise<StudyView | undefined>;

export class StudyScreen {
  readonly mode: TableMode;
  readonly memory: ModeMemory<Bookmark>;
  readonly analysis: Analysis;
  /** Its view's `node` is the one that is shown. */
  study: OpenStudy | undefined;
  private readonly list: MoveList;
  private readonly positions: Positions;
  private readonly wayHome: HTMLElement;
  private readonly tools: HTMLElement;
  /** The study whose changes could not be stored, once that has been said. */
  private unkept: string | undefined;
  /** Why the last tap changed nothing, to be said once the board is shown. */
  private refusal = "";

  constructor(
    private readonly host: TableHost,
    private readonly store: StudyStore,
  ) {
    const { root } = host;
    const [panel, tools] = [find(root, "[data-study]"), find(root, "[data-study-tools]")];
    this.tools = tools;
    this.wayHome = action(panel, "back-to-game");
    this.positions = new Positions(host.client);
    this.memory = new ModeMemory(host, "study");
    this.mode = new TableMode(host, "study", [panel, tools], {
      onMove: (move) => this.edit((at) => host.client.ask("try_move", { ...at, move })),
      onEnd: () => this.putAway(),
    });
    this.list = new MoveList(find(panel, "[data-moves]"), (picked) =>
      this.go((node, view) => (view.nodes[picked] ? picked : node)),
    );
    this.analysis = new Analysis(host, find(panel, "[data-computer]"), (number) =>
      this.go((node, view) => view.game_nodes[number] ?? node),
    );
    this.analysis.reviewed.watch(() => this.showMistakes());
    mountStudyKeys(host, this.mode, (way) => this.go(way));
    onAction(tools, "step-back", () => this.go(back));
    onAction(tools, "step-on", () => this.go(next));
    onAction(panel, "back-to-game", () => this.go(home));
    onAction(tools, "computer", () => this.switchComputer(!this.analysis.isOn));
    onAction(tools, "put-away", () => this.mode.close());
    store.watch((id) => this.mode.isOpen && id === this.study?.card.id && this.catchUp());
  }

  /** It waits for the turn under way, so `finding` sees the match as that leaves it. */
  open(finding: () => Promise<Finding>, opener?: HTMLElement): void {
    const { table } = this.host;
    this.mode.open(async () => {
      this.study = undefined;
      this.mode.useEndingLayout();
      table.setState("busy");
      table.status.say("", t("One moment…"));
      const found = await finding();
      if (!found || !this.mode.isOpen) return this.mode.close();
      this.study = found;
      this.host.showRules(found.view.study.tree.rules);
      this.seat(found.card);
      this.adopt(found, found.view);
      action(this.tools, "step-on").focus();
      if (found.view.refused) this.host.notices.say(limitWords(found.view.refused));
      this.go((node) => node);
      if (found.hasComputer) this.switchComputer(true);
    }, opener);
  }

  /** Where it leads is worked out in its turn, so that a burst of taps loses none. */
  go(way: Way): void {
    this.update(async ({ view }) => {
      const from = view.node;
      view.node = way(from, view);
      const isStuck = view.node === from && way === next;
      if (isStuck) this.refusal = t("There are no more moves.");
      return view.node !== from && view.node === next(from, view);
    });
  }

  /** Never cancelled: what was done is kept, even if the next tap cuts its showing short. */
  edit(ask: Edit): void {
    this.update(async (study) => {
      const before = study.view;
      const view = await ask({ study: before.study, node: before.node });
      if (!view) return false;
      study.card.isChanged ||= JSON.stringify(view.study) !== JSON.stringify(before.study);
      if (view.refused) this.refusal = limitWords(view.refused);
      this.adopt(study, view);
      return view.node > before.node && back(view.node, view) === before.node;
    });
  }

  flip(): void {
    const card = this.study?.card;
    if (!card) return;
    card.near = other(card.near);
    this.seat(card);
    this.go((node) => node);
  }

  /** Says why, and gives false, if the engine may not speak of this game. */
  async mayUseEngine(game: Line): Promise<boolean> {
    const isBarred = await this.analysis.isBarred(game);
    if (isBarred) this.host.table.status.say(barredWords(), t("Finish that game first."));
    return !isBarred;
  }

  /** `change` says whether the board has moved on by one move, which is then acted out. */
  private update(change: (study: OpenStudy) => Promise<boolean>): void {
    this.analysis.pause();
    this.host.table.hold();
    this.host.table.setState("busy");
    this.mode.tasks.interrupt(async (signal) => {
      const { study } = this;
      if (!study) return;
      this.refusal = "";
      const isOneOn = await change(study);
      if (!signal.aborted && this.mode.isOpen) await this.show(study, isOneOn, signal);
    });
  }

  /** The engine's answer is drawn even if another step waits, so that a held key shows its way. */
  private async show({ view }: OpenStudy, isOneOn: boolean, signal: AbortSignal): Promise<void> {
    const { table } = this.host;
    this.showPlace(view);
    const position = await this.positions.at(view.node, view);
    if (!position || !this.mode.isOpen) return;
    this.positions.fetchAround(view);
    if (isOneOn && !signal.aborted) {
      table.status.say(this.newsOf(view), "");
      await table.play(position.scene, signal);
    } else table.draw(position.scene);
    if (signal.aborted || !this.mode.isOpen) return;
    this.offer(position, view);
    this.analysis.look(gameOf(view), lineTo(view.node, view).moves);
  }

  private offer({ scene, taps }: StudiedPosition, view: StudyView): void {
    const { table } = this.host;
    const seating = table.seating as Seating;
    const [news, comment] = [this.newsOf(view), commentAt(view.node, view)];
    const task = (stage: Stage) =>
      stage === taps?.stages[""]
        ? comment || turnToMoveWords(scene.turn, seating)
        : promptWords(stage.prompt, table.noun);
    if (taps) table.offer(taps, news, task);
    else table.status.say(news, sentences(endingWords(scene, seating), comment));
    table.setState(taps ? "ready" : "over");
    if (this.refusal) table.status.say(this.refusal);
  }

  private newsOf(view: StudyView): string {
    const number = view.game_nodes.indexOf(view.node);
    const mistake = this.analysis.mistakes.find((each) => each.number === number);
    return sentences(nodeWords(view), mistake && mistakeWords(mistake));
  }

  private showPlace(view: StudyView): void {
    const { node } = view;
    const isHome = home(node, view) === node;
    if (isHome && this.wayHome.matches(":focus")) action(this.tools, "step-on").focus();
    this.wayHome.hidden = isHome;
    this.list.select(node);
    this.analysis.graph.select(view.nodes[home(node, view)]?.number ?? 0);
    setAvailable(action(this.tools, "step-back"), node > 0);
    setAvailable(action(this.tools, "step-on"), next(node, view) !== node);
    this.remember();
  }

  private showMistakes(): void {
    const { table } = this.host;
    const view = this.study?.view;
    if (!view || !this.mode.isOpen) return;
    this.list.mark(this.analysis.mistakes, view.game_nodes);
    if (table.state !== "busy") table.status.say(this.newsOf(view), table.status.task);
  }

  private switchComputer(isOn: boolean): void {
    this.mode.tasks.append(async () => {
      const view = this.study?.view;
      if (!view || (isOn && !(await this.mayUseEngine(gameOf(view)))) || !this.mode.isOpen) return;
      action(this.tools, "computer").setAttribute("aria-pressed", String(isOn));
      if (isOn) this.analysis.turnOn(gameOf(view));
      else this.analysis.turnOff();
      this.analysis.look(gameOf(view), lineTo(view.node, view).moves);
      this.remember();
    });
  }

  private seat(card: Card): void {
    this.host.table.setSeating(seatingOf(card, this.host));
    this.analysis.drawGraph();
  }

  private adopt(study: OpenStudy, view: StudyView): void {
    study.view = view;
    this.positions.forget();
    study.card.played = view.game_nodes.length - 1;
    this.keep(study);
    this.list.draw(view);
    this.list.mark(this.analysis.mistakes, view.game_nodes);
  }

  private keep({ card, view }: OpenStudy): void {
    const willLast = this.store.put(card, view.study) && !isForgetfulFrame();
    const unkept = card.isChanged && !willLast ? card.id : undefined;
    if (unkept && unkept !== this.unkept)
      this.host.notices.say(t("This browser cannot keep your study. Save it as a file."));
    this.unkept = unkept;
  }

  /** Another tab has changed this study. */
  private catchUp(): void {
    this.update(async (open) => {
      const study = this.store.study(open.card);
      const { moves } = lineTo(open.view.node, open.view);
      const view = study && (await this.host.client.ask("follow_study", { study, moves }));
      if (!view) return false;
      // An open dialog was about a move that has gone.
      if (lineTo(view.node, view).moves.length < moves.length) closeDialogs(this.host.root);
      open.card = { ...(this.store.card(open.card.id) ?? open.card), near: open.card.near };
      this.adopt(open, view);
      return false;
    });
  }

  private remember(): void {
    if (!this.study || !this.mode.isOpen) return;
    const { id, near } = this.study.card;
    this.memory.keep({ id, near, node: this.study.view.node, hasComputer: this.analysis.isOn });
  }

  private putAway(): void {
    this.memory.forget();
    this.analysis.turnOff();
    action(this.tools, "computer").setAttribute("aria-pressed", "false");
    // After any edit that is still on its way.
    this.mode.tasks.append(() => {
      const { study } = this;
      if (study) this.store.change(study.card.id, { node: study.view.node, near: study.card.near });
      this.study = undefined;
      this.list.clear();
    });
  }
}

function endingWords({ events, scores }: Scene, seating: Seating): string {
  const ended = events.find((event) => event.kind === "ended");
  if (!ended) return t("The game is over.");
  return sentences(resultWords(ended, seating), reasonWords(ended, scores, seating, events));
}
