/** The lessons, puzzle sets and games on the link maker's shelves. */

import { findAll } from "../../ui/dom";

export interface Thing {
  award: string;
  title: string;
  kind: string;
  shelf: string;
  game: string;
  gameTitle: string;
  /** From the site's root. Only a lesson or a set has a link of its own. */
  address: string | undefined;
  button: HTMLElement;
}

export function thingsIn(root: HTMLElement): Thing[] {
  return findAll(root, "[data-only-for]").flatMap((shelves) =>
    findAll(shelves, "[data-thing]").map((button) => ({
      award: button.dataset.thing ?? "",
      title: button.textContent ?? "",
      kind: button.dataset.kind ?? "",
      shelf: button.parentElement?.dataset.shelf ?? "",
      game: shelves.dataset.onlyFor ?? "",
      gameTitle: shelves.dataset.title ?? "",
      address: button.dataset.address,
      button,
    })),
  );
}
