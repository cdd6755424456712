/** Text to rows of cells, and back. What the cells mean is the engine's to say. */

import { parse, unparse } from "papaparse";
import type { Row } from "../../messages";

/** Likeliest first: a name may hold a comma, but hardly a tab. */
const DELIMITERS = ["\t", ";", ","];
const LINE_BREAK = /\r\n?|[\u2028\u2029]/g;
const EXCEL_HINT = /^sep=.\n/i;

export function rowsOf(input: string): Row[] {
  const text = input.replace(LINE_BREAK, "\n").replace(EXCEL_HINT, "");
  const rows = asSheet(text) ?? text.split("\n").map(asLine);
  // A spreadsheet that expected another delimiter has each whole line in one cell.
  return rows.map((row) => {
    const [first = "", ...rest] = row.cells;
    const isPacked = rest.every((cell) => cell === "") && /[;,].*[;,]/.test(first);
    return isPacked ? asLine(first) : row;
  });
}

/** Counts the lines that hold anything, without parsing them. */
export function countRows(text: string): number {
  return text.split(/[\r\n]+/).filter((line) => /[^\s,;"]/.test(line)).length;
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

function asLine(line: string): Row {
  const splits = DELIMITERS.flatMap((delimiter) => {
    const cells = split(line, delimiter)?.[0];
    // A cut that falls inside another delimiter's quotes leaves one of them open.
    const isClean = cells?.every((cell) => !/(^|[\t;,])"[^"]*$/.test(cell) || line.includes('""'));
    return cells && isClean ? [{ cells, delimiter }] : [];
  });
  const whole = splits.at(-1) ?? { cells: [line], delimiter: "," };
  return splits.find(({ cells }) => cells.length > 1) ?? whole;
}

/** Undefined if its quotes do not fit that delimiter. */
function split(text: string, delimiter: string): string[][] | undefined {
  const { data, errors } = parse(text, { delimiter, newline: "\n" });
  return errors.length === 0 ? data : undefined;
}
