/** Every way into Study and out of it: a match, a file, a set-up board, a link and a kept study. */

import type { Card, Line, MatchView, StudyData, TreeData } from "../../messages";
import type { Annotated } from "../../table/annotated";
import { FRIEND } from "../../table/cast";
import type { TableHost } from "../../table/host";
import type { PlayOn } from "../../table/play-on";
import { action, find } from "../../ui/dom";
import { type Options, readLink, writeLink } from "../../ui/link";
import type { Seating } from "../../words/names";
import { mountStudyMenu } from "./menu";
import { end, gameOf, lineTo } from "./navigation";
import { type Bookmark, type Finding, type OpenStudy, StudyScreen } from "./screen";
import { seatingOf, withShortNames } from "./seating";
import { newCard, StudyStore } from "./store";
import { mountStudyList } from "./study-list";

export interface StudyUses {
  playOn: PlayOn;
  /** Opens Look back on the match that is on the table. */
  lookBack(): void;
  /** Opens it on this match, where that needs no copy of the match. */
  wayToLookBack(matchId: string): (() => void) | undefined;
  share(link: Options, game: Annotated, seating: Seating): Promise<void>;
  /** Has the table ask the cast again for who is at it. */
  reseat(): void;
}

interface MatchOpening {
  match?: MatchView;
  /** How many moves in. */
  ply?: number;
  opener?: HTMLElement;
}

export class Studies {
  private readonly store: StudyStore;
  private readonly screen: StudyScreen;
  /** A match is about to be played on from this study, and this line of it. */
  private forking: { id: string; line: Line } | undefined;

  constructor(
    private readonly host: TableHost,
    private readonly uses: StudyUses,
  ) {
    this.store = new StudyStore(host.gameName);
    this.screen = new StudyScreen(host, this.store);
    mountStudyMenu(host, this.screen, {
      playOn: (line, { card }) =>
        this.screen.mode.tasks.append(async () => {
          // A practice copy has hints of its own, and an opponent whose answers are advice.
          if (await this.screen.mayUseEngine(line)) this.playOn(line, card);
        }),
      lookBack: (study) => this.screen.mode.tasks.append(() => this.lookBack(study)),
      share: (study) => this.screen.mode.tasks.append(() => this.share(study)),
    });
    this.mountForks();
    mountStudyList(host, this.store, (card) => this.screen.open(() => this.ofCard(card)));
    host.place.watch(() => this.followAddress());
    this.followAddress();
  }

  /** A match, or else the one on the table, or else the opening. With no `ply`, at its end. */
  openMatch({ match, ply, opener }: MatchOpening = {}): void {
    this.screen.open(() => {
      const { view, rules } = this.host;
      const studied = match ?? view;
      return studied ? this.ofMatch(studied, ply) : this.ofLine({ rules, start: null, moves: [] });
    }, opener);
  }

  openLine(line: Line): void {
    this.screen.open(() => this.ofLine(line));
  }

  openFile(game: Annotated): void {
    this.screen.open(() => this.ofFile(game));
  }

  playOnFile(game: Annotated & Line): void {
    this.playOn(game, keep(this.store, game, { played: game.moves.length }));
  }

  /** If the engine may not speak of it, the study opens instead and says so. */
  async lookBackAtFile(game: Annotated & Line): Promise<void> {
    const card = keep(this.store, game, { played: game.moves.length });
    const { rules, start, moves } = game;
    if (await this.screen.analysis.isBarred({ rules, start, moves })) {
      this.screen.open(() => this.ofCard(card, true));
    } else {
      this.forkToLookBack(game, card);
    }
  }

  /** Leaves a file for its own game's page, where this fragment finds it. */
  sendFile(game: Annotated & Line, gameName: string, link: Options): void {
    const played = game.moves.length;
    keep(new StudyStore(gameName), game, {
      played,
      link: writeLink(readLink(writeLink(link)).game),
    });
  }

  /** A match with the names, comments and variations of its study, if it has one. */
  async annotated(match: MatchView): Promise<Annotated | undefined> {
    const card = this.store.cardOfMatch(match.ref.id);
    const earlier = (card && this.store.study(card)) ?? null;
    const request = { match: match.ref, ply: null, earlier, is_own: true };
    const view = await this.host.client.ask("study_match", request);
    // Whoever the file named did not play on against the computer.
    const heading = match.opponent === FRIEND ? card?.heading : undefined;
    return view && { ...view.study, heading };
  }

