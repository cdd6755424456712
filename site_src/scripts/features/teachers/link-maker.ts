/** Turns a teacher's choices into a link, a QR code, an <iframe> snippet and its preview. */

import { mountCopyable } from "../../ui/copying";
import { find, findAll, make } from "../../ui/dom";
import { qrPicture } from "./qr-code";

const OPTIONS = ["opponent", "rules", "helper", "hints", "speak", "view"];
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Show only this game's own choices. A disabled fieldset adds nothing to the form's data. */
function showChoicesOf(form: HTMLFormElement, game: string): void {
  for (const group of findAll<HTMLFieldSetElement>(form, "[data-only-for]")) {
    group.hidden = group.disabled = group.dataset.onlyFor !== game;
  }
}

function linkTo(site: URL, game: string, choices: FormData): string {
  const fragment = new URLSearchParams();
  for (const option of OPTIONS) {
    const value = choices.get(`${option}-${game}`) ?? choices.get(option);
    if (value) fragment.set(option, String(value));
  }
  return new URL(`${game}/index.html#${fragment}`, site).href;
}

function frameOf(link: string, title: string): HTMLIFrameElement {
  return Object.assign(make("iframe"), { src: link, title, width: "800", height: "600" });
}

/** The style is added as text: this page's own content policy would refuse it on an element. */
function snippetOf(frame: HTMLIFrameElement): string {
  return frame.outerHTML.replace(/><\/iframe>$/, ' style="max-width:100%;border:0"$&');
}

export function mountLinkMaker(root: HTMLElement, site: URL): void {
  const form = find<HTMLFormElement>(root, "form");
  const showLink = mountCopyable(find(root, '[data-copy="link"]'));
  const showSnippet = mountCopyable(find(root, '[data-copy="snippet"]'));

  const update = () => {
    const game = String(new FormData(form).get("game"));
    showChoicesOf(form, game);
    const link = linkTo(site, game, new FormData(form));
    const frame = frameOf(link, find(form, `[data-only-for="${game}"]`).dataset.title ?? game);
    const picture = qrPicture(link);
    showLink(link);
    showSnippet(snippetOf(frame));
    find<HTMLAnchorElement>(root, "[data-try]").href = link;
    find<HTMLAnchorElement>(root, "[data-save-qr]").href = picture;
    find<HTMLImageElement>(root, "[data-qr]").src = picture;
    // A new frame each time, so that choosing does not fill the Back button's history.
    find(root, "[data-preview]").replaceChildren(frame);
  };

  find(root, "[data-only-here]").hidden = !LOOPBACK.test(site.hostname);
  form.addEventListener("change", update);
  root.hidden = false;
  update();
}
