/** Shows a link as text, as a QR code, as an <iframe> snippet and as that snippet's preview. */

import { mountCopyable } from "../../ui/copying";
import { find, findAll, make } from "../../ui/dom";
import { qrPicture } from "./qr-code";

export interface SharedLink {
  link: string;
  title: string;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const PREVIEW_DELAY = 300; // so that typing a title does not load a page for each letter

function frameOf({ link, title }: SharedLink): HTMLIFrameElement {
  return Object.assign(make("iframe"), { src: link, title, width: "800", height: "600" });
}

/** The style is added as text: this page's own content policy would refuse it on an element. */
function snippetOf(shared: SharedLink): string {
  return frameOf(shared).outerHTML.replace(/><\/iframe>$/, ' style="max-width:100%;border:0"$&');
}

/** A preview starts Python, so it waits until the teacher scrolls to it. */
function mountPreview(holder: HTMLElement): (shared: SharedLink | undefined) => void {
  let due: SharedLink | undefined;
  let timer: number | undefined;
  const observer = new IntersectionObserver((sightings) => {
    if (!due || !sightings.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    // A new frame each time, so that choosing does not fill the Back button's history.
    holder.replaceChildren(frameOf(due));
  });
  return (shared) => {
    due = shared;
    observer.disconnect();
    holder.replaceChildren();
    clearTimeout(timer);
    timer = window.setTimeout(() => observer.observe(holder), PREVIEW_DELAY);
  };
}

/** Returns the function that changes the link. With none, there is nothing to share yet. */
export function mountSharePanel(root: HTMLElement, site: URL): (shared?: SharedLink) => void {
  const showLink = mountCopyable(find(root, '[data-copy="link"]'));
  const showSnippet = mountCopyable(find(root, '[data-copy="snippet"]'));
  const showPreview = mountPreview(find(root, "[data-preview]"));
  find(root, "[data-only-here]").hidden = !LOOPBACK.test(site.hostname);

  return (shared) => {
    for (const part of findAll(root, "[data-share]")) part.hidden = !shared;
    showPreview(shared);
    if (!shared) return;
    const picture = qrPicture(shared.link);
    showLink(shared.link);
    showSnippet(snippetOf(shared));
    find<HTMLAnchorElement>(root, "[data-try]").href = shared.link;
    find<HTMLAnchorElement>(root, "[data-save-qr]").href = picture;
    find<HTMLImageElement>(root, "[data-qr]").src = picture;
  };
}
