import { queryTrials } from "../../analysis/query/filter.js";
import type { Table, View } from "../../analysis/query/views.js";
import type { Engine } from "../../engine/engine.js";
import { InputError } from "../../events/errors.js";
import type { Json } from "../../events/json.js";
import { resolve } from "../../notes/listing.js";
import type { Common } from "../options.js";
import { oneLine, plural, print, printable, table } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";

type Options = Common & {
  from?: View;
  where?: string[];
  select?: string;
  countBy?: string;
  count?: boolean;
  limit?: number;
  sql?: string;
  format?: "table" | "json" | "csv";
};

/** What fits a terminal. JSON and CSV have every column. */
const BRIEF: Record<View, string[]> = {
  trials: ["trial", "run", "task", "agent", "status", "calls", "refusals", "passed", "outcome"],
  calls: ["trial", "task", "call", "tool", "refused", "args"],
  events: ["trial", "task", "call", "position", "type", "case_id", "data"],
  verdicts: ["trial", "task", "grader", "check_name", "verdict", "reason"],
};

const CELL_WIDTH = 80;

const list = (text: string | undefined) => text?.split(",").map((column) => column.trim());

export function query(reference: string | undefined, options: Options): Promise<void> {
  const format = options.format ?? (options.json ? "json" : "table");
  if (options.json && format !== "json")
    throw new InputError(`--json and --format ${format} ask for two things.`);
  if (options.sql !== undefined && (options.store === "memory" || options.store.includes("://")))
    throw new InputError(
      "SQL needs a SQLite store. Use --from, --where and --count-by, which work on any store, or export the run and import it into a SQLite file.",
    );
  if (
    /^\s*(select|with)\s.*\S/is.test(reference ?? "") &&
    options.sql === undefined &&
    !options.from &&
    !options.where
  )
    return query(undefined, { ...options, sql: reference });
  return withStoredTrials(options, async (engine) => {
    const trials =
      reference === undefined ? await engine.trials() : (await resolve(engine, reference)).trials;
    const { columns, rows } = await ask(engine, trials, { ...options, format });
    if (format === "csv") {
      const csv = (await import("../../analysis/report/csv.js")).csvOf(columns, rows);
      process.stdout.write(process.stdout.isTTY ? printable(csv) : csv);
      return;
    }
    const records = rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]])));
    const shown = (value: Json) => oneLine(value ?? "-", CELL_WIDTH);
    print({ json: format === "json" }, records, () =>
      [table([columns, ...rows.map((row) => row.map(shown))]), `(${plural(rows.length, "row")})`].join("\n"),
    );
  });
}

async function ask(engine: Engine, trials: string[], options: Options): Promise<Table> {
  const { sql, from = "trials", where, limit } = options;
  if (sql !== undefined) {
    const { checkForSql, querySql } = await import("../../analysis/query/sql.js");
    await checkForSql(engine.store, trials, sql);
    return querySql(options.store, trials, sql, limit);
  }
  return queryTrials(engine, trials, {
    from,
    where,
    limit,
    select: list(options.select) ?? (options.format === "table" ? BRIEF[from] : undefined),
    countBy: options.count ? [] : list(options.countBy),
  });
}
