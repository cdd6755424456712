/** Unpacks what builder/packing.py packed, for hosts that compress nothing. */

import { XzReadableStream } from "xz-decompress";
import { webAssemblyFailure } from "../failure";

/** Unlike setTimeout, this is not slowed down in a background tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** A piece is in a gzip wrapper, unless the host called it gzip and the browser took that off. */
export function unwrap(body: ArrayBuffer): Promise<ArrayBuffer> {
  const inside = new Response(body).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(inside).arrayBuffer().catch(() => body);
}

/** Unpacks each piece as it arrives. Taps and messages get their turn in between. */
export async function unpack(pieces: Promise<ArrayBuffer>[], size: number): Promise<ArrayBuffer> {
  const toCome = [...pieces];
  const packed = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const piece = await toCome.shift();
      await nextTask();
      if (piece) stream.enqueue(new Uint8Array(piece));
      else stream.close();
    },
  });
  const contents = new Uint8Array(size);
  let filled = 0;
  try {
    const reader = new XzReadableStream(packed).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      contents.set(read.value, filled);
      filled += read.value.length;
    }
  } catch (error) {
    // The decoder is WebAssembly too. What it makes of any bytes beyond the file is no matter.
    if (filled < size) throw webAssemblyFailure(error);
  }
  return contents.buffer;
}
