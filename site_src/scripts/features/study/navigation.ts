/** Finds the way in the engine's view of a study. */

import type { Line, StudyView } from "../../messages";

/** Gives the node to go to from this one. */
export type Way = (node: number, view: StudyView) => number;

export const back: Way = (node, { study }) => Math.max(study.tree.nodes[node]?.parent ?? 0, 0);
export const next: Way = (node, { nodes }) => nodes[node]?.next ?? node;
export const start: Way = () => 0;
export const home: Way = (node, { nodes }) => nodes[node]?.home ?? 0;

export const end: Way = (node, view) => {
  let last = node;
  while (next(last, view) !== last) last = next(last, view);
  return last;
};

/** Among the moves that were made from the same position. */
export function sideways(by: number): Way {
  return (node, { study: { tree } }) => {
    const parent = tree.nodes[node]?.parent;
    const choices = tree.nodes.flatMap((each, at) => (each.parent === parent ? at : []));
    return choices[choices.indexOf(node) + by] ?? node;
  };
}

export function lineTo(node: number, { study: { tree } }: StudyView): Line {
  const moves = [];
  for (let at = tree.nodes[node]; at?.move; at = tree.nodes[at.parent]) moves.push(at.move);
  return { rules: tree.rules, start: tree.start, moves: moves.reverse() };
}

export function gameOf(view: StudyView): Line {
  return lineTo(view.game_nodes.at(-1) ?? 0, view);
}

export function commentAt(node: number, { study }: StudyView): string {
  return study.tree.nodes[node]?.comment ?? "";
}
