/** What can be done with the study on the board, behind its More. */

import type { Line } from "../../messages";
import type { TableHost } from "../../table/host";
import { closeDialogs, mountDialog, Question } from "../../ui/dialog";
import { action, find, onAction } from "../../ui/dom";
import { commentAt, gameOf, home, lineTo } from "./navigation";
import type { OpenStudy, StudyScreen } from "./screen";

export interface MenuUses {
  playOn(line: Line, study: OpenStudy): void;
  lookBack(study: OpenStudy): void;
  share(study: OpenStudy): void;
}

export function mountStudyMenu(host: TableHost, screen: StudyScreen, uses: MenuUses): void {
  const { root, client, table } = host;
  const menu = mountDialog(root, "[data-study-menu]");
  const comment = mountDialog(root, "[data-study-comment]");
  const box = find<HTMLTextAreaElement>(comment, "textarea");
  const removal = new Question(root, "remove-variation");

  // After the step under way, so that the menu is about the board that is then shown.
  onAction(root, "study-more", () => {
    screen.go((node) => node);
    screen.mode.tasks.append(() => {
      const view = screen.study?.view;
      if (!view || !screen.mode.isOpen) return;
      action(menu, "remove-variation").hidden = home(view.node, view) === view.node;
      action(menu, "play-here").hidden = table.state === "over";
      action(menu, "look-back-here").hidden = gameOf(view).moves.length === 0;
      menu.showModal();
    });
  });

  const setComment = (text: string) => {
    comment.close();
    screen.edit((at) => client.ask("set_comment", { ...at, text }));
  };
  onAction(comment, "keep-comment", () => setComment(box.value));
  onAction(comment, "remove-comment", () => setComment(""));

  const choices: Record<string, (study: OpenStudy) => void> = {
    flip: () => screen.flip(),
    comment: ({ view }) => {
      box.value = commentAt(view.node, view);
      action(comment, "remove-comment").hidden = !box.value;
      comment.showModal();
      box.focus();
    },
    "remove-variation": () =>
      removal.ask(() => screen.edit((at) => client.ask("remove_variation", at))),
    "play-here": (study) => uses.playOn(lineTo(study.view.node, study.view), study),
    "look-back-here": uses.lookBack,
    "share-study": uses.share,
  };
  for (const [name, use] of Object.entries(choices)) {
    onAction(menu, name, () => {
      closeDialogs(root);
      if (screen.study) use(screen.study);
    });
  }
}
