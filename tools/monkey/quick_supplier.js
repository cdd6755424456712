// Stands in for scripts/runtime/supply/in-page.ts. Every part of Python is an empty module.

const EMPTY_WEBASSEMBLY = [0, 97, 115, 109, 1, 0, 0, 0];

export async function supply() {
  return { type: "done", contents: new Uint8Array(EMPTY_WEBASSEMBLY).buffer };
}
