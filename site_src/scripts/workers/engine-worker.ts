/** Carries requests to the engine's one door, a slice at a time, so that they can be cancelled. */

import type { FromEngine, ToEngine } from "../runtime/messages";
import { type Python, startPython } from "./python";

const IMPORT_ERRORS = ["ModuleNotFoundError", "ImportError"];

let python: Python;
const searching = new Set<number>();

// Going through a port lets other messages in between slices, without setTimeout's 4 ms delay.
const nextSlice = new MessageChannel();
nextSlice.port1.onmessage = ({ data: id }: MessageEvent<number>) => {
  if (searching.delete(id)) callBridge(id, { resume: true });
};

function tell(message: FromEngine): void {
  postMessage(message);
}

function callBridge(id: number, message: object): void {
  try {
    const answer = JSON.parse(python.bridge(JSON.stringify({ id, ...message })));
    if ("cancel" in message) return;
    if ("progress" in answer) {
      searching.add(id);
      nextSlice.port2.postMessage(id);
      tell({ type: "working", id, fraction: answer.progress });
    } else {
      tell({ type: "reply", id, reply: answer.reply });
    }
  } catch (error) {
    // Python outlives its own exceptions. Anything else has broken the interpreter.
    const isPythons = error instanceof Error && "type" in error && error.type !== "MemoryError";
    if (!isPythons) die(error);
    // The build has proved that no other import can be missing.
    else if (IMPORT_ERRORS.includes(String(error.type)) && !python.hasLateArchive) {
      tell({ type: "needs-late-archive", id });
    } else tell({ type: "exception", id, message: error.message });
  }
}

function die(error: unknown): void {
  console.warn(error);
  tell({ type: "died" });
}

addEventListener("message", ({ data }: MessageEvent<ToEngine>) => {
  if (data.type === "boot") {
    startPython(data.parts).then((started) => {
      python = started;
      tell({ type: "ready" });
    }, die);
  } else if (data.type === "add-late-archive") {
    python.addLateArchive(data.archive);
  } else if (data.type === "add-tables") {
    python.addTables(data.archive);
  } else if (data.type === "ask") {
    callBridge(data.id, { request: data.request });
  } else if (searching.delete(data.id)) {
    callBridge(data.id, { cancel: true });
  }
});

tell({ type: "started" });
