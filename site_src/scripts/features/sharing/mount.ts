/** Games that come and go: links, game files, and boards set up by hand. All are behind More. */

import { find, onAction } from "../../ui/dom";
import { Editor } from "../editor/editor";
import type { Screen } from "../match/extras";
import { mountPlayOn } from "../match/play-on";
import { Viewer } from "../study/stepper";
import { Opener } from "./open-game";
import { mountReplies } from "./replies";
import { Sharing } from "./share";

export function mountTravel(screen: Screen): void {
  const more = find<HTMLDialogElement>(screen.parts.root, "[data-more]");
  const sharing = new Sharing(screen);
  const playOn = mountPlayOn(screen);
  const editor = new Editor(screen, playOn, sharing);
  const opener = new Opener(screen, playOn, new Viewer(screen, playOn));
  const doors = { share: sharing, "open-game": opener, "set-up": editor };
  for (const [name, bridge] of Object.entries(doors)) {
    onAction(more, name, () => {
      more.close();
      bridge.open();
    });
  }
  mountReplies(screen, sharing);
}
