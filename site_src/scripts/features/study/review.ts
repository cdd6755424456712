/** Stepping through a finished game, one turn at a time. */

import type { Scene } from "../../messages";
import { action, find, onAction, setAvailable } from "../../ui/dom";
import type { MatchController } from "../match/controller";
import type { Parts } from "../match/parts";

export function mountReview({ root, desk, table }: Parts, match: MatchController): void {
  let scenes: Scene[] = [];
  let at = 0;

  function go(to: number): void {
    const scene = scenes[to];
    if (!scene) return;
    const forward = to === at + 1;
    at = to;
    setAvailable(action(root, "first"), at > 0);
    setAvailable(action(root, "back"), at > 0);
    setAvailable(action(root, "forward"), at < scenes.length - 1);
    match.tasks.interrupt(async (signal) => {
      if (forward) await table.play(scene, signal);
      else table.draw(scene);
      match.presenter.showMoment(scene, to, scenes.length - 1);
    });
  }

  onAction(root, "review", () =>
    match.tasks.interrupt(async (signal) => {
      // An Undo tapped just before may have taken the ending away.
      if (!match.view?.ending) return match.showAgain(signal);
      scenes = (await desk.ask({ op: "review", match: match.view.id }, signal)).scenes ?? [];
      find(root, "[data-recap-actions]").hidden = true;
      find(root, "[data-review-actions]").hidden = false;
      // The winner's star belongs to the result, not to each move.
      find(root, "[data-table]").dataset.over = "";
      table.setState("over");
      action(root, "forward").focus();
      go(0);
    }),
  );
  onAction(root, "first", () => go(0));
  onAction(root, "back", () => go(at - 1));
  onAction(root, "forward", () => go(at + 1));
  onAction(root, "done", () =>
    match.tasks.interrupt(async (signal) => {
      await match.showAgain(signal);
      action(root, "review").focus();
    }),
  );
}
