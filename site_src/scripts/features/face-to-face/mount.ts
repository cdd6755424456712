/** Two friends with the screen flat between them: the offer, and a table that faces the mover. */

import type { Choices, Scene } from "../../messages";
import { FRIEND } from "../../table/cast";
import type { TableHost } from "../../table/host";
import { closeDialogs } from "../../ui/dialog";
import { find } from "../../ui/dom";
import { type Places, SetUp } from "./set-up";

/** The table's own button seats the game that is on it. Any other has `start` begin a new one. */
export function mountFaceToFace(host: TableHost, start: (choices: Choices) => void): void {
  const { root, table, tasks, client } = host;
  const frame = find(root, "[data-table]");
  const offer = find(root, "[data-face-offer]");
  const setUp = new SetUp(root);
  find(frame, '[data-seat="far"]').after(offer);

  const seat = (places: Places) =>
    tasks.interrupt(async (signal) => {
      const view = host.view && (await client.ask("seat", { match: host.view.ref, ...places }));
      if (view) await host.show(view, signal);
    });

  root.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('[data-action="face-to-face"]');
    if (!button) return;
    closeDialogs(root);
    const { view } = host;
    if (button === offer && view) return setUp.openFor(view, seat);
    const { rules = host.rules, side } = button.dataset;
    setUp.openForNewGame(view, side === "2" ? "far" : "near", (places) =>
      start({ opponent: FRIEND, rules, practice: false, ...places }),
    );
  });

  const showOffer = () => {
    offer.hidden = !host.view?.can_face || table.stepped;
    frame.toggleAttribute("data-offers-facing", !offer.hidden);
  };
  host.viewChanged.watch(showOffer);
  showOffer();

  const face = (shown: Scene | undefined) => {
    const { seating, stepped } = table;
    // A warning shows the board as it would be, but it speaks to whoever is still to move.
    const turn = (host.view?.scene ?? shown)?.turn;
    if (!seating?.isFaceToFace || stepped) delete frame.dataset.facing;
    else frame.dataset.facing = turn === seating.near ? "near" : "far";
  };
  table.painted.watch(face);
  // A turn is seated before it is acted out, and the table turns only once it has been.
  table.seated.watch(({ isFaceToFace }) => {
    if (!isFaceToFace || !frame.dataset.facing) face(table.scene);
  });
}
