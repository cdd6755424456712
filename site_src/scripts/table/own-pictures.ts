/** Seats the children of a game screen under their own names and pictures. */

import { device } from "../storage/areas";
import { Children } from "./children";
import type { TableHost } from "./host";

/** `reseat` has the table ask the cast again for who is at it. */
export function mountOwnPictures({ root, cast }: TableHost, reseat: () => void): void {
  const children = new Children(root);
  cast.addNamer((seating, pictures) => {
    const { near, people } = seating;
    if (pictures) {
      const [first, second] = pictures;
      const named = {
        1: children.withPicture(first, second) ?? people[1],
        2: children.withPicture(second, first) ?? people[2],
      };
      return { ...seating, people: named, isFaceToFace: true };
    }
    const isYou = people[near].subject === null;
    return isYou ? { ...seating, people: { ...people, [near]: children.you } } : seating;
  });
  device.watch("", (key) => key.endsWith("/profile") && reseat());
  reseat();
}
