/**
 * Keeps one release of the site, and owns its download, so that going from one page to another
 * loses none of it. This file hands each event to the module whose job it is.
 */

import type { ToServiceWorker } from "../runtime/messages";
import { reportOn } from "../runtime/supply/supplier";
import { beginRuntime, keepOffline, storeRelease } from "./offline-copy";
import { pathOf, patience, supplier } from "./release";
import { callTheRoll } from "./roll-call";
import { respond } from "./serving";

declare const self: ServiceWorkerGlobalScope;

/** Four minutes. Chromium kills a service worker when any one event has waited five. */
const LONGEST_EVENT = 8 * patience;

/** The work goes on beyond that, for as long as a page keeps asking about it. */
function withinAnEvent<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, LONGEST_EVENT);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function takeOverBetweenGames(): Promise<void> {
  const pages = await callTheRoll();
  if (pages.every((page) => page && !page.playing)) void self.skipWaiting();
}

/** It waits for the job as well as the report, so that a download outlasts its page. */
async function obey(message: ToServiceWorker, port: MessagePort): Promise<unknown> {
  switch (message.type) {
    case "obtain": {
      const { isStored } = supplier.obtain(message.file, message.attempt);
      port.postMessage(await supplier.report(message));
      return isStored;
    }
    case "keep-offline": {
      const job = keepOffline(message.language, message.attempt, message.sparesData);
      port.postMessage(await reportOn(job));
      return job;
    }
    case "claim":
      return self.clients.claim();
    case "take-over":
      return takeOverBetweenGames();
  }
}

self.addEventListener("install", (event) => {
  // The first release starts work at once. A later one arrives whole, or tries again next visit.
  if (self.registration.active) event.waitUntil(withinAnEvent(storeRelease()));
  else beginRuntime();
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const work = obey(event.data, event.ports[0] as MessagePort);
  event.waitUntil(withinAnEvent(work).catch(() => {})); // The page is told of any failure.
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (path && request.method === "GET") event.respondWith(withinAnEvent(respond(request, path)));
});
