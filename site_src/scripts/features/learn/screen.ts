/** A game's Learn screen. Its address decides what is showing: a list, or the table. */

import { mountAccess } from "../../access/mount";
import { withoutSpeakOption } from "../../access/speak-setting";
import { EngineClient } from "../../engine/client";
import type { Engine } from "../../runtime/engine";
import { saves } from "../../storage/player-storage";
import { Table } from "../../table/table";
import { mountTapAnswers } from "../../table/tap-answers";
import { action, find, findAll, onAction, setAvailable } from "../../ui/dom";
import { Notices } from "../../ui/notices";
import { type Place, wholeAddress } from "../../ui/place";
import { leadBackToTask, splitTask, withTask } from "../../ui/task-link";
import { t } from "../../words/translate";
import { showProgress } from "./menu";
import { OwnPuzzles } from "./own-puzzles";
import { LearnProgress } from "./progress";
import { AGAIN, type Item, MENU, Syllabus } from "./syllabus";
import { Tutor } from "./tutor";

const LONGEST_QUOTE = 40;
/** How often an open menu checks that today's puzzle is still today's. */
const MINUTE = 60_000;

export interface LearnOptions {
  engine: Engine;
  place: Place;
}

export class LearnScreen {
  private readonly place: Place;
  private readonly table: Table;
  readonly notices: Notices;
  readonly client: EngineClient;
  private readonly syllabus: Syllabus;
  private readonly progress: LearnProgress;
  private readonly tutor: Tutor;
  private readonly ownPuzzles: OwnPuzzles;
  /** The view at each address that is not a step's or a puzzle's. */
  private readonly lists: Map<string, string>;
  private address = MENU;
  private item: Item | undefined;
  private task: string | undefined;

  constructor(
    readonly root: HTMLElement,
    { engine, place }: LearnOptions,
  ) {
    this.place = place;
    this.table = new Table(root, {
      engine,
      address: wholeAddress(place),
      onMove: (move) => (this.isOnOwnPuzzle ? this.ownPuzzles.tutor : this.tutor).attempt(move),
    });
    this.notices = new Notices(root, this.table.noun);
    this.client = new EngineClient(engine, this.notices);
    this.syllabus = new Syllabus(root, this.table.noun);
    this.progress = new LearnProgress(this.syllabus, this.client);
    this.tutor = new Tutor(this.table, {
      engine,
      client: this.client,
      onEarned: () => this.refresh(),
      onSolved: () => this.showSolved(true),
      onError: (error) => this.apologise(error),
    });
    this.ownPuzzles = new OwnPuzzles(this.table, {
      gameName: this.syllabus.trail.game_name,
      client: this.client,
      tutor: this.tutor,
      onOpen: (title, number) => {
        this.showBar(title, number, MENU);
        this.show();
      },
      onSolved: (solved) => this.showSolved(solved),
      onNone: () => this.leaveOwnPuzzles(),
    });
    const own = ["lessons", "puzzles", ...this.syllabus.levels.keys()];
    const legs = findAll(root, "[data-leg]").map(({ dataset }) => dataset.leg ?? MENU);
    this.lists = new Map([
      ...own.map((address) => [address, address] as const),
      ...[MENU, ...legs].map((address) => [address, "menu"] as const),
      ...Object.keys(this.syllabus.firstVisit.games).map((address) => [address, "game"] as const),
      // When no puzzle is waiting for another try.
      [AGAIN, "puzzles"],
    ]);
    mountAccess(this.table, place);
    mountTapAnswers(this.table);
    onAction(root, "hint", () => (this.isOnOwnPuzzle ? this.ownPuzzles : this.tutor).hint());
    onAction(root, "again", () => (this.item ? this.open(this.item) : this.ownPuzzles.again()));
    saves.watch((key) => /^(award|mistakes):/.test(key) && this.refresh());
    // Back can wake this page as it was before a game moved the child up the ladder.
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
    place.watch(() => this.followAddress(true));
    setInterval(() => this.show(), MINUTE);
    document.addEventListener("visibilitychange", () => this.show());
    this.followAddress(false);
  }

