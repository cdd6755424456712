/** Shows one of the pages that the single file holds. Its address names which: `?page=…`. */

import { findAll } from "../ui/dom";

const HOME = "index.html";

function held(kind: string): Map<string | undefined, HTMLTemplateElement> {
  const templates = findAll<HTMLTemplateElement>(document, `template[data-${kind}]`);
  return new Map(templates.map((template) => [template.dataset[kind], template]));
}

const [pages, styles, scripts] = [held("page"), held("sheet"), held("code")];

/** A link leads to its page in this file. If the file lacks that page, the link goes. */
function relink(link: HTMLAnchorElement, from: string): void {
  const target = new URL(link.getAttribute("href") ?? "", `file:///${from}`);
  const path = target.pathname.slice(1);
  if (pages.has(path)) link.href = `?page=${path}${target.hash}`;
  else if (target.protocol === "file:") link.remove();
}

const asked = new URLSearchParams(location.search).get("page") ?? HOME;
const path = pages.has(asked) ? asked : HOME;
const page = pages.get(path) as HTMLTemplateElement;
document.title = page.title;
document.documentElement.lang = page.lang;
document.body.replaceChildren(styles.get(page.dataset.styles)?.content ?? "", page.content);
for (const link of findAll<HTMLAnchorElement>(document, "a[href]")) relink(link, path);

// entry.ts, with this language's words in it.
const script = scripts.get(page.lang) as HTMLTemplateElement;
document.head.append(document.importNode(script.content, true));
