import { parse } from "csv-parse/sync";
import { InputError, messageOf } from "../../events/errors.js";
import { lookup } from "../../events/json.js";
import { readText } from "../../files/text.js";
import { checkHeadings, dimensionNames } from "../../graders/conversation-card.js";

/** One labelled conversation. What was left blank is absent. */
export interface Labelled {
  trial: string;
  passes: Record<string, boolean>;
  scores: Record<string, number>;
}

const ANSWERS: Record<string, boolean> = {
  pass: true,
  yes: true,
  true: true,
  1: true,
  fail: false,
  no: false,
  false: false,
  0: false,
};
const BLANK = /^(?:|-|n\/?a|not[ _]applicable)$/;

/** The rows that are not empty, each with the number that a spreadsheet shows. */
function rowsIn(path: string): { cells: string[]; number: number }[] {
  // A spreadsheet may save the conversations in a code page of its own, and only the labels are read.
  const whole = readText(path, { what: `the labels in ${path}`, lenient: true });
  try {
    // People put a title above the heading.
    const start = Math.max(0, whole.search(/^(?:.*[,;\t])?[ "]*trial[ "]*(?:[,;\t].*)?$/im));
    const [first, text] = [whole.slice(0, start).split("\n").length, whole.slice(start)];
    const delimiter = /[,;\t]/.exec(text)?.[0] ?? ",";
    return parse(text, { delimiter, relax_column_count: true, trim: true })
      .map((cells, index) => ({ cells, number: first + index }))
      .filter(({ cells }) => cells.some((cell) => cell.trim() !== ""));
  } catch (error) {
    throw new InputError(`Cannot read the labels in ${path}: ${messageOf(error)}`);
  }
}

/** Reads a sample that has been filled in. Columns may be left out, moved or added. */
export function readLabels(path: string): Labelled[] {
  const [heading, ...rows] = rowsIn(path);
  const columns = (heading?.cells ?? []).map((name) =>
    name
      .toLowerCase()
      .replace(/^patient\./, "")
      .replace(/[ -]/g, "_"),
  );
  if (!columns.includes("trial"))
    throw new InputError(`${path} has no column trial. \`caselog labels sample\` writes a file to fill in.`);
  const seen = new Set<string>();
  const labelled = rows.map(({ cells: row, number }) => {
    const fault = (cause: string) => new InputError(`${path}, row ${number}: ${cause}.`);
    const cell = (name: string) => row[columns.indexOf(name)]?.trim().toLowerCase() ?? "";
    const filled = <T>(names: readonly string[], read: (given: string) => T | undefined, allowed: string) =>
      Object.fromEntries(
        names
          .filter((name) => !BLANK.test(cell(name)))
          .map((name) => {
            const value = read(cell(name));
            if (value === undefined)
              throw fault(`${name} is "${cell(name)}", and must be ${allowed} or blank`);
            return [name, value];
          }),
      );
    const trial = cell("trial").toUpperCase();
    if (trial === "" || seen.has(trial))
      throw fault(trial === "" ? "it names no trial" : `trial ${trial} is labelled twice`);
    seen.add(trial);
    return {
      trial,
      passes: filled(Object.keys(checkHeadings), (given) => lookup(ANSWERS, given), "pass, fail"),
      scores: filled(
        dimensionNames,
        (given) => (/^[1-5](?:[.,]0+)?$/.test(given) ? Number(given[0]) : undefined),
        "a whole number from 1 to 5",
      ),
    };
  });
  const used = labelled.filter(({ passes, scores }) => Object.keys({ ...passes, ...scores }).length > 0);
  if (used.length === 0)
    throw new InputError(
      `${path} holds no label. Write pass or fail under a check, or 1 to 5 under a dimension.`,
    );
  return used;
}
