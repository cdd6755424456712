/** A finished game: who won, what each side took, the recap, and the way on. */

import { makePiece } from "../../board/mill-board";
import type { Ending, MatchView, Side } from "../../messages";
import { find, findAll, make } from "../../ui/dom";
import { other } from "../../words/names";
import { pictureOf } from "./pictures";
import { showRecap } from "./recap";
import type { GameScreen } from "./screen";

export function mountEnding(screen: GameScreen): void {
  const { root, presenter, gameName, table } = screen;
  const frame = find(root, "[data-table]");
  const [panel, buttons] = [find(root, "[data-recap]"), find(root, "[data-ending-buttons]")];
  const hasPieces = table.noun !== "seed";
  find(frame, ".tools").before(panel, buttons);

  function showPlayer(card: HTMLElement, side: Side, view: MatchView, { winner }: Ending): void {
    const plain = find<HTMLTemplateElement>(root, `[data-plain-face="${side}"]`).content;
    const { name, emblem = plain } = presenter.seating.people[side];
    const score = view.scene.scores[side - 1] ?? 0;
    const taken = () => (hasPieces ? makePiece(gameName, other(side)) : make("i"));
    card.dataset.result = winner === side ? "won" : "tried";
    find(card, "[data-emblem]").replaceChildren(emblem.cloneNode(true));
    find(card, "[data-name]").textContent = name;
    find(card, "[data-score]").textContent = String(score);
    find(card, "[data-pile]").replaceChildren(...Array.from({ length: score }, taken));
  }

  function show(): void {
    const { settled: view, seating } = presenter;
    const ending = view?.ending;
    panel.hidden = buttons.hidden = !ending;
    frame.toggleAttribute("data-over", Boolean(ending));
    table.board.mark("stuck", view ? stuckPieces(view) : []);
    if (!view || !ending) {
      delete frame.dataset.ending;
      return;
    }
    frame.dataset.ending = ending.star ? "star" : ending.won ? "won" : "";
    showPlayer(find(panel, '[data-place="near"]'), seating.near, view, ending);
    showPlayer(find(panel, '[data-place="far"]'), other(seating.near), view, ending);
    showRecap(find(panel, "table"), ending.recap, seating);
    const story = ending.recap.sides.some((side) => "blocks" in side) ? "blocking" : "taking";
    panel.dataset.told = story;
    for (const part of findAll(panel, "[data-story]")) part.hidden = part.dataset.story !== story;
    for (const button of findAll(buttons, "[data-onward]")) {
      button.hidden = button.dataset.onward !== ending.onward;
    }
    const next = ending.next_opponent;
    find(buttons, "[data-next-face]").replaceChildren(next ? pictureOf(screen, next) : "");
  }

  presenter.settling.watch(show);
  show();
}

/** The pieces of a side that lost for want of a move, which no count of what was taken explains. */
function stuckPieces({ ending, scene }: MatchView): string[] {
  if (!ending?.winner || !["blocked", "full_board"].includes(ending.reason)) return [];
  const loser = other(ending.winner);
  return Object.keys(scene.cells).filter((point) => scene.cells[point] === loser);
}
