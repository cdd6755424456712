/** The part of Papa Parse that is used. Its published types would bring all of Node's with them. */

declare module "papaparse" {
  interface Parsed {
    data: string[][];
    errors: { type: "Quotes" | "Delimiter" | "FieldMismatch" }[];
  }

  export function parse(text: string, options: { delimiter: string; newline: "\n" }): Parsed;

  export function unparse(
    rows: string[][],
    options: { delimiter: string; quotes(cell: string): boolean },
  ): string;
}
