/** Look back: a few moments of a game to see again, to put right and to play again from. */

import type { LookBack, MatchView, Moment } from "../../messages";
import type { TableHost } from "../../table/host";
import { TableMode } from "../../table/mode";
import { type RetryPhase, RetryTutor } from "../../table/retry";
import { action, find, findAll, onAction } from "../../ui/dom";
import { signsOf } from "../../ui/signs";
import type { Seating } from "../../words/names";
import { whyWords } from "../../words/reasons";
import { t } from "../../words/translate";
import { momentWords, summaryWords } from "./words";

/** A match as it stood, what the coach made of it, and how far the child has come through that. */
interface Session {
  view: MatchView;
  report: LookBack;
  seating: Seating;
  seen: Set<Moment>;
}

type Phase = "working" | "looking" | RetryPhase;

export class LookBackScreen {
  private readonly panel: HTMLElement;
  private readonly buttons: HTMLElement;
  private readonly wayBack: HTMLElement;
  private readonly mode: TableMode;
  private readonly tutor: RetryTutor;
  private session: Session | undefined;
  private moment: Moment | undefined;
  /** The game that Try again started, from which the moments can be reopened. */
  private practice: string | undefined;

  constructor(private readonly host: TableHost) {
    const { root, table, pointers, client } = host;
    this.panel = find(root, "[data-look-back]");
    this.buttons = find(root, "[data-look-back-tools]");
    this.wayBack = action(root, "look-back-again");
    this.mode = new TableMode(host, "look-back", [this.panel, this.buttons], {
      onMove: (move) => this.tutor.attempt(move),
    });
    const onPhase = (phase: Phase) => this.setPhase(phase);
    this.tutor = new RetryTutor(table, { pointers, client, tasks: this.mode.tasks, onPhase });
    find(root, "[data-practice]").after(this.wayBack);

    this.wayBack.addEventListener("click", () => this.open(this.wayBack, this.session));
    for (const button of this.momentButtons) {
      button.addEventListener("click", () =>
        this.mode.tasks.interrupt(() => this.show(this.momentOf(button))),
      );
    }
    onAction(this.buttons, "better", () => this.tutor.showAnswer());
    onAction(this.buttons, "try-again", () => this.tryAgain());
    onAction(this.buttons, "leave", () => this.mode.close());
    const answerTap = () => {
      if (this.mode.isOpen && this.moment && table.state === "over")
        table.status.say(t("Tap Try again to play from here."));
    };
    // Before the board hears of the tap, which may be the one that ends the acting.
    table.board.element.addEventListener("click", answerTap, { capture: true });
    host.viewChanged.watch(() => this.showWayBack());
  }

  /** How many moves lead to the position that is showing, if it is a moment's. */
  get ply(): number | undefined {
    return this.moment && this.moment.number - 1;
  }

  /** The game that is being looked at. After Try again it is not the match on the table. */
  get match(): MatchView | undefined {
    return this.panel.dataset.phase === "working" ? undefined : this.session?.view;
  }

  /** It waits its turn, so that a match which is still being opened is the one looked at. */
  open(opener?: HTMLElement, known?: Session): void {
    this.mode.open(async (signal) => {
      const { view } = this.host;
      this.moment = undefined;
      this.mode.useEndingLayout();
      this.present(known ?? (view && (await this.sessionFor(view, signal))));
    }, opener);
  }

  /** How to look at this match, if it is on the table or is the last that was looked at. */
  wayTo(matchId: string): (() => void) | undefined {
    const { host, session } = this;
    if (matchId === host.view?.ref.id) return () => this.open();
    return matchId === session?.view.ref.id ? () => this.open(undefined, session) : undefined;
  }

  close(): void {
    this.mode.close();
  }

  private get momentButtons(): HTMLElement[] {
    return findAll(this.panel, "[data-moment]");
  }

  private momentOf(button: HTMLElement): Moment | undefined {
    return this.session?.report.moments.find(({ kind }) => kind === button.dataset.moment);
  }

