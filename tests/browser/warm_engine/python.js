// Stands in for scripts/workers/python.ts: the bridge that it gives is server.py's.

export async function startPython({ interpreter, library, engine }) {
  const isZip = (part) => new TextDecoder().decode(part.slice(0, 2)) === "PK";
  if (!(interpreter instanceof WebAssembly.Module && isZip(library) && isZip(engine))) {
    throw new Error("The page did not hand over the parts of Python.");
  }
  // Every tab numbers its requests from 1.
  const tab = Math.random();
  const bridge = (message) => {
    const call = JSON.parse(message);
    const request = new XMLHttpRequest();
    request.open("POST", "/engine", false);
    request.send(JSON.stringify({ ...call, id: `${tab}:${call.id}` }));
    const { answer, exception } = JSON.parse(request.responseText);
    if (exception) throw Object.assign(new Error(exception.message), exception);
    return answer;
  };
  return { bridge, hasLateArchive: true, addTables() {} };
}
