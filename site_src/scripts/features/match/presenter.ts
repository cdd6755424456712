/** Shows a match on the table: the players, the board, the words and the tools. */

import { sound } from "../../board/sounds";
import type { Ending, MatchView, Scene, Side, Stage, Taps } from "../../messages";
import { FRIEND } from "../../table/cast";
import type { TableHost } from "../../table/host";
import { action, find, findAll, setAvailable } from "../../ui/dom";
import { Signal } from "../../ui/signal";
import { reasonWords, resultWords } from "../../words/endings";
import { type Seating, sentences } from "../../words/names";
import { promptWords } from "../../words/prompts";
import { t, tn } from "../../words/translate";
import { haulWords, turnWords, watchWords } from "../../words/turns";
import { openingScene, type PageData } from "./page-data";
import type { BoardPreview } from "./preview";
import { showRemark } from "./remarks";

export class Presenter {
  /** The rule set that the screen is showing. */
  rules = "";
  /** Who is at the table. */
  seats: { opponent: string; side: Side } = { opponent: FRIEND, side: 1 };
  seating: Seating;
  /** The view on the table, once its last turn has been acted out. */
  settled: MatchView | undefined;
  readonly settling = new Signal();
  readonly naming = new Signal<string>();

  private pictures: string[] | null | undefined;
  /** The scene after each first move, for those rule sets that the page itself does not carry. */
  private firstMoves: Record<string, Record<string, Scene>> = {};
  /** Shows a first move that was made before its scene arrived. */
  private catchUp: (() => void) | undefined;
  /** Good news of the child's own turn, which the computer's reply must not wipe away. */
  private praise = "";

  constructor(
    private readonly host: TableHost,
    private readonly pageData: PageData,
  ) {
    this.seating = host.cast.seating(FRIEND, 1);
  }

  /** Draws what the engine is going to open, and takes a first move if one can be made. */
  async preview(
    preview: BoardPreview,
    firstMove: string | null,
    signal: AbortSignal,
    justMoved: boolean,
  ): Promise<void> {
    const { table } = this.host;
    const { opening, otherTaps, hintsEach } = this.pageData;
    const { opponent, side, shows } = preview;
    const seen = typeof shows === "string" ? undefined : shows;
    const rules = this.known(preview.rules);
    const scene = openingScene(this.pageData, rules);
    const taps = otherTaps[rules] ?? opening.taps;
    const after = otherTaps[rules] ? this.firstMoves[rules] : opening.after;
    const moved = firstMove && shows === "opening" ? after?.[firstMove] : undefined;
    const again = () => signal.aborted || this.preview(preview, firstMove, signal, false);
    this.catchUp = firstMove && !after ? again : undefined;

    this.showRules(rules);
    this.pictures = preview.pictures;
    this.seat(opponent, side, Boolean(seen?.practice));
    this.showTools({
      can_undo: Boolean(firstMove),
      can_hint: false,
      hints_left: seen?.hints_left ?? hintsEach,
      draw_in: null,
    });
    this.settle(undefined);
    showRemark(this.host, opponent, shows === "opening" && !firstMove ? "greeting" : null);
    const unknown = { ...scene, position: "", cells: {} };
    if (moved && justMoved) await this.act(moved, signal);
    else table.draw(moved ?? seen?.scene ?? (shows === "opening" ? scene : unknown));
    if (!firstMove && shows === "opening" && taps && side === 1) {
      this.offer(taps, scene, "");
    } else {
      const news = moved && sentences(table.verdict, turnWords(moved.events, this.seating));
      table.status.say(news ?? "", t("One moment. The game is getting ready."));
    }
  }

  /** After a child's name or picture has arrived, or changed. */
  reseat(): void {
    const { cast, table } = this.host;
    if (table.seating !== this.seating) return; // the table is lent
    this.seating = cast.seating(this.seats.opponent, this.seats.side, this.pictures);
    table.setSeating(this.seating);
  }

  learnFirstMoves(firstMoves: Presenter["firstMoves"]): void {
    this.firstMoves = firstMoves;
    this.catchUp?.();
  }

  /** Lays the rule set's board, and names it unless it is the default. */
  showRules(asked: string): void {
    const { root, table } = this.host;
    const rules = this.known(asked);
    table.board.lay(rules);
    for (const name of findAll(root, "[data-variant-name]"))
      name.hidden = name.dataset.variantName !== rules;
    const hasOwnName = root.querySelector("[data-own-name]:not([hidden])") !== null;
    for (const title of findAll(root, ".bar h1 > span")) title.hidden = hasOwnName;
    this.rules = rules;
    this.naming.send(rules);
  }

