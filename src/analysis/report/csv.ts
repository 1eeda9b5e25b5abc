import { stringify } from "csv-stringify/sync";
import { cellsFor } from "../conversations/heat-map.js";
import { type Report, scoresIn } from "./report.js";

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay numbers. */
export const csvOf = (columns: readonly string[], rows: readonly object[]) =>
  stringify([...rows], {
    header: true,
    columns: [...columns],
    cast: {
      string: (text) => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text),
      boolean: String,
    },
  });

/** One row for each score. A cell is empty where the figure is unknown, or is not reckoned for that row. */
export function reportCsv(reports: readonly Report[]): string {
  const rows = reports.flatMap((report) =>
    scoresIn(report).map(({ by, value, score, isOverall, isDomain }) => {
      const { name, agent, public_seed, finished, comparison } = report;
      const paired = isOverall ? comparison?.overall : isDomain ? comparison?.per_domain[value] : undefined;
      return {
        ...{ name, agent, by, value, ...score, public_seed, finished },
        ...cellsFor(report.heat_map, by, value),
        layers: Object.keys(report.layers).join(" "),
        ...(isOverall &&
          Object.fromEntries(report.failures.map(({ cause, n_trials }) => [`failed_${cause}`, n_trials]))),
        ...(isOverall &&
          report.reader && {
            reader: report.reader.models.join(" "),
            reader_cost_usd: report.reader.cost_usd,
          }),
        ...(isOverall && { warnings: report.warnings.join(" ") }),
        ...(paired && {
          against: comparison?.against,
          n_paired: paired.n_tasks,
          ...(comparison?.unjudged && isOverall && { n_unpaired_unjudged: comparison.unjudged.length }),
          difference: paired.difference.mean,
          difference_lo: paired.difference.lo,
          difference_hi: paired.difference.hi,
          p_value: paired.p_value,
          same_tasks: comparison?.same_tasks,
          unlike: comparison?.unlike.map(({ setting }) => setting).join(" "),
        }),
      };
    }),
  );
  return csvOf([...new Set(rows.flatMap(Object.keys))], rows);
}
