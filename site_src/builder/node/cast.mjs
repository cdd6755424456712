// Draws the job's faces and cuts its letters out of its fonts. Prints {faces: [SVG], fonts: [base64]}.
import { readFile } from "node:fs/promises";
import { fail, importPackage, job, requirePackage } from "./job.mjs";

const { createAvatar } = await importPackage("@dicebear/core");
const openPeeps = await importPackage("@dicebear/open-peeps");
const subsetFont = requirePackage("subset-font");
const svgPath = requirePackage("svgpath");

function draw(options) {
  for (const part of ["head", "face", "facialHair", "accessories"]) {
    const known = openPeeps.schema.properties[part].items.enum;
    const unknown = options[part].find((name) => !known.includes(name));
    if (unknown) fail(new Error(`Open Peeps has no ${part} "${unknown}": choose from ${known}.`));
  }
  // A face is 704 units wide, so fractions of one cannot be seen.
  return createAvatar(openPeeps, options)
    .toString()
    .replace(/(?<= d=")[^"]+/g, (shape) => svgPath(shape).round(0).toString());
}

async function cut(file) {
  const font = await subsetFont(await readFile(file), job.letters, { targetFormat: "woff2" });
  return font.toString("base64");
}

const fonts = [];
// One at a time: the WOFF2 coder has one block of memory for all its callers.
for (const file of job.fonts) fonts.push(await cut(file).catch(fail));
console.log(JSON.stringify({ faces: job.faces.map(draw), fonts }));
