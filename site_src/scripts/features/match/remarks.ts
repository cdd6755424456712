/** What a ladder's character says: their line, unless the engine has asked for another word. */

import type { MatchView } from "../../messages";
import type { TableHost } from "../../table/host";
import { find, make } from "../../ui/dom";
import { sentences } from "../../words/names";
import { t } from "../../words/translate";

export function showRemark(
  { root, cast }: TableHost,
  opponent: string,
  remark: MatchView["remark"],
): void {
  const { name, line, words = {} } = cast.character(opponent);
  const quote = (line = "") => t("%(name)s: “%(line)s”", { name, line });
  const greeting = sentences(words.greeting, line);
  const word = remark === "greeting" ? greeting : remark && words[remark];

  const above = find(root, "[data-flavour]");
  above.hidden = !line;
  // The greeting is the longest. Its room is kept, so that the board never moves.
  above.dataset.room = quote(greeting);
  above.replaceChildren(make(word ? "mark" : "span", "", quote(word || line)));

  root.querySelector(".parting")?.remove();
  if (word && (remark === "winning" || remark === "losing"))
    find(root, "[data-table] h1").after(make("p", "parting", quote(word)));
}
