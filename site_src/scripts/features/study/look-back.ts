/** Look back: who was ahead, and a few moments to see again and to play again from. */

import { signsOf } from "../../board/pointers";
import type { LookBack, MatchView, Moment } from "../../messages";
import { Interlude } from "../../table/mode";
import { action, find, findAll, onAction } from "../../ui/dom";
import { type Seating, sentences } from "../../words/names";
import { whyWords } from "../../words/reasons";
import { t } from "../../words/translate";
import type { Screen } from "../match/extras";
import { LeadGraph } from "./graph";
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
  private readonly graph: LeadGraph;
  private readonly interlude: Interlude;
  private study: Study | undefined;
  private moment: Moment | undefined;
  private showsBetter = false;
  private isWaiting = false;
  /** The game that Try again started, from which the study can be reopened. */
  private practice: string | undefined;

  constructor(private readonly screen: Screen) {
    const { root, table } = screen.parts;
    this.panel = find(root, "[data-look-back]");
    this.buttons = find(root, "[data-look-back-tools]");
    this.wayBack = action(root, "look-back-again");
    this.graph = new LeadGraph(find(this.panel, "[data-graph]"));
    this.interlude = new Interlude(screen.parts, "look-back", [this.panel, this.buttons]);
    find(root, "[data-practice]").after(this.wayBack);

    root.addEventListener("click", ({ target }) => {
      const opener = (target as Element).closest<HTMLElement>('[data-action="look-back"]');
      opener?.closest("dialog")?.close();
      if (opener) this.open(opener);
    });
    this.wayBack.addEventListener("click", () => this.open(this.wayBack, this.study));
    for (const button of this.momentButtons) {
      button.addEventListener("click", () =>
        this.show(this.study?.report.moments.find(({ kind }) => kind === button.dataset.moment)),
      );
    }
    onAction(this.buttons, "better", () => this.show(this.moment, !this.showsBetter));
    onAction(this.buttons, "try-again", () => this.tryAgain());
    onAction(this.buttons, "leave", () => this.interlude.end());
    table.board.element.addEventListener("click", () => {
      if (this.interlude.active && this.moment)
        table.status.say(t("Tap Try again to play from here."));
    });
    table.painted.watch(() => {
      this.wayBack.hidden = !this.practice || this.practice !== screen.match.view?.id;
    });
  }

  private get momentButtons(): HTMLElement[] {
    return findAll(this.panel, "[data-moment]");
  }

  /** It waits its turn, so that a match which is still being opened is the one looked at. */
  private open(opener: HTMLElement, known?: Study): void {
    if (this.isWaiting || this.interlude.active) return;
    this.isWaiting = true;
    this.screen.match.tasks.append(async (signal) => {
      this.isWaiting = false;
      const { match, parts } = this.screen;
      if (!match.view) return;
      const left = new AbortController();
      const ended = this.interlude.begin(signal).then(() => left.abort());
      find(parts.root, "[data-table]").dataset.over = "";
      try {
        this.present(known ?? (await this.studyOf(match.view, left.signal)));
      } catch (error) {
        const wasCancelled = left.signal.aborted;
        this.interlude.end();
        if (!wasCancelled) throw error;
      }
      await ended;
      signal.throwIfAborted();
      await match.showAgain(signal);
      opener.focus();
    });
  }

  private async studyOf(view: MatchView, signal: AbortSignal): Promise<Study | undefined> {
    const { table, desk, cast, notices } = this.screen.parts;
    const { study } = this;
    if (study?.view.id === view.id && study.view.moves.join() === view.moves.join()) return study;

    const bar = find<HTMLProgressElement>(this.panel, "progress");
    bar.value = 0;
    this.moment = undefined;
    this.setStage("working");
    table.draw(view.scene);
    table.setState("busy");
    table.status.say("", t("The coach is looking at your game…"));
    action(this.buttons, "leave").focus();
    const reply = await desk.ask({ op: "look_back", match: view.id }, signal, (fraction) => {
      bar.value = fraction;
    });
    notices.tell(reply.notices);
    this.practice = undefined;
    const seating = cast.seating(view.opponent, view.side);
    return reply.look_back && { view, report: reply.look_back, seating };
  }

  private present(study: Study | undefined): void {
    this.study = study;
    if (!study) {
      this.interlude.end();
      return;
    }
    const { table } = this.screen.parts;
    const { view, report, seating } = study;
    this.graph.draw(report, seating);
    for (const button of this.momentButtons) {
      button.hidden = !report.moments.some(({ kind }) => kind === button.dataset.moment);
    }
    this.setStage("done");
    this.show(undefined);
    table.draw(view.scene);
    table.setState("over");
    const praise = new Set(report.praise.map((each) => praiseWords(each, seating)));
    const first = this.momentButtons.find((button) => !button.hidden);
    table.status.say(sentences(...praise), first ? t("Pick a moment to see it again.") : "");
    (first ?? action(this.buttons, "leave")).focus();
  }

  private setStage(stage: "working" | "done"): void {
    for (const panel of [this.panel, this.buttons]) {
      for (const part of findAll(panel, "[data-stage]")) part.hidden = part.dataset.stage !== stage;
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
    this.graph.select(moment);
  }

  private show(moment: Moment | undefined, showsBetter = false): void {
    [this.moment, this.showsBetter] = [moment, showsBetter];
    this.showButtons();
    if (!moment || !this.study) return;
    const { table, pointers } = this.screen.parts;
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
    const { screen, study, moment } = this;
    if (!study || !moment) return;
    const { opponent, rules, moves } = study.view;
    screen.start({
      opponent,
      rules,
      side: String(moment.side),
      position: study.report.start,
      moves: moves.slice(0, moment.number - 1).join(),
    });
    screen.match.tasks.append(() => {
      this.practice = screen.match.view?.id;
      this.wayBack.hidden = !this.practice;
    });
  }
}
