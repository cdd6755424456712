/** What the build tells a page about the runtime, in pages/head.html. */

import type { CheckedFile, PackedFile, RuntimeFiles } from "./messages";

export type RuntimeFile = keyof RuntimeFiles | "worker" | "tables";

interface Settings {
  /** The address of the site's folder, or null in the single file, which has everything inside. */
  root: string | null;
  /** Milliseconds of silence that count as a stall. */
  patience: number;
  files: Record<RuntimeFile, PackedFile> & { supplier: CheckedFile };
}

function readSettings(): Settings {
  const read: Settings = JSON.parse(document.getElementById("runtime")?.textContent ?? "");
  if (read.root !== null) {
    read.root = new URL(read.root, document.baseURI).href;
    for (const file of Object.values(read.files)) file.url = read.root + file.url;
  }
  return read;
}

export const settings = readSettings();
