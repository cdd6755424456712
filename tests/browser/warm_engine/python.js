// Stands in for scripts/workers/python.ts: the bridge that it gives is server.mjs's.

export async function startPython() {
  // Every tab numbers its requests from 1.
  const tab = Math.random();
  return (message) => {
    const call = JSON.parse(message);
    const request = new XMLHttpRequest();
    request.open("POST", "ask", false);
    request.send(JSON.stringify({ ...call, id: `${tab}:${call.id}` }));
    const { answer, exception } = JSON.parse(request.responseText);
    if (exception) throw Object.assign(new Error(exception.message), exception);
    return answer;
  };
}
