/** Asks each child for a picture, and who starts. */

import type { MatchView, Side } from "../../messages";
import { Children } from "../../table/children";
import { mountDialog } from "../../ui/dialog";
import { action, find, make, onAction } from "../../ui/dom";
import { RadioGroup } from "../../ui/radio-group";
import { other } from "../../words/names";

type Seat = "near" | "far";
const ACROSS = { near: "far", far: "near" } as const;

/** The near seat's side, and the pictures of sides 1 and 2. Side by side there are none. */
export interface Places<Pictures = string[] | null> {
  side: Side;
  pictures: Pictures;
}

export class SetUp {
  private readonly dialog: HTMLDialogElement;
  private readonly gallery: HTMLDialogElement;
  private readonly starter: RadioGroup;
  private readonly children: Children;
  private readonly pictures = { near: "", far: "" };
  /** The side that moves next, which on a set-up board may be 2. */
  private firstSide: Side = 1;
  private onSeated = (_places: Places<string[]>) => {};
  private onLeft = () => {};

  constructor(root: HTMLElement) {
    this.dialog = mountDialog(root, "[data-face-set-up]");
    this.gallery = mountDialog(root, "[data-face-gallery]");
    this.starter = new RadioGroup(this.dialog, "starter");
    this.children = new Children(root);
    for (const seat of ["near", "far"] as const) {
      onAction(this.dialog, `picture-${seat}`, () => this.offerPictures(seat));
    }
    onAction(this.dialog, "sit-down", () => {
      this.dialog.close();
      this.onSeated(this.answers);
    });
    onAction(this.dialog, "side-by-side", () => {
      this.dialog.close();
      this.onLeft();
    });
  }

  /** The last pair is offered again. */
  openForNewGame(last: MatchView | undefined, starter: Seat, start: SetUp["onSeated"]): void {
    [this.firstSide, this.onSeated] = [1, start];
    this.starter.value = starter;
    this.open(last, { asksWhoStarts: true, canLeave: false });
  }

  openFor(view: MatchView, seat: (places: Places) => void): void {
    const { side, pictures, moves, scene } = view;
    this.firstSide = scene.turn;
    [this.onSeated, this.onLeft] = [seat, () => seat({ side, pictures: null })];
    this.starter.value = side === scene.turn ? "near" : "far";
    this.open(view, { asksWhoStarts: moves.length === 0, canLeave: pictures !== null });
  }

  private get answers(): Places<string[]> {
    const { near, far } = this.pictures;
    const side = this.starter.value === "near" ? this.firstSide : other(this.firstSide);
    return { side, pictures: side === 1 ? [near, far] : [far, near] };
  }

  private open(
    last: MatchView | undefined,
    { asksWhoStarts, canLeave }: { asksWhoStarts: boolean; canLeave: boolean },
  ): void {
    const nearSide = last?.side ?? 1;
    const known = this.children.all.map(({ picture }) => picture);
    const firstOf = (wishes: (string | undefined)[], taken = "") =>
      [...wishes, ...known].find((each) => each && each !== taken && known.includes(each)) ?? "";
    this.pictures.near = firstOf([last?.pictures?.[nearSide - 1], this.children.own?.picture]);
    this.pictures.far = firstOf([last?.pictures?.[other(nearSide) - 1]], this.pictures.near);
    this.dialog.toggleAttribute("data-under-way", !asksWhoStarts);
    action(this.dialog, "side-by-side").hidden = !canLeave;
    this.showPictures();
    this.dialog.showModal();
    action(this.dialog, "sit-down").focus();
  }

  private showPictures(): void {
    const { pictures } = this;
    for (const seat of ["near", "far"] as const) {
      const child = this.children.withPicture(pictures[seat], pictures[ACROSS[seat]]);
      const button = action(this.dialog, `picture-${seat}`);
      find(button, "[data-picture]").replaceChildren(child?.emblem ?? "");
      find(button, "bdi").textContent = child?.name ?? "";
    }
  }

  private offerPictures(seat: Seat): void {
    const { portraits, all } = this.children;
    const tiles = all.map((looks) => {
      const tile = make("button", "player-tile", ...portraits.show(looks));
      tile.setAttribute("aria-label", portraits.fullName(looks));
      if (looks.picture === this.pictures[seat]) tile.setAttribute("aria-current", "true");
      tile.addEventListener("click", () => this.pick(seat, looks.picture));
      return tile;
    });
    find(this.gallery, ".player-tiles").replaceChildren(...tiles);
    this.gallery.dataset.for = seat;
    this.gallery.showModal();
    find(this.gallery, "[aria-current]").focus();
  }

  /** Picking the other child's picture changes places with them. */
  private pick(seat: Seat, picture: string): void {
    const { pictures } = this;
    if (pictures[ACROSS[seat]] === picture) pictures[ACROSS[seat]] = pictures[seat];
    pictures[seat] = picture;
    this.showPictures();
    this.gallery.close();
  }
}
