/** Fetches the script, the styles and the markup of a game screen's extras. */

import { watchForStall } from "../../runtime/download";
import { settings } from "../../runtime/settings";
import { find, make } from "../../ui/dom";
import type { ExtrasModule } from "./mount";

/** Set by the extras' own bundle: see builder/node/in_two.mjs. */
declare const lateModule: ExtrasModule;

/** Rejects if a file is missing, stalls or is not ours. Calling it again asks the host afresh. */
export async function fetchExtras(root: HTMLElement): Promise<ExtrasModule> {
  const slot = find(root, "[data-extras]");
  const { markup = "", script = "", style = "" } = slot.dataset;
  const sheet = Object.assign(make("link"), { rel: "stylesheet", href: style });
  const code = Object.assign(make("script"), { src: script });
  const isRetry = slot.hasAttribute("data-tried");
  slot.setAttribute("data-tried", "");

  const fetchAll = async (): Promise<string> => {
    // The browser's cache may hold a block page.
    const refresh = async (file: string) => (await fetch(file, { cache: "reload" })).blob();
    if (isRetry) await Promise.all([markup, script, style].map(refresh));
    const text = fetch(markup).then((response) => response.json());
    return (await Promise.all([text, load(sheet), load(code)]))[0];
  };
  let stopWatching = () => {};
  const stalled = new Promise<never>((_, reject) => {
    stopWatching = watchForStall(settings.patience, reject);
  });
  try {
    const html = await Promise.race([fetchAll(), stalled]);
    if (!sheet.sheet?.cssRules.length) throw new Error("The styles are not ours");
    const module = lateModule;
    slot.outerHTML = html;
    return module;
  } catch (error) {
    sheet.remove();
    code.remove();
    throw error;
  } finally {
    stopWatching();
  }
}

function load(element: HTMLElement): Promise<unknown> {
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = reject;
    document.head.append(element);
  });
}
