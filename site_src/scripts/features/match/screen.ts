/** A game's whole screen: the table, the ladder, and the buttons that are there from the start. */

import { Pointers } from "../../board/pointers";
import { EngineClient } from "../../engine/client";
import type { Choices, LadderScreen, Line, MatchView } from "../../messages";
import type { Engine } from "../../runtime/engine";
import { saves } from "../../storage/player-storage";
import { helperPreference, Preference } from "../../storage/preferences";
import { Cast, FRIEND } from "../../table/cast";
import type { TableHost } from "../../table/host";
import { Table } from "../../table/table";
import { action, find, onAction, setAvailable } from "../../ui/dom";
import { LONGEST_LINK, readLink } from "../../ui/link";
import { Notices } from "../../ui/notices";
import { type Place, wholeAddress } from "../../ui/place";
import { Signal } from "../../ui/signal";
import { TaskQueue } from "../../ui/task-queue";
import { t } from "../../words/translate";
import { MatchController } from "./controller";
import { DisplayOptions } from "./display-options";
import { Ladder } from "./ladder";
import { Opener } from "./opener";
import { type PageData, readPageData } from "./page-data";
import { Presenter } from "./presenter";

export class GameScreen implements TableHost {
  readonly pageData: PageData;
  readonly gameName: string;
  readonly table: Table;
  readonly pointers: Pointers;
  readonly cast: Cast;
  readonly notices: Notices;
  readonly client: EngineClient;
  readonly tasks = new TaskQueue((error) => this.apologise(error));
  readonly viewChanged = new Signal<MatchView | undefined>();
  /** A match has just had its last turn, here. */
  readonly ended = new Signal<MatchView>();
  readonly presenter: Presenter;
  readonly controller: MatchController;
  readonly displayOptions: DisplayOptions;

  private readonly opener: Opener;
  private readonly ladder: Ladder;
  private readonly rulesPreference: Preference<string>;
  /** Set while the ladder is what is open, though the table may have been lent in front of it. */
  private ladderScreen: LadderScreen | undefined;

  constructor(
    readonly root: HTMLElement,
    engine: Engine,
    readonly place: Place,
  ) {
    this.pageData = readPageData(root);
    this.gameName = this.pageData.gameName;
    this.table = new Table(root, {
      engine,
      address: wholeAddress(place),
      onMove: (move) =>
        this.opener.pending ? this.opener.setFirstMove(move) : this.controller.play(move),
      onHint: (signs) => this.pointers.show(signs),
      // A mill whose victim is still to be chosen can always be taken back.
      onStage: ({ scene }) =>
        setAvailable(action(root, "undo"), Boolean(scene || this.view?.can_undo)),
    });
    this.pointers = new Pointers(this.table.board);
    this.notices = new Notices(root, this.table.noun);
    this.client = new EngineClient(engine, this.notices);
    this.cast = new Cast(root, this.table.noun);
    this.rulesPreference = new Preference(`rules:${this.gameName}`, this.pageData.ruleSets);
    this.displayOptions = new DisplayOptions(this);
    this.presenter = new Presenter(this, this.pageData);
    this.controller = new MatchController(this, this.presenter, {
      onEnd: (view) => this.ended.send(view),
      onGone: () => this.opener.reopen(),
    });
    this.ladder = new Ladder(root, this.cast, {
      start: (changes) => this.start({ ...this.choices, ...changes }),
      leaveShortGame: () => this.choose({ ...this.choices, rules: this.gameName }),
    });
    saves.watch((key) => key.startsWith("award:") && this.updateLadder());
    this.opener = new Opener(this, {
      pageData: this.pageData,
      presenter: this.presenter,
      controller: this.controller,
      usualRules: () => this.rulesPreference.value,
      showLadder: (screen) => this.showLadder(screen),
    });
    this.mountButtons();
    place.watch(() => this.followAddress());
    this.followAddress();
  }

  get view(): MatchView | undefined {
    return this.controller.view;
  }

  get rules(): string {
    return this.presenter.rules;
  }

