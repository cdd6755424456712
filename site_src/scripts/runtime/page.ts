/** What every page does as it opens: work towards being offline, and let new releases in. */

import { mountLanguageSwitch } from "./language-switch";
import type { Presence, ToServiceWorker } from "./messages";
import { isStarting, keepOffline, register } from "./offline";
import { settings } from "./settings";
import { whyUnfit } from "./unfit";

const RELEASE_CHECK_INTERVAL = 2000;

export function startPage(options: { isPlaying?: () => boolean } = {}): void {
  document.documentElement.setAttribute("data-started", ""); // For guard.ts.
  mountLanguageSwitch();
  if (!whyUnfit()) void workWithServiceWorker(options.isPlaying ?? (() => false));
}

async function workWithServiceWorker(isPlaying: () => boolean): Promise<void> {
  void keepOffline();
  const registration = await register();
  if (!registration) return;

  const { serviceWorker } = navigator;
  serviceWorker.onmessage = (rollCall) => {
    const files = Object.values(settings.files).map((file) => file.url);
    const presence: Presence = { playing: isPlaying(), starting: isStarting(), files };
    rollCall.ports[0]?.postMessage(presence);
  };
  serviceWorker.addEventListener("controllerchange", keepOffline);
  addEventListener("online", keepOffline);

  // The waiting release asks every other tab too before it takes over.
  const offerTakeOver = () => {
    if (registration.waiting && !isPlaying()) {
      registration.waiting.postMessage({ type: "take-over" } satisfies ToServiceWorker);
    }
  };
  offerTakeOver();
  setInterval(offerTakeOver, RELEASE_CHECK_INTERVAL);
}
