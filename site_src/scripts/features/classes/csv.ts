/** Text to rows of cells, and back. What the cells mean is the engine's to say. */

import { parse, unparse } from "papaparse";
import type { Row } from "../../messages";

/** Likeliest first: a name may hold a comma, but hardly a tab. */
const DELIMITERS = ["\t", ";", ","];
const LINE_BREAK = /\r\n|[\r\n\u2028\u2029]/;
const EXCEL_HINT = /^sep=.(?=[\r\n])/i;

export function rowsOf(input: string): Row[] {
  // A spreadsheet may save a million empty rows. One is enough to show a gap.
  const lines = linesOf(input).filter((line, at, all) => holdsText(line) || holdsText(all[at - 1]));
  return asSheet(lines.join("\n")) ?? asLines(lines.map(unpacked));
}

/** Without parsing them, so that too many are refused at once. */
export function countRows(text: string): number {
  return linesOf(text).filter(holdsText).length;
}

/** With a byte order mark, without which Excel garbles accents. */
export function csvOf(rows: string[][]): string {
  // Where a comma is the decimal mark, spreadsheets expect semicolons.
  const delimiter = (1.5).toLocaleString().includes(",") ? ";" : ",";
  return `\ufeff${unparse(rows, { delimiter, quotes: (cell) => /[;,]/.test(cell) })}\r\n`;
}

/** Only a sheet has line breaks inside quotes. Other text may change its delimiter at any line. */
function asSheet(text: string): Row[] | undefined {
  for (const delimiter of DELIMITERS) {
    const rows = split(text, delimiter) ?? [];
    const isBroken = (cells: string[]) => cells.length > 1 && cells.join("").includes("\n");
    if (rows.some(isBroken)) return rows.map((cells) => ({ cells, delimiter }));
  }
  return undefined;
}

/** A spreadsheet that expected another delimiter takes a whole line for a cell, and may quote it. */
function unpacked(line: string): string {
  const [first = "", ...rest] = (line.startsWith('"') && split(line, ";")?.[0]) || [];
  return /[;,].*[;,]/.test(first) && rest.join("") === "" ? first : line;
}

/** A line is cut like most others where that fits, and else at its likeliest delimiter. */
function asLines(lines: string[]): Row[] {
  const shapeOf = ({ cells, delimiter }: Row) => delimiter + cells.length;
  const choices = lines.map(cutsOf);
  const counts = new Map<string, number>();
  for (const row of choices.flat().filter(({ cells }) => cells.length > 2)) {
    counts.set(shapeOf(row), (counts.get(shapeOf(row)) ?? 0) + 1);
  }
  const [usual] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return choices.map(
    (cuts, at) =>
      cuts.find((row) => shapeOf(row) === usual) ??
      cuts.find(({ cells }) => cells.length > 1) ??
      cuts.at(-1) ?? { cells: [lines[at] ?? ""], delimiter: "," },
  );
}

function cutsOf(line: string): Row[] {
  return DELIMITERS.flatMap((delimiter) => {
    const cells = split(line, delimiter)?.[0];
    // A cut that falls inside another delimiter's quotes leaves one of them open.
    const isClean = line.includes('""') || !cells?.some((cell) => /[\t;,]"[^"]+$/.test(cell));
    return cells && isClean ? [{ cells, delimiter }] : [];
  });
}

function linesOf(text: string): string[] {
  return text.replace(EXCEL_HINT, "").split(LINE_BREAK);
}

function holdsText(line = ""): boolean {
  return /[^\s,;]/.test(line.replaceAll('""', ""));
}

/** Undefined if its quotes do not fit that delimiter. */
function split(text: string, delimiter: string): string[][] | undefined {
  const { data, errors } = parse(text, { delimiter, newline: "\n" });
  return errors.length === 0 ? data : undefined;
}
