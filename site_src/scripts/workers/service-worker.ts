/**
 * Keeps one release of the site: the runtime's files, and for each language that has been
 * visited, one pack that holds everything else.
 * It owns their download, so that going from one page to another loses none of it.
 */

import { causeOf, Failure } from "../runtime/failure";
import {
  type Attempt,
  type CheckedFile,
  call,
  type FromServiceWorker,
  type Presence,
  type ToServiceWorker,
} from "../runtime/messages";
import { type Obtaining, responseOf, Store } from "../runtime/store";
import { Packs } from "./pack";

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. */
declare const RELEASE: {
  runtime: CheckedFile[];
  /** The part of the runtime that no move waits for. */
  late: CheckedFile;
  /** Under each language's folder: "" for English, "es/" for Spanish. */
  packs: Record<string, CheckedFile>;
  /** The pages' addresses within any such folder. */
  pages: string[];
  patience: number;
};

const PROGRESS_INTERVAL = 200;
const ROLL_CALL_PATIENCE = 1000;

const root = self.registration.scope;
const store = new Store(root);
const locate = (file: CheckedFile) => ({ ...file, url: root + file.url });
const runtimeFiles = RELEASE.runtime.map(locate);
const lateArchive = locate(RELEASE.late);
const packs = new Packs(store, RELEASE.packs, locate);

const downloads = new Map<string, Obtaining>();
const received = new Map<string, number>();
const keeping = new Map<CheckedFile, Promise<undefined>>();

/** Everyone who asks for a file while it is on its way shares the one download. */
function obtain(file: CheckedFile, attempt: Attempt): Obtaining {
  const { url } = file;
  const shared = downloads.get(url);
  if (shared) return shared;
  const download = store.obtain(file, attempt, (bytes) => received.set(url, bytes));
  const forget = () => {
    downloads.delete(url);
    received.delete(url);
  };
  // What a full store refuses stays here, so that the next to ask need not fetch it again.
  download.contents.then(async () => (await download.isStored) && forget(), forget);
  downloads.set(url, download);
  return download;
}

async function storeAll(files: CheckedFile[], attempt: Attempt): Promise<void> {
  const storing = files.map(async (file) => {
    if (await store.find(file.url)) return;
    const download = obtain(file, attempt);
    await download.contents;
    if (!(await download.isStored)) throw new Failure("missing"); // Storage is full.
  });
  for (const result of await Promise.allSettled(storing)) {
    if (result.status === "rejected") throw result.reason;
  }
}

/** The pack comes last: a child is waiting for the runtime, and a pack means a whole release. */
async function storeLanguage(pack: CheckedFile, attempt: Attempt): Promise<undefined> {
  await storeAll(runtimeFiles, attempt);
  if (!(await store.find(pack.url))) await letGamesStart();
  // Nobody presses Try again for these, so they are never taken from the browser's cache.
  await storeAll([lateArchive], { ...attempt, fresh: true });
  await storeAll([pack], { ...attempt, fresh: true });
  await discardOldFiles();
}

/** The wait is here, and not in the page, so that the pack arrives even if the page is closed. */
async function letGamesStart(): Promise<void> {
  const latest = Date.now() + RELEASE.patience;
  while (Date.now() < latest && (await callTheRoll()).some((page) => page?.starting)) {
    await new Promise((next) => setTimeout(next, PROGRESS_INTERVAL));
  }
}

async function keepOffline(language: string | undefined, attempt: Attempt): Promise<undefined> {
  const pack = packs.of(language);
  if (!pack) throw new Failure("missing"); // The language is newer than this release.
  const job = keeping.get(pack) ?? storeLanguage(pack, attempt).finally(() => keeping.delete(pack));
  keeping.set(pack, job);
  return job;
}

/** A later release brings each language that the one before it had. */
async function storeRelease(): Promise<void> {
  const attempt = { patience: RELEASE.patience, fresh: true };
  await storeAll([...runtimeFiles, lateArchive], attempt);
  await storeAll(await packs.inUse(), attempt);
}

/** Files of earlier releases go once no open tab could need them. */
async function discardOldFiles(): Promise<void> {
  const pages = await callTheRoll();
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.includes(undefined)) return;
  const inUse = pages.flatMap((page) => page?.files ?? []);
  const current = [...runtimeFiles, lateArchive, ...packs.files];
  await store.keepOnly([...inUse, ...current.map((file) => file.url)]);
}

/** Each open page's answer. One that is still loading, or asleep, gives undefined. */
async function callTheRoll(): Promise<(Presence | undefined)[]> {
  const clients = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = clients.filter(({ url }) => RELEASE.pages.includes(packs.pageAt(pathOf(url))));
  return Promise.all(
    pages.map((page) => call<Presence>(page, { type: "roll-call" }, ROLL_CALL_PATIENCE)),
  );
}

async function takeOverBetweenGames(): Promise<void> {
  const pages = await callTheRoll();
  if (pages.every((page) => page && !page.playing)) void self.skipWaiting();
}

/** "oware/index.html" for this site's "oware/?a#b", and "" for an address outside the site. */
function pathOf(url: string): string {
  const address = url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return address.startsWith(root) ? address.slice(root.length) : "";
}

async function respond(request: Request, path: string): Promise<Response> {
  if (path.startsWith("runtime/")) {
    const { url } = request;
    const inHand = await downloads.get(url)?.contents;
    return inHand ? responseOf(url, inHand) : ((await store.find(url)) ?? fetch(request));
  }
  const file = await packs.find(path);
  if (file) return new Response(file, { headers: { "Content-Type": file.type } });
  if (await packs.find(`${path}/index.html`)) return Response.redirect(`${root}${path}/`);
  return fetch(request).catch(async (error) => {
    // With no network, the page in a language that is stored is better than no page.
    const instead = request.mode === "navigate" && (await packs.inAnyLanguage(path));
    if (!instead) throw error;
    return Response.redirect(root + instead);
  });
}

/** Answers with the job's result, or with how far it has got if that takes a while. */
async function report(port: MessagePort, job: Promise<ArrayBuffer | undefined>, url = "") {
  const outcome = job.then(
    (contents): FromServiceWorker => ({ type: "done", contents }),
    (error): FromServiceWorker => ({ type: "failed", cause: causeOf(error) }),
  );
  const soFar = new Promise<FromServiceWorker>((resolve) => {
    const count = () => resolve({ type: "received", bytes: received.get(url) ?? 0 });
    setTimeout(count, PROGRESS_INTERVAL);
  });
  port.postMessage(await Promise.race([outcome, soFar]));
  await outcome; // The download goes on even if the page has gone.
}

async function obey(message: ToServiceWorker, port: MessagePort): Promise<void> {
  switch (message.type) {
    case "obtain": {
      const { contents, isStored } = obtain(message.file, message.attempt);
      await Promise.all([report(port, contents, message.file.url), isStored]);
      return;
    }
    case "keep-offline":
      return report(port, keepOffline(message.language, message.attempt));
    case "claim":
      return self.clients.claim();
    case "take-over":
      return takeOverBetweenGames();
  }
}

self.addEventListener("install", (event) => {
  // The first release starts work at once. A later one arrives whole or not at all.
  if (self.registration.active) event.waitUntil(storeRelease());
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  event.waitUntil(obey(event.data, event.ports[0] as MessagePort));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (path && request.method === "GET") event.respondWith(respond(request, path));
});