  /** `isNewTurn` acts the last turn out first. */
  async present(view: MatchView, signal: AbortSignal, isNewTurn: boolean): Promise<void> {
    const { table } = this.host;
    this.catchUp = undefined;
    this.showRules(view.rules);
    this.pictures = view.pictures;
    this.seat(view.opponent, view.side, view.practice);
    this.showTools(view);
    if (isNewTurn) {
      await this.act(view.scene, signal, this.praise);
    } else {
      this.praise = "";
      table.draw(view.scene);
    }
    const turn = turnWords(view.scene.events, this.seating);
    const news = sentences(this.praise, table.verdict, turn);
    const haul = haulWords(view.scene.events, view.side, this.seating);
    this.praise = view.computer_to_move ? sentences(table.verdict, haul) : "";
    table.verdict = undefined;
    if (signal.aborted) return;

    this.settle(view);
    if (view.ending) {
      if (isNewTurn && view.ending.won) sound("win");
      this.sayEnding(view, view.ending);
      table.setState("over");
    } else if (view.taps) {
      this.offer(view.taps, view.scene, news);
      if (view.friend_to_move) this.awaitFriend(news);
      table.setState("ready");
    } else {
      const who = this.seating.people[view.scene.turn].subject ?? "";
      table.status.say(news, t("%(who)s is thinking…", { who }));
      table.setState("busy");
    }
    showRemark(this.host, view.opponent, view.remark);
  }

  showTools(view: Pick<MatchView, "can_undo" | "can_hint" | "hints_left" | "draw_in">): void {
    const { root } = this.host;
    setAvailable(action(root, "undo"), view.can_undo);
    setAvailable(action(root, "hint"), view.can_hint);
    find(root, "[data-hints-left]").textContent = String(view.hints_left);
    Object.assign(find(root, "[data-count-down]"), {
      hidden: view.draw_in === null,
      textContent: tn(
        "A draw in %(n)s move, unless there is a mill.",
        "A draw in %(n)s moves, unless there is a mill.",
        view.draw_in ?? 0,
      ),
    });
  }

  private settle(view: MatchView | undefined): void {
    this.settled = view;
    this.settling.send();
  }

  /** A link may ask for anything. Until the engine has judged it, the default stands in. */
  private known(asked: string | undefined): string {
    const { ruleSets, gameName } = this.pageData;
    return ruleSets.find((rules) => rules === asked) ?? gameName;
  }

  private act(scene: Scene, signal: AbortSignal, news = ""): Promise<void> {
    const { table } = this.host;
    const relays = scene.events.some(({ kind }) => kind === "relayed");
    table.status.say(
      news,
      relays ? t("Land on seeds? Pick them up and go on!") : watchWords(table.noun),
    );
    return table.play(scene, signal);
  }

  /** Nothing stops a move for the friend, who may be at hand after all. But none is asked for. */
  private awaitFriend(news: string): void {
    const { table } = this.host;
    table.board.mark("mark", []);
    table.status.say(news, t("Now send your move to your friend."));
  }

  private sayEnding(view: MatchView, ending: Ending): void {
    const name = ending.next_opponent && this.host.cast.name(ending.next_opponent);
    const starWords = name
      ? t("You won a star. %(name)s is ready!", { name })
      : t("You won a star!");
    const star = ending.star && starWords;
    const reason = reasonWords(ending, view.scene.scores, this.seating, view.scene.events);
    this.host.table.status.say(resultWords(ending, this.seating), sentences(reason, star));
  }

  private seat(opponent: string, side: Side, practice: boolean): void {
    const { root, cast, table } = this.host;
    this.seats = { opponent, side };
    this.seating = cast.seating(opponent, side, this.pictures);
    table.setSeating(this.seating);
    find(root, "[data-practice]").hidden = !practice;
  }

  private offer(taps: Taps, scene: Scene, news: string): void {
    const { table } = this.host;
    const who = this.seating.people[scene.turn].subject;
    const turn = who ? t("%(who)s, your turn.", { who }) : !taps.drags && t("Your turn.");
    const task = ({ prompt }: Stage) =>
      taps.drags && prompt === "sow"
        ? t("Sow, or stop and count.")
        : promptWords(prompt, table.noun);
    table.offer(taps, news, (stage) => sentences(stage === taps.stages[""] && turn, task(stage)));
  }
}
