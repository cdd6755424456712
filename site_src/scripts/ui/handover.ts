/**
 * A tab that a frame opens cannot see the frame's storage. So the frame sends what the tab needs as
 * a message. An address would keep it in the browser's history, past any erase.
 */

const FROM_FRAME = "#from-frame";
const READY = "seeds-and-stones/ready";
const PATIENCE = 3000;

export function isTabForFrame(): boolean {
  return location.hash === FROM_FRAME;
}

/** In the frame: makes the link open a tab, and answers that tab alone. */
export function handOver<Row>(link: HTMLAnchorElement, rows: Row[], onRefused: () => void): void {
  link.hash = FROM_FRAME;
  link.addEventListener("click", (click) => {
    click.preventDefault();
    const opened = open(link.href);
    if (opened) answerTab(opened, async () => rows);
    else onRefused();
  });
}

export function answerTab<Row>(opened: Window, give: () => Promise<Row[]>): void {
  addEventListener("message", async ({ source, origin, data }) => {
    if (source !== opened || origin !== location.origin || data !== READY) return;
    opened.postMessage(await give(), location.origin);
  });
}

/** In the tab. `onSilence` hears that the frame is gone or slow; a late answer still counts. */
export function receive<Row>(onSilence: () => void): Promise<Row[]> {
  const frame: Window | null = window.opener;
  return new Promise((resolve) => {
    if (!frame) return onSilence();
    const timer = setTimeout(onSilence, PATIENCE);
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== frame || origin !== location.origin || !Array.isArray(data)) return;
      clearTimeout(timer);
      resolve(data);
    });
    frame.postMessage(READY, location.origin);
  });
}
