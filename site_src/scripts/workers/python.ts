/** Starts Pyodide from the parts that the page has fetched, checked and unpacked. */

import "./pose-as-ipad";
import "./pose-as-module-worker";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { RuntimeFiles } from "../runtime/messages";

export interface Python {
  /** `py_engine.bridge.handle`. */
  bridge(message: string): string;
  hasLateArchive: boolean;
  addLateArchive(archive: ArrayBuffer): void;
  addTables(archive: ArrayBuffer): void;
}

const WHEEL = "/lib/engine.whl";
const LATE_ARCHIVE = "/lib/late.zip";
const TABLES = "/lib/tables.zip";

export async function startPython(parts: RuntimeFiles): Promise<Python> {
  // Pyodide can only fetch its library and its interpreter, so these two hand them over.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? parts.library : null);
  const failure = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = parts.interpreter;
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject); // Pyodide only logs this, and then never settles.
      return { module, instance: await instantiating };
    };
  });

  const options = { indexURL: "parts://python/", lockFileContents: PYODIDE_LOCK };
  const pyodide = await Promise.race([loadPyodide({ ...options, createPyodideModule }), failure]);
  pyodide.FS.writeFile(WHEEL, new Uint8Array(parts.engine));
  pyodide.pyimport("sys").path.insert(0, WHEEL);
  const handle = pyodide.pyimport("py_engine.bridge").handle;
  const mount = (path: string, archive: ArrayBuffer) => {
    if (pyodide.FS.analyzePath(path).exists) return;
    pyodide.FS.writeFile(path, new Uint8Array(archive));
    pyodide.pyimport("late_archive").mount(path);
  };
  const python: Python = {
    bridge: (message) => handle(message),
    hasLateArchive: false,
    addLateArchive(archive) {
      mount(LATE_ARCHIVE, archive);
      this.hasLateArchive = true;
    },
    addTables: (archive) => mount(TABLES, archive),
  };
  if (parts.late) python.addLateArchive(parts.late);
  return python;
}
