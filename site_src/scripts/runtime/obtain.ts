/** Gets a file of the runtime, unpacked: from the service worker, or else by the page's own work. */

import type { Attempt, Order, PackedFile, Report } from "./messages";
import { askServiceWorker, askUntilDone, hasServiceWorker } from "./offline";
import { startScript, unlessStalled } from "./scripts";
import { settings } from "./settings";

type InPage = typeof import("./supply/in-page");
/** The single file has it inside. */
declare const embeddedSupplier: InPage;

/** Milliseconds to wait for the service worker, before the page downloads for itself. */
const SERVICE_WORKER_PATIENCE = 5000;

let givingUp: Promise<boolean> | undefined;
let inPage: Promise<InPage> | undefined;
let imports = 0;

function serviceWorkerArrives(): Promise<boolean> {
  givingUp ??= new Promise((resolve) => setTimeout(resolve, SERVICE_WORKER_PATIENCE, false));
  return Promise.race([hasServiceWorker(), givingUp]);
}

/** It is a script of its own, as most visits never need it and no board should wait for it. */
async function supplierInPage(attempt: Attempt): Promise<InPage> {
  if (settings.root === null) return embeddedSupplier;
  const file = settings.files.supplier;
  // A browser remembers a failed import under its address.
  const start = (patience: number) => unlessStalled(import(`${file.url}#${++imports}`), patience);
  inPage ??= startScript<InPage>(file, attempt, start).catch((error) => {
    inPage = undefined;
    throw error;
  });
  return inPage;
}

/** `onProgress` hears how many packed bytes have arrived, if the file takes a while. */
export async function obtain(
  file: PackedFile,
  attempt: Attempt,
  onProgress: (bytes: number) => void,
): Promise<ArrayBuffer> {
  const order: Order = { type: "obtain", file, attempt };
  let usesServiceWorker = await serviceWorkerArrives();
  const ask = async (): Promise<Report | undefined> => {
    if (usesServiceWorker) {
      const report = await askServiceWorker(order);
      if (!report || report.unpacks) return report;
      usesServiceWorker = false;
    }
    return (await supplierInPage(attempt)).supply(order, settings.root);
  };
  return (await askUntilDone(ask, onProgress)) as ArrayBuffer;
}
