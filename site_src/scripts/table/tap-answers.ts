/** Answers the taps that make no move, in words and in something that needs no reading. */

import type { Side } from "../messages";
import { find, findAll, make } from "../ui/dom";
import { hearTapsBesideRestingFinger } from "../ui/resting-finger";
import { other } from "../words/names";
import { t } from "../words/translate";
import { NextTap } from "./next-tap";
import type { Table } from "./table";

/** What only a match knows. A lesson has its own arrows, and a tap there cuts any wait short. */
export interface MatchFacts {
  isFirstGame(): boolean;
  isComputersTurn(): boolean;
}

const FLASH_TIME = 900;

/** A ring that fades. Nothing moves, so reduced motion keeps it. */
function flash(element: Element | undefined): void {
  const ring = { outline: "5px solid var(--earth)" };
  element?.animate([ring, { ...ring, offset: 0.6 }, { outline: "5px solid #0000" }], FLASH_TIME);
}

export function mountTapAnswers(table: Table, match?: MatchFacts): void {
  const { root, board, status } = table;
  const frame = find(root, "[data-table]");
  const nextTap = new NextTap(table, () => Boolean(match?.isFirstGame()));
  hearTapsBesideRestingFinger();
  let thought: HTMLElement | undefined;
  table.stateChanged.watch((state) => state !== "busy" && thought?.remove());

  const answer = (event: MouseEvent) => {
    const target = event.target as HTMLElement;
    if (frame.dataset.mode) return;
    const seat = target.closest<HTMLElement>("[data-seat]");
    const isOnBoard = board.element.contains(target);
    if (seat && !target.closest("a, button, label")) answerSeat(seat, target);
    else if (table.state === "over" && (isOnBoard || isGreyedOut(target))) answerEnding();
    // While a turn is acted out, a tap on the board skips ahead, and that is its answer.
    else if (isOnBoard && !table.stage && !table.performing) answerClosedBoard(event);
  };
  // Before the board hears of the tap, which may change whose turn it is.
  frame.addEventListener("click", answer, { capture: true });

  function answerSeat(seat: HTMLElement, target: HTMLElement): void {
    const { seating, scene } = table;
    flash(seat);
    if (!seating || !scene) return;
    if (match?.isComputersTurn() && !table.performing) sayWait(scene.turn);
    if (!board.element.querySelector("[data-mark]")) return;
    const side = seat === seatOf(seating.near) ? seating.near : other(seating.near);
    const who = seating.people[side].subject;
    table.putDown();
    if (target.closest('[data-tray="hand"]'))
      status.say(t("These are waiting to go on the board."));
    else if (side === scene.turn || !who) status.say(t("Make your move on the board."));
    else status.say(t("%(who)s is waiting for your move.", { who }));
    nextTap.insist();
  }

  /** The status line keeps who won. */
  function answerEnding(): void {
    flash(findAll(frame, ".primary").find((main) => main.offsetWidth > 0 && !isGreyedOut(main)));
    if (match) table.telling.send(t("The game is over."));
  }

  function answerClosedBoard(event: MouseEvent): void {
    const { state, scene } = table;
    if (state === "loading") flash(find(frame, ".say"));
    else if (scene && match?.isComputersTurn()) {
      sayWait(scene.turn);
      showThought(scene.turn, event);
    }
  }

  function sayWait(side: Side): void {
    flash(seatOf(side));
    status.say(t("Wait a moment. Your turn is next."));
  }

  /** The face of whoever is thinking, where the child is looking: at their own finger. */
  function showThought(side: Side, { target, detail, clientX, clientY }: MouseEvent): void {
    const box = board.element.getBoundingClientRect();
    const key = (target as Element).getBoundingClientRect();
    const [x, y] = detail ? [clientX, clientY] : [key.x + key.width / 2, key.y];
    const face = find(seatOf(side), "[data-emblem] > *");
    thought?.remove();
    thought = make("div", "thought", face.cloneNode(true));
    thought.setAttribute("aria-hidden", "true");
    thought.style.setProperty("--x", `${x - box.x}px`);
    thought.style.setProperty("--y", `${y - box.y}px`);
    board.element.append(thought);
  }

  function seatOf(side: Side): HTMLElement {
    return find(frame, `[data-seat="${side === table.seating?.near ? "near" : "far"}"]`);
  }
}

function isGreyedOut(element: Element): boolean {
  return element.closest('[aria-disabled="true"]') !== null;
}