  isPlaying(): boolean {
    return this.item !== undefined || this.isOnOwnPuzzle;
  }

  private get isOnOwnPuzzle(): boolean {
    return OwnPuzzles.areAt(this.address);
  }

  private followAddress(moveFocus: boolean): void {
    const { rest: fragment, task } = splitTask(withoutSpeakOption(this.place.fragment()));
    this.task = task;
    leadBackToTask(this.root, task);
    const address = fragment.toLowerCase();
    this.item = this.progress.itemAt(address);
    this.address = this.item?.address ?? address;
    const name = this.isPlaying() ? "table" : this.lists.get(address);
    const turned = this.root.querySelector<HTMLElement>("[data-turn]:focus")?.dataset.turn;
    this.notices.clear();
    if (!name) this.notices.say(noSuchAddressWords(fragment));
    const shown = find(this.root, `[data-view="${name ?? "menu"}"]`);
    this.root.dataset.showing = shown.dataset.view;
    for (const view of findAll(this.root, "[data-view]")) view.hidden = view !== shown;
    if (this.item) this.open(this.item);
    else if (this.isOnOwnPuzzle) this.ownPuzzles.open(address);
    else this.tutor.leave();
    this.show();
    // Whoever is leafing through the trail keeps their place on the arrow.
    const arrow = shown.querySelector<HTMLElement>(`.leg:not([hidden]) [data-turn="${turned}"]`);
    if (moveFocus) (arrow ?? find(shown, "h1")).focus();
    void this.refresh();
  }

  private open(item: Item): void {
    this.showBar(item.title, item.number, item.list);
    this.table.board.lay(item.exercise.rules);
    this.progress.visit(item);
    this.tutor.open(item);
  }

  private showBar(title: string, number: string, list: string): void {
    const bar = find(this.root, "[data-table] .bar");
    find(bar, "h1").textContent = title;
    Object.assign(find(bar, "[data-number]"), { textContent: number, hidden: !number });
    find(bar, "[data-up]").setAttribute("href", `#${list}`);
    this.showSolved(false);
  }

  private leaveOwnPuzzles(): void {
    this.place.replace(null, MENU);
    this.followAddress(true);
    this.notices.say(t("No puzzles from your games are waiting."));
  }

  private showSolved(solved: boolean): void {
    const next = action(this.root, "next");
    find(this.root, "[data-table]").toggleAttribute("data-solved", solved);
    setAvailable(action(this.root, "hint"), !solved);
    next.classList.toggle("primary", solved);
    if (solved && this.table.board.element.querySelector(":focus-visible")) next.focus();
  }

  private show(): void {
    const { root, syllabus, progress, address } = this;
    showProgress(root, syllabus, progress, address);
    action(root, "next").setAttribute("href", this.nextAddress());
  }

  /** In a task, Next goes no further than the end of the lesson or the set. */
  private nextAddress(): string {
    const { task, item } = this;
    const next = this.isOnOwnPuzzle ? this.ownPuzzles.next : this.progress.after(this.address);
    if (task === undefined) return `#${next}`;
    const isWithin = item?.stop && this.syllabus.at(next)?.stop === item.stop;
    if (isWithin) return withTask(`#${next}`, task);
    return find<HTMLAnchorElement>(this.root, "[data-to-task]").href;
  }

  async refresh(): Promise<void> {
    await this.progress.refresh(this.address);
    this.show();
    if (!this.isPlaying()) await this.ownPuzzles.refresh();
  }

  private apologise(error: unknown): void {
    this.notices.say(t("Something went wrong. Your steps are saved: please reload the page."));
    reportError(error);
  }
}

function noSuchAddressWords(fragment: string): string {
  return t("This link asks for “%(text)s”, but there is no such step or puzzle here.", {
    text: fragment.slice(0, LONGEST_QUOTE),
  });
}