  private async ofMatch(match: MatchView, ply: number | undefined): Promise<Finding> {
    const { ref, opponent, side, pictures } = match;
    const known = this.store.cardOfMatch(ref.id);
    const card = known ?? newCard({ source: { id: ref.id, opponent, side, pictures }, near: side });
    const view = await this.host.client.ask("study_match", {
      match: ref,
      ply: ply ?? null,
      earlier: this.store.study(card) ?? null,
      is_own: card.source?.id === ref.id,
      heading: card.heading,
    });
    return view && { card, view };
  }

  private async ofLine(line: Line): Promise<Finding> {
    const view = await this.host.client.ask("study_line", { line });
    return view && { card: newCard({}), view };
  }

  private async ofFile({ tree, heading }: Annotated): Promise<Finding> {
    const view = await this.host.client.ask("open_study", { study: whole(tree), node: 0 });
    return view && { card: newCard({ heading }), view };
  }

  private async ofCard(card: Card, hasComputer = false): Promise<Finding> {
    const study = (this.store.study(card) ?? null) as StudyData; // the engine says so, if it is not
    const view = await this.host.client.ask("open_study", { study, node: card.node });
    return view && { card, view, hasComputer };
  }

  private followAddress(): void {
    const { host, screen, store } = this;
    const { game, display } = readLink(host.place.fragment());
    const { view, ...otherDisplay } = display;
    if (view !== "study") {
      this.resume(screen.memory.recall());
      return;
    }
    // The option is used up, so that Done is not undone by a reload.
    host.follow(writeLink({ ...otherDisplay, ...game }));
    const sent = store.cards.find(({ link }) => link === writeLink(game));
    if (sent) screen.open(async () => atEnd(await this.ofCard(sent)));
    else this.openMatch();
  }

  private resume(bookmark: Bookmark | undefined): void {
    const card = bookmark && this.store.card(bookmark.id);
    if (!card) return;
    const { node, near, hasComputer } = bookmark;
    this.screen.open(() => this.ofCard({ ...card, node, near }, hasComputer));
  }

  private playOn(line: Line, { id }: Card): void {
    this.uses.playOn(line, () => {
      this.forking = { id, line };
    });
  }

  private async lookBack({ card, view }: OpenStudy): Promise<void> {
    const game = gameOf(view);
    if (!(await this.screen.mayUseEngine(game))) return;
    const lookAtSource = card.source && this.uses.wayToLookBack(card.source.id);
    if (lookAtSource) {
      this.screen.mode.close();
      lookAtSource();
    } else {
      this.forkToLookBack(game, card);
    }
  }

  private forkToLookBack(game: Line, { id }: Card): void {
    this.forking = { id, line: game };
    this.host.fork(game, FRIEND);
    this.uses.lookBack();
  }

  private async share({ card, view }: OpenStudy): Promise<void> {
    const line = lineTo(end(view.node, view), view);
    const link = await this.host.client.ask("study_link", { line });
    const game = { ...view.study, heading: card.heading };
    if (link) await this.uses.share(link, game, seatingOf(card, this.host));
  }

  /** A match that is played on from a study keeps its names, and has a way back to it. */
  private mountForks(): void {
    const { host, store } = this;
    const wayBack = action(host.root, "study-again");
    const origin = () => store.cards.find(({ forks }) => forks.includes(host.view?.ref.id ?? ""));
    const showWayBack = () => {
      wayBack.hidden = !origin();
    };
    find(host.root, "[data-practice]").before(wayBack);
    wayBack.addEventListener("click", () => this.openMatch({ opener: wayBack }));
    host.viewChanged.watch((view) => {
      if (view) this.noteFork(view);
      showWayBack();
    });
    showWayBack();

    host.cast.addNamer((seating, pictures) => {
      const isFriends = seating.people[seating.near].subject !== null && !pictures;
      const card = isFriends ? origin() : undefined;
      if (!card?.heading) return seating;
      return withShortNames({ ...seatingOf(card, host), near: seating.near });
    });
    this.uses.reseat();
  }

  /** Another press may have overtaken the one that plays on. */
  private noteFork(match: MatchView): void {
    const { forking, store } = this;
    const nameOf = ({ rules, start, moves }: Line) => [rules, start, moves].join();
    const card = forking && nameOf(forking.line) === nameOf(match) && store.card(forking.id);
    if (card) store.change(card.id, { forks: [...card.forks, match.ref.id] });
    this.forking = undefined;
  }
}

function whole(tree: TreeData): StudyData {
  return { tree, played: null };
}

function keep(store: StudyStore, { tree, heading }: Annotated, facts: Partial<Card>): Card {
  const card = newCard({ heading, ...facts });
  store.put(card, whole(tree));
  return card;
}

function atEnd(found: Finding): Finding {
  if (found) found.view.node = found.view.game_nodes.at(-1) ?? 0;
  return found;
}
