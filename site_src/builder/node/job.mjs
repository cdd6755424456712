// What the builder's Node scripts share. They run in the workspace, beside node_modules, which
// is not above this file once the project is installed.
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

export const requirePackage = createRequire(join(process.cwd(), "package.json"));
export const importPackage = (name) => import(pathToFileURL(requirePackage.resolve(name)));

export const job = await json(process.stdin);

export function fail(error) {
  console.error(error.message);
  process.exit(1);
}