  private async sessionFor(view: MatchView, signal: AbortSignal): Promise<Session | undefined> {
    const { table, client, cast } = this.host;
    const { session } = this;
    if (session?.view.ref.id === view.ref.id && session.view.moves.join() === view.moves.join())
      return session;

    const bar = find<HTMLProgressElement>(this.panel, "progress");
    bar.value = 0;
    this.setPhase("working");
    table.draw(view.scene);
    table.setState("busy");
    table.status.say("", t("The coach is looking at your game…"));
    const onProgress = (fraction: number) => {
      bar.value = fraction;
    };
    const report = await client.ask("look_back", { match: view.ref }, { signal, onProgress });
    this.practice = undefined;
    const seating = cast.seating(view.opponent, view.side, view.pictures);
    return report && { view, report, seating, seen: new Set() };
  }

  private present(session: Session | undefined): void {
    this.session = session;
    if (!session) {
      this.mode.close();
      return;
    }
    const { table } = this.host;
    const { view, report, seating } = session;
    table.draw(view.scene);
    table.setState("over");
    const invitation = report.moments.length > 0 ? t("Pick a moment to see it again.") : "";
    table.status.say(summaryWords(report, seating), invitation);
    this.setPhase("looking");
  }

  private show(moment: Moment | undefined): void {
    if (!moment || !this.session || !this.mode.isOpen) return;
    const { table, pointers } = this.host;
    const { played, challenge } = moment;
    const news = momentWords(moment, this.session.seating);
    this.moment = moment;
    this.session.seen.add(moment);
    if (challenge) {
      this.tutor.ask(challenge, news);
      return;
    }
    table.draw(moment.scene);
    table.setState("over");
    // The marks of the turn before would only distract from the arrow.
    table.board.mark("last", []);
    table.board.mark("held", [table.noun === "seed" ? played.point : played.origin]);
    const tone = played.why ? undefined : "played";
    pointers.show({ ...signsOf(played), victim: played.victim, tone });
    table.status.say(
      news,
      played.why ? whyWords(played.why) : t("The arrow shows the move played."),
    );
    this.setPhase("looking");
  }

  /** Shows the buttons that are of use now, and lights the one to press next. */
  private setPhase(phase: Phase): void {
    const { buttons, moment } = this;
    const when = phase === "working" ? phase : "done";
    const isAsking = phase === "asking" || phase === "asking-again";
    const wantsMove = isAsking || phase === "shown";
    this.panel.dataset.phase = phase;
    this.host.table.status.element.toggleAttribute("data-asks", wantsMove);
    for (const panel of [this.panel, buttons]) {
      for (const part of findAll(panel, "[data-when]")) part.hidden = part.dataset.when !== when;
    }
    for (const button of this.momentButtons) {
      button.hidden = !this.momentOf(button);
      button.setAttribute("aria-pressed", String(button.dataset.moment === moment?.kind));
    }
    action(buttons, "better").hidden = !wantsMove;
    action(buttons, "try-again").hidden = !moment || wantsMove;

    const main = this.mainButton(phase);
    for (const button of [...this.momentButtons, ...findAll(buttons, "button")]) {
      button.classList.toggle("primary", button === main);
    }
    if (wantsMove) this.host.table.board.focus({ preventScroll: true });
    else if (phase !== "found") (main ?? action(buttons, "leave")).focus();
  }

  /** None while the next tap belongs on the board, or while there is something to watch. */
  private mainButton(phase: Phase): HTMLElement | undefined {
    if (phase === "asking-again") return action(this.buttons, "better");
    if (phase !== "looking" && phase !== "explained") return undefined;
    const unseen = this.momentButtons.find((button) => {
      const moment = this.momentOf(button);
      return moment && !this.session?.seen.has(moment);
    });
    return unseen ?? action(this.buttons, "leave");
  }

  private tryAgain(): void {
    const { host, session, ply } = this;
    if (!session || ply === undefined) return;
    const { view } = session;
    host.fork({ ...view, moves: view.moves.slice(0, ply) }, view.opponent, view.ref.id);
    host.tasks.append(() => {
      this.practice = host.view?.ref.id;
      this.showWayBack();
    });
  }

  private showWayBack(): void {
    const { wayBack, practice } = this;
    wayBack.hidden = !practice || practice !== this.host.view?.ref.id;
    wayBack.closest(".bar")?.toggleAttribute("data-way-back", !wayBack.hidden);
  }
}
