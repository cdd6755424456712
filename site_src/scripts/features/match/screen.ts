/** A game's whole screen. It decides what is showing: the ladder, or which match. */

import { Pointers } from "../../board/pointers";
import { Desk } from "../../engine/client";
import type { MatchView, Progress, Setup } from "../../messages";
import type { Engine } from "../../runtime/engine";
import { saves } from "../../storage/player-storage";
import { helperPreference, Preference } from "../../storage/preferences";
import { Cast, FRIEND } from "../../table/cast";
import { Table } from "../../table/table";
import { action, find, onAction, setAvailable } from "../../ui/dom";
import { type Link, LONGEST_LINK, linkAllows, readLink, setupOf, writeLink } from "../../ui/link";
import { Notices } from "../../ui/notices";
import type { Place } from "../../ui/place";
import { t } from "../../words/translate";
import { MatchController } from "./controller";
import { Surroundings } from "./display-options";
import type { Extras } from "./extras";
import type { ExtrasModule } from "./fetch-extras";
import { Ladder } from "./ladder";
import type { Choice } from "./new-game";
import { readPageData } from "./page-data";
import type { Parts } from "./parts";
import { type Plan, Sketches } from "./view-cache";

export interface GameOptions {
  engine: Engine;
  place: Place;
  fetchExtras(root: HTMLElement): Promise<ExtrasModule>;
}

export function mountGame(root: HTMLElement, options: GameOptions): { isPlaying(): boolean } {
  const screen = new GameScreen(root, options);
  const afterPaint = () => {
    // game.css waits for this before it names its font.
    root.ownerDocument.documentElement.setAttribute("data-painted", "");
    void screen.loadExtras();
  };
  requestAnimationFrame(() => setTimeout(afterPaint));
  return screen;
}

class GameScreen {
  private readonly place: Place;
  private readonly parts: Parts;
  private readonly match: MatchController;
  private readonly fetchExtras: GameOptions["fetchExtras"];
  private readonly surroundings: Surroundings;
  private readonly ladder: Ladder | undefined;
  private readonly rulesPreference: Preference<string>;
  private extras: Promise<Extras | undefined> | undefined;
  private link: Link = readLink("");
  /** The last answers to New game, which a game picked on the ladder goes by. */
  private choice: Choice = { opponent: "", side: "1", rules: "" };
  /** The match that the player agreed to throw away, once the next one starts. */
  private discarding: string | null = null;

