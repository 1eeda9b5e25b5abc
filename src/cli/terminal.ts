import type { Json } from "../events/json.js";

export { plural } from "../analysis/words.js";

/** Agents write some of what we print. Control characters in it must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, " ");
}

export function oneLine(value: Json | undefined, width: number): string {
  const text = (typeof value === "string" ? value : JSON.stringify(value ?? null)).replace(/\s+/g, " ");
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

export function table(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\s/g, " ")));
  const widths = cells[0]?.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths?.[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

export const indent = (text: string) => text.replace(/^/gm, "  ");

/** One JSON document, or the same for a person. */
export function print({ json }: { json?: boolean }, document: unknown, describe: () => string): void {
  process.stdout.write(`${json ? JSON.stringify(document) : printable(describe())}\n`);
}

export const progress = (text: string) => console.error(printable(text));
