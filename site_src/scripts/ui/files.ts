/** Files on the player's own device. */

import { make } from "./dom";

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(make("a"), { href, download: name }).click();
}

/** One character for each byte: the engine works out the encoding. */
export function asByteString(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

export async function readBytes(file: File): Promise<string | undefined> {
  const buffer = await file.arrayBuffer().catch(() => undefined);
  return buffer && asByteString(new Uint8Array(buffer));
}
