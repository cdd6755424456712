/** Look back: a few moments to see again and to play again from. */

import type { LookBack, MatchView, Moment } from "../../messages";
import type { TableHost } from "../../table/host";
import { TableMode } from "../../table/mode";
import { action, find, findAll, onAction } from "../../ui/dom";
import { signsOf } from "../../ui/signs";
import { type Seating, sentences } from "../../words/names";
import { whyWords } from "../../words/reasons";
import { t } from "../../words/translate";
import { momentWords, outlookWords, praiseWords } from "./words";

/** A match as it stood, and what the coach made of it. */
interface Study {
  view: MatchView;
  report: LookBack;
  seating: Seating;
}

export class LookBackScreen {
  private readonly panel: HTMLElement;
  private readonly buttons: HTMLElement;
  private readonly wayBack: HTMLElement;
  private readonly mode: TableMode;
  private study: Study | undefined;
  private moment: Moment | undefined;
  private showsBetter = false;
  /** The game that Try again started, from which the study can be reopened. */
  private practice: string | undefined;

  constructor(private readonly host: TableHost) {
    const { root, table } = host;
    this.panel = find(root, "[data-look-back]");
    this.buttons = find(root, "[data-look-back-tools]");
    this.wayBack = action(root, "look-back-again");
    this.mode = new TableMode(host, "look-back", [this.panel, this.buttons]);
    find(root, "[data-practice]").after(this.wayBack);

    this.wayBack.addEventListener("click", () => this.open(this.wayBack, this.study));
    for (const button of this.momentButtons) {
      button.addEventListener("click", () =>
        this.show(this.study?.report.moments.find(({ kind }) => kind === button.dataset.moment)),
      );
    }
    onAction(this.buttons, "better", () => this.show(this.moment, !this.showsBetter));
    onAction(this.buttons, "try-again", () => this.tryAgain());
    onAction(this.buttons, "leave", () => this.mode.close());
    table.board.element.addEventListener("click", () => {
      if (this.mode.isOpen && this.moment) table.status.say(t("Tap Try again to play from here."));
    });
    host.viewChanged.watch((view) => {
      this.wayBack.hidden = !this.practice || this.practice !== view?.ref.id;
    });
  }

  /** How many moves lead to the position that is showing, if it is a moment's. */
  get ply(): number | undefined {
    return this.moment && this.moment.number - 1;
  }

  private get momentButtons(): HTMLElement[] {
    return findAll(this.panel, "[data-moment]");
  }

  /** It waits its turn, so that a match which is still being opened is the one looked at. */
  open(opener?: HTMLElement, known?: Study): void {
    this.mode.open(async (signal) => {
      const { view } = this.host;
      this.mode.useEndingLayout();
      this.present(known ?? (view && (await this.studyOf(view, signal))));
    }, opener);
  }

  close(): void {
    this.mode.close();
  }

  private async studyOf(view: MatchView, signal: AbortSignal): Promise<Study | undefined> {
    const { table, client, cast } = this.host;
    const { study } = this;
    if (study?.view.ref.id === view.ref.id && study.view.moves.join() === view.moves.join())
      return study;

    const bar = find<HTMLProgressElement>(this.panel, "progress");
    bar.value = 0;
    this.moment = undefined;
    this.setPhase("working");
    table.draw(view.scene);
    table.setState("busy");
    table.status.say("", t("The coach is looking at your game…"));
    action(this.buttons, "leave").focus();
    const onProgress = (fraction: number) => {
      bar.value = fraction;
    };
    const report = await client.ask("look_back", { match: view.ref }, { signal, onProgress });
    this.practice = undefined;
    const seating = cast.seating(view.opponent, view.side, view.pictures);
    return report && { view, report, seating };
  }

  private present(study: Study | undefined): void {
    this.study = study;
    if (!study) {
      this.mode.close();
      return;
    }
    const { table } = this.host;
    const { view, report, seating } = study;
    for (const button of this.momentButtons) {
      button.hidden = !report.moments.some(({ kind }) => kind === button.dataset.moment);
    }
    this.setPhase("done");
    this.show(undefined);
    table.draw(view.scene);
    table.setState("over");
    const praise = new Set(report.praise.map((each) => praiseWords(each, seating)));
    const first = this.momentButtons.find((button) => !button.hidden);
    table.status.say(sentences(...praise), first ? t("Pick a moment to see it again.") : "");
    (first ?? action(this.buttons, "leave")).focus();
  }

  private setPhase(when: "working" | "done"): void {
    for (const panel of [this.panel, this.buttons]) {
      for (const part of findAll(panel, "[data-when]")) part.hidden = part.dataset.when !== when;
    }
    this.showButtons();
  }

  private showButtons(): void {
    const { moment } = this;
    for (const button of this.momentButtons) {
      button.setAttribute("aria-pressed", String(button.dataset.moment === moment?.kind));
    }
    action(this.buttons, "try-again").hidden = !moment;
    action(this.buttons, "better").hidden = !moment?.better;
    action(this.buttons, "better").setAttribute("aria-pressed", String(this.showsBetter));
  }

  private show(moment: Moment | undefined, showsBetter = false): void {
    [this.moment, this.showsBetter] = [moment, showsBetter];
    this.showButtons();
    if (!moment || !this.study) return;
    const { table, pointers } = this.host;
    const { report, seating } = this.study;
    const move = (showsBetter && moment.better) || moment.played;
    table.draw(moment.scene);
    // The marks of the turn before would only distract from the arrow.
    table.board.mark("last", []);
    table.board.mark("held", [table.noun === "seed" ? move.point : move.origin]);
    pointers.show({ ...signsOf(move), victim: move.victim, tone: move.why ? undefined : "played" });

    const last = moment.kind === "turned" && report.stretches.at(-1);
    const news = showsBetter ? t("Here is a better move.") : momentWords(moment, seating);
    const played = sentences(
      t("The arrow shows the move played."),
      last && outlookWords(last, seating),
    );
    table.status.say(news, move.why ? whyWords(move.why) : played);
  }

  private tryAgain(): void {
    const { host, study, moment } = this;
    if (!study || !moment) return;
    const { view } = study;
    host.fork(
      { ...view, moves: view.moves.slice(0, moment.number - 1) },
      view.opponent,
      view.ref.id,
    );
    host.tasks.append(() => {
      this.practice = host.view?.ref.id;
      this.wayBack.hidden = !this.practice;
    });
  }
}
