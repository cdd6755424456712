/** A study's positions, fetched a few steps ahead so that a step waits for no engine. */

import type { EngineClient } from "../../engine/client";
import type { StudiedPosition, StudyView } from "../../messages";
import { back, end, lineTo, next } from "./navigation";

const MOST_KEPT = 60;

export class Positions {
  /** By node, the least lately used first. */
  private readonly kept = new Map<number, Promise<StudiedPosition | undefined>>();

  constructor(private readonly client: EngineClient) {}

  at(node: number, view: StudyView): Promise<StudiedPosition | undefined> {
    const { kept, client } = this;
    const position = kept.get(node) ?? client.ask("study_position", { line: lineTo(node, view) });
    kept.delete(node);
    kept.set(node, position);
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
    return position;
  }

  /** Wherever one or two keys can lead. */
  fetchAround(view: StudyView): void {
    const [after, before] = [next(view.node, view), back(view.node, view)];
    const near = [after, before, next(after, view), back(before, view), 0, end(after, view)];
    for (const node of near) this.at(node, view).catch(reportError);
  }

  /** The nodes may have other numbers now. */
  forget(): void {
    this.kept.clear();
  }
}
