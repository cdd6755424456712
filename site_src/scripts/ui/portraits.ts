/** How a player looks and what they are called. */

import type { Looks } from "../storage/profiles";
import { t } from "../words/translate";
import { find, make } from "./dom";

export class Portraits {
  readonly pictures: string[];
  private readonly names: Map<string, string>;
  private readonly template: HTMLTemplateElement;

  constructor(root: ParentNode) {
    this.template = find<HTMLTemplateElement>(root, "[data-pictures]");
    this.names = new Map(JSON.parse(this.template.dataset.pictures ?? ""));
    this.pictures = [...this.names.keys()];
  }

  /** Without looks, it is a guest's. */
  draw(looks?: Looks): HTMLElement {
    const row = this.pictures.indexOf(looks?.picture ?? "");
    if (row < 0) return make("span", "portrait", this.template.content.cloneNode(true));
    const image = make("img", "portrait");
    image.alt = "";
    image.src = this.template.dataset.drawings ?? "";
    image.style.objectPosition = `0 ${(100 * row) / (this.pictures.length - 1)}%`;
    return image;
  }

  /** Their picture, to be shown wherever an opponent's emblem can be. */
  emblem(looks?: Looks): HTMLElement | undefined {
    if (!this.pictures.includes(looks?.picture ?? "")) return undefined;
    return Object.assign(this.draw(looks), { className: "emblem" });
  }

  /** What stands beside their picture. */
  name(looks?: Looks): string {
    return looks ? looks.nickname || (this.names.get(looks.picture) ?? "") : t("Guest");
  }

  /** For where the picture cannot be seen, since two children may have one nickname. */
  fullName(looks?: Looks): string {
    if (!looks?.nickname) return this.name(looks);
    const picture = this.names.get(looks.picture) ?? "";
    return t("%(nickname)s (%(picture)s)", { nickname: looks.nickname, picture });
  }

  /** Their picture and their name. */
  show(looks?: Looks): Node[] {
    return [this.draw(looks), make("bdi", "", this.name(looks))];
  }
}
