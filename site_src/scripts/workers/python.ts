/** Starts Pyodide from the parts that the page has fetched, checked and unpacked. */

import "./pose-as-module-worker";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { RuntimeFiles } from "../runtime/messages";

export type Bridge = (message: string) => string;

const WHEEL = "/lib/engine.whl";

/** Resolves to `py_engine.bridge.handle`. */
export async function startPython(parts: RuntimeFiles, maxTouchPoints: number): Promise<Bridge> {
  // Pyodide works round a crash on iPads, which it knows by this. Workers do not have it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });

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
  return pyodide.pyimport("py_engine.bridge").handle;
}
