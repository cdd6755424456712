/** What a ladder's character says: their line, unless the engine has asked for another word. */

import type { MatchView } from "../../messages";
import type { TableHost } from "../../table/host";
import { find, make } from "../../ui/dom";
import { sentences } from "../../words/names";
import { t } from "../../words/translate";

export function showRemark(
  { root, cast, table }: TableHost,
  opponent: string,
  remark: MatchView["remark"],
): void {
  const { name, line, words = {} } = cast.character(opponent);
  const quote = (line = "") => t("%(name)s: “%(line)s”", { name, line });
  const greeting = sentences(words.greeting, line);
  const word = remark === "greeting" ? greeting : remark && words[remark];

  const above = find(root, "[data-flavour]");
  const frame = find(root, "[data-table]");
  above.hidden = !line;
  frame.toggleAttribute("data-flavoured", !above.hidden);
  // The greeting is the longest. Its room is kept, so that the board never moves.
  above.dataset.room = quote(greeting);
  above.replaceChildren(make(word ? "mark" : "span", "", quote(word || line)));
  table.status.quote(word ? quote(word) : "");

  root.querySelector(".parting")?.remove();
  const parting = (remark === "winning" || remark === "losing") && word;
  frame.toggleAttribute("data-parting", Boolean(parting));
  if (parting) find(frame, "h1").after(make("p", "parting", quote(parting)));
}
