/** The page's side of the service worker, which keeps the site's files. */

import { savesData } from "./download";
import { Failure } from "./failure";
import { call, DEVICE_PATIENCE, type Report, type ToServiceWorker } from "./messages";
import { settings } from "./settings";

const SCRIPT = `${settings.root}sw.js`;
/** Milliseconds from the engine's start, in which the line is left to children who still wait. */
export const FIRST_MOVES = settings.patience / 6;

let registering: Promise<ServiceWorkerRegistration | undefined> | undefined;
let startingUntil = 0;
let hasEngine = false;

/** The offline pack is not fetched while the engine starts, nor during the first moves. */
export function noteEngine({ phase }: { phase: "loading" | "ready" | "failed" }): void {
  const wait = { loading: Infinity, ready: FIRST_MOVES, failed: 0 }[phase];
  startingUntil = performance.now() + wait;
  hasEngine = true;
}

export function isStarting(): boolean {
  return performance.now() < startingUntil;
}

/** Undefined on plain HTTP, in a sandbox, in the single file, and wherever it is switched off. */
export function register(): Promise<ServiceWorkerRegistration | undefined> {
  const attempt = async () =>
    settings.root === null ? undefined : navigator.serviceWorker.register(SCRIPT);
  registering ??= attempt().catch(() => undefined);
  return registering;
}

/** This copy's own worker. A copy in an enclosing folder may have the page in hand at first. */
function ownServiceWorker(): ServiceWorker | undefined {
  try {
    const { controller } = navigator.serviceWorker;
    return controller?.scriptURL === SCRIPT ? controller : undefined;
  } catch {
    return undefined;
  }
}

/** Resolves to true once the service worker has this page in hand, and to false if there is none. */
export async function hasServiceWorker(): Promise<boolean> {
  if (ownServiceWorker()) return true;
  const registration = await register();
  if (!registration) return false;
  // After a forced reload the page is nobody's until it is claimed.
  registration.active?.postMessage({ type: "claim" } satisfies ToServiceWorker);
  return new Promise((resolve) => {
    const check = () => ownServiceWorker() && resolve(true);
    navigator.serviceWorker.addEventListener("controllerchange", check);
    check();
  });
}

export function askServiceWorker(job: ToServiceWorker): Promise<Report | undefined> {
  const worker = ownServiceWorker();
  return worker ? call<Report>(worker, job, DEVICE_PATIENCE) : Promise.resolve(undefined);
}

/** Asking again and again also keeps a service worker awake, and restarts a job that was lost. */
export async function askUntilDone(
  ask: () => Promise<Report | undefined>,
  onProgress: (bytes: number) => void = () => {},
): Promise<ArrayBuffer | undefined> {
  for (;;) {
    const answer = await ask();
    if (!answer) throw new Failure("stalled");
    if (answer.type === "failed") throw new Failure(answer.cause);
    if (answer.type === "done") return answer.contents;
    onProgress(answer.bytes);
  }
}

/** Have the site stored in this page's language, and show the "ready offline" mark only if it is. */
export async function keepOffline(): Promise<void> {
  if (!(await hasServiceWorker())) return;
  const attempt = { patience: settings.patience, fresh: false };
  const language = document.documentElement.lang;
  const sparesData = savesData() && !hasEngine;
  const ask = () => askServiceWorker({ type: "keep-offline", attempt, language, sparesData });
  const isCached = await askUntilDone(ask).then(
    () => true,
    () => false,
  );
  for (const mark of document.querySelectorAll<HTMLElement>("[data-offline-ready]")) {
    mark.hidden = !isCached;
  }
}