  /** The answers to New game that would give another like the one that is open. */
  get choices(): Choices {
    const { ladderScreen, view, rules, presenter } = this;
    if (ladderScreen)
      return { opponent: "ladder", rules, side: ladderScreen.ref.side, practice: false };
    return view?.choices ?? { ...presenter.seats, rules, practice: false };
  }

  isPlaying(): boolean {
    return !this.ladder.showing && this.table.state !== "over";
  }

  start(choices: Choices): void {
    this.opener.press({ op: "start", choices });
  }

  /** New game's rules are also the ones for the next visit. */
  choose(choices: Choices): void {
    this.rulesPreference.value = choices.rules;
    this.start(choices);
  }

  rematch(op: "play_again" | "play_next"): void {
    if (this.view) this.opener.press({ op, match: this.view.ref });
  }

  resume(id: string): void {
    this.opener.press({ op: "resume", id });
  }

  fork({ rules, start, moves }: Line, opponent: string, source?: string): void {
    const line = { rules, start, moves };
    this.opener.press({ op: "fork", line, opponent, source: source ?? null });
  }

  /** After the match on the table was thrown away. */
  reopen(): void {
    this.opener.reopen();
  }

  follow(fragment: string): void {
    this.place.replace(null, fragment);
    this.followAddress(fragment);
  }

  show(view: MatchView, signal: AbortSignal): Promise<void> {
    return this.controller.show(view, signal);
  }

  /** Shows everything as it is saved now. */
  catchUp(): void {
    this.controller.catchUp();
    void this.updateLadder();
  }

  showRules(rules: string): void {
    this.presenter.showRules(rules);
  }

  lendTable(): void {
    this.reveal("table");
  }

  async takeTableBack(signal: AbortSignal): Promise<void> {
    this.showLadder(this.ladderScreen);
    if (this.view) await this.controller.show(this.view, signal);
  }

  private mountButtons(): void {
    const { root, table, opener, controller } = this;
    onAction(root, "hint", () => controller.hint());
    onAction(root, "undo", () =>
      opener.pending?.first_move ? opener.setFirstMove(null) : controller.undo(),
    );
    onAction(root, "next-seed", () => table.nextSeed());
    onAction(root, "two-players", () => this.start({ ...this.choices, opponent: FRIEND, side: 1 }));
  }

  private followAddress(given = this.place.fragment()): void {
    const { notices, table } = this;
    const isTooLong = given.length > LONGEST_LINK;
    notices.clear();
    if (isTooLong) notices.say(t("This link is too long. A link can have 32,000 letters."));
    const fragment = isTooLong ? "" : given;
    const link = readLink(fragment);
    this.displayOptions.followLink(link, fragment);
    table.setHelper(helperPreference.read(link.display.helper) ?? helperPreference.value);
    this.opener.followLink(link);
  }

  private showLadder(screen: LadderScreen | undefined): void {
    this.ladderScreen = screen;
    this.reveal(screen ? "ladder" : "table");
    if (!screen) return;
    this.showRules(screen.ref.rules);
    this.ladder.update(screen);
  }

  private async updateLadder(): Promise<void> {
    if (!this.ladderScreen) return;
    const ladder = await this.client.ask("look_at_ladder", { game_name: this.gameName });
    if (!ladder || !this.ladderScreen) return;
    this.ladderScreen = { ...this.ladderScreen, ladder };
    this.ladder.update(this.ladderScreen);
  }

  private reveal(what: "table" | "ladder"): void {
    const { root, ladder } = this;
    const frame = find(root, "[data-table]");
    if (ladder.showing === (what === "ladder")) return;
    const hadFocus = root.contains(document.activeElement) && document.hasFocus();
    frame.hidden = what !== "table";
    ladder.showing = what === "ladder";
    // A keyboard player's focus must not stay on a button that has just been hidden.
    const stop = what === "table" ? this.table.board : action(root, "climb");
    if (hadFocus) stop.focus({ preventScroll: true });
  }

  private apologise(error: unknown): void {
    this.notices.say(t("Something went wrong. Your game is saved: please reload the page."));
    reportError(error);
  }
}
