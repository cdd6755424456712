// Runs the built engine on the built library, and answers a line of JSON for each line it reads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const pyodide = await loadPyodide({
  stdLibURL: join(folder, "library.zip"),
  stdout: console.error,
});
pyodide.FS.writeFile("/lib/engine.whl", readFileSync(join(folder, "engine.zip")));
pyodide.pyimport("sys").path.insert(0, "/lib/engine.whl");
for (const archive of ["late.zip", "tables.zip"]) {
  pyodide.FS.writeFile(`/lib/${archive}`, readFileSync(join(folder, archive)));
  pyodide.pyimport("late_archive").mount(`/lib/${archive}`);
}
const bridge = pyodide.pyimport("py_engine.bridge");
bridge.SLICE_SECONDS *= 5; // Each slice of a search costs a request here.
const { handle } = bridge;

for await (const message of createInterface({ input: process.stdin })) {
  try {
    console.log(JSON.stringify({ answer: handle(message) }));
  } catch (error) {
    if (!(error instanceof pyodide.ffi.PythonError)) throw error;
    console.log(JSON.stringify({ exception: { type: error.type, message: error.message } }));
  }
}