  constructor(root: HTMLElement, { engine, place, fetchExtras }: GameOptions) {
    const pageData = readPageData(root);
    const address = `${place.address}#${place.fragment()}`.replace(/#$/, "");
    const table = new Table(root, {
      engine,
      address,
      onMove: (move) => this.match.move(move),
      onHint: (signs) => pointers.show(signs),
      // A mill whose victim is still to be chosen can always be taken back.
      onStage: ({ scene }) =>
        setAvailable(action(root, "undo"), Boolean(scene || this.match.view?.can_undo)),
    });
    const pointers: Pointers = new Pointers(table.board);
    const notices = new Notices(root, table.noun);
    const desk: Parts["desk"] = new Desk(engine, () => notices.sayCannotSave());
    const cast = new Cast(root, table.noun);
    this.place = place;
    this.fetchExtras = fetchExtras;
    this.parts = {
      root,
      pageData,
      table,
      pointers,
      notices,
      desk,
      cast,
      sketches: new Sketches(pageData.page),
    };
    this.surroundings = new Surroundings(this.parts, place.embedded);
    this.rulesPreference = new Preference(`rules:${pageData.page}`, pageData.ruleSets);
    this.match = new MatchController(this.parts, {
      onView: (view) => this.track(view),
      onEnd: ({ origin, opponent, ending, side }) => {
        if (origin === "ladder" && ending?.winner === side) this.ladder?.celebrateIfTop(opponent);
      },
      onNothing: (plan) => this.recover(plan),
      onGone: () => this.open(null),
    });
    if (root.querySelector("[data-ladder]")) {
      this.ladder = new Ladder(root, cast, (opponent, climbing) =>
        this.start({ ...this.choice, opponent, climbing }),
      );
      saves.watch(() => this.ladder?.showing && this.refreshProgress());
    }
    this.mountButtons();
    place.watch(() => this.followAddress());
    this.followAddress();
  }

  isPlaying(): boolean {
    return !this.ladder?.showing && this.parts.table.state !== "over";
  }

  /** Gives undefined if they did not arrive, and then the next call tries again. */
  loadExtras(): Promise<Extras | undefined> {
    this.extras ??= this.fetchExtras(this.parts.root).then(
      (module) => this.mountExtras(module),
      () => {
        this.extras = undefined;
        return undefined;
      },
    );
    return this.extras;
  }

  private mountExtras({ mountExtras }: ExtrasModule): Extras {
    this.surroundings.leadLinksOutOfFrame();
    return mountExtras({
      parts: this.parts,
      place: this.place,
      match: this.match,
      choose: (choice) => this.choose(choice),
      start: (choices) => this.start(choices),
      resume: (match) => {
        this.dropLink();
        this.launch({ op: "open", match, setup: null });
      },
      refreshProgress: () => this.refreshProgress(),
    });
  }

  /** A button that is on the screen from the start, and whose work is among the extras. */
  private onExtraAction(name: string, act: (extras: Extras) => void): void {
    const { root, notices } = this.parts;
    onAction(root, name, async () => {
      const extras = await this.loadExtras();
      if (extras) act(extras);
      else notices.say(t("Part of this page did not arrive. Tap the button again."));
    });
  }

  private choose(choice: Choice): void {
    this.choice = choice;
    this.rulesPreference.value = choice.rules;
    this.discarding = this.match.unfinished ?? this.discarding;
    if (choice.opponent !== "ladder") this.start(choice);
    else void this.showLadder();
  }

  private mountButtons(): void {
    const { root, table } = this.parts;
    this.onExtraAction("new", (extras) => extras.askNewGame(this.choice, this.match.underWay));
    this.onExtraAction("more", (extras) => extras.openMore());
    onAction(root, "hint", () => this.match.hint());
    onAction(root, "undo", () => this.match.undo());
    onAction(root, "next-seed", () => table.nextSeed());
    onAction(root, "two-players", () =>
      this.start({ ...this.choice, opponent: FRIEND, side: "1" }),
    );
    onAction(root, "again", () => this.rematch(this.match.view?.opponent));
    onAction(root, "next-opponent", () => this.rematch(this.match.view?.ending?.next_opponent));
  }

  private followAddress(): void {
    this.parts.notices.clear();
    const tooLong = this.place.fragment().length > LONGEST_LINK;
    if (tooLong)
      this.parts.notices.say(t("This link is too long. A link can have 32,000 letters."));
    const fragment = tooLong ? "" : this.place.fragment();
    this.link = readLink(fragment);
    this.surroundings.followLink(this.link, fragment);
    this.parts.table.setHelper(
      helperPreference.read(this.link.display.helper) ?? helperPreference.value,
    );
    this.discarding = null;
    this.open(this.place.match());
  }

  /** Opens what the link asks for: its pending game, its unfinished one, or a new one. */
  private open(reloaded: string | null): void {
    const { sketches } = this.parts;
    const { game } = this.link;
    const link = writeLink(game);
    const staged = Boolean(game.position || game.moves);
    const usual = staged ? FRIEND : this.ladder ? "" : "relaxed";
    // A link that names its opponent means the same game on every device.
    const rules = game.opponent || staged ? "" : this.rulesPreference.value;
    const setup = setupOf({ opponent: usual, rules, ...game });
    this.choice = { opponent: setup.opponent, side: setup.side, rules: setup.rules };

    const pending = sketches.pending(link);
    // A link to a position means that position, each time that it is opened.
    const match = reloaded ?? (staged ? null : sketches.unfinished(link)?.id) ?? null;
    if (pending) this.launch(pending);
    else if (match || setup.opponent)
      this.launch({ op: "open", match, setup: setup.opponent ? setup : null });
    else void this.showLadder().then((progress) => this.resumeUnknown(progress));
  }

  /** A game restored from a file has no sketch, so only the engine knows that it is unfinished. */
  private resumeUnknown({ unfinished }: Progress): void {
    const plainAddress = writeLink(this.link.game) === "";
    if (unfinished.length > 0 && plainAddress && this.ladder?.untouched) {
      this.launch({ op: "open", match: null, setup: null });
    }
  }

  private start(choices: Partial<Setup>): void {
    const setup = setupOf(choices);
    if (!linkAllows(this.link, setup)) this.dropLink();
    this.place.remember(null);
    this.launch({ op: "start", match: this.discarding, setup });
    this.discarding = null;
  }

  private rematch(opponent: string | null | undefined): void {
    const { view } = this.match;
    if (!view || !opponent) return;
    const { position = "", moves = "" } =
      opponent === view.opponent ? readLink(view.link).game : {};
    const [side, climbing] = [String(view.side), view.origin === "ladder"];
    this.start({ opponent, rules: view.rules, side, position, moves, climbing });
  }

  private launch(plan: Pick<Plan, "op" | "match" | "setup">): void {
    this.show("table");
    this.match.launch({ link: writeLink(this.link.game), firstMove: null, ...plan });
  }

  /** A bad link falls back to the plain page, and the plain page to the ladder or a new game. */
  private recover(plan: Plan): void {
    if (plan.link || !this.ladder) {
      this.link = { ...this.link, game: {} };
      this.open(null);
    } else {
      void this.showLadder();
    }
  }

  private dropLink(): void {
    this.link = { ...this.link, game: {} };
    this.place.remember(null, writeLink(this.link.display));
  }

  private showLadder(): Promise<Progress> {
    this.match.leave();
    this.place.remember(null);
    this.show("ladder");
    this.match.presenter.showRules(this.choice.rules);
    this.ladder?.update(this.parts.sketches.progress);
    return this.refreshProgress();
  }

  private show(what: "table" | "ladder"): void {
    const { root } = this.parts;
    const hadFocus = root.contains(document.activeElement) && document.hasFocus();
    find(root, "[data-table]").hidden = what !== "table";
    if (this.ladder) this.ladder.showing = what === "ladder";
    // A keyboard player's focus must not stay on a button that is about to be hidden.
    const stop = what === "table" ? '[data-point][tabindex="0"]' : '[data-action="climb"]';
    if (hadFocus) find(root, stop).focus({ preventScroll: true });
  }

  private async refreshProgress(): Promise<Progress> {
    const { desk, pageData, notices, sketches } = this.parts;
    const reply = await desk.ask({ op: "progress", page: pageData.page });
    const { progress = sketches.progress } = reply;
    notices.tell(reply.notices);
    sketches.progress = progress;
    this.ladder?.update(progress);
    return progress;
  }

  private track(view: MatchView): void {
    this.place.remember(view.id);
    const opponent = view.opponent.replace(/^ladder-.*/, "ladder");
    this.choice = { opponent, side: String(view.side), rules: view.rules };
    this.surroundings.followMatch(view);
    void this.loadExtras(); // The engine has arrived, so a failed download is worth another try.
  }
}
