// Stands in for scripts/workers/engine-worker.ts, and takes each request to quick_site.py.

// Every tab numbers its requests from 1.
const tab = Math.random();
const searching = new Set();

function callBridge(id, message) {
  const call = new XMLHttpRequest();
  call.open("POST", "/engine", false);
  call.send(JSON.stringify({ id: `${tab}:${id}`, ...message }));
  if (message.cancel || call.status !== 200) return;
  const { reply, progress, exception } = JSON.parse(call.responseText);
  if (exception) return postMessage({ type: "exception", id, message: exception });
  if (reply) return postMessage({ type: "reply", id, reply });
  searching.add(id);
  postMessage({ type: "working", id, fraction: progress });
  setTimeout(() => searching.delete(id) && callBridge(id, { resume: true }));
}

addEventListener("message", ({ data: { type, id, request } }) => {
  if (type === "boot") postMessage({ type: "ready" });
  if (type === "ask") callBridge(id, { request });
  if (type === "cancel" && searching.delete(id)) callBridge(id, { cancel: true });
});

postMessage({ type: "started" });
