/** Files on the player's own device. */

import { make } from "./dom";

/** Bytes to a call: one at a time would freeze the page on a large file. */
const CHUNK = 8192;

export function saveFile(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(make("a"), { href, download: name }).click();
}

/** One character for each byte: the engine works out the encoding. */
export function asByteString(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return text;
}

export async function readBytes(file: File): Promise<string | undefined> {
  const buffer = await file.arrayBuffer().catch(() => undefined);
  return buffer && asByteString(new Uint8Array(buffer));
}
