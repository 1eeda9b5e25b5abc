import { type ImportReport, importPaths } from "../../formats/import.js";
import type { Agreement, Share } from "../../formats/packets/agreement.js";
import type { Common } from "../options.js";
import { indent, plural, print, progress, table } from "../terminal.js";
import { withEngine } from "../with-engine.js";

const MOST_LISTED = 12;

export function importTrials(
  paths: string[],
  options: Common & { name?: string; seeds?: string },
): Promise<void> {
  return withEngine(options, async (engine) => {
    const report = await importPaths(engine, paths, {
      name: options.name,
      seeds: options.seeds,
      onTrial(done, total) {
        if (done % 50 === 0) progress(`Executed ${done} of ${total} trials`);
      },
    });
    for (const { path, reason } of report.broken) progress(`Not imported: ${path}: ${reason}`);
    for (const warning of report.warnings) progress(warning);
    print(options, report, () => describe(report));
  });
}

const percent = (name: string, { count, of, rate }: Share) => [
  name,
  rate === null ? "-" : `${(rate * 100).toFixed(1)}%`,
  `${count} of ${of}`,
];
const byRule = (counts: Record<string, number>) =>
  Object.entries(counts).map(([rule, count]) => [`  ${rule}`, "", count]);

function figures(domain: string, agreement: Agreement): string {
  const rows = [
    percent("agreement", agreement.agreement),
    percent("  on schema refusals", agreement.schema_refusals),
    percent("  on state refusals", agreement.state_refusals),
    percent("intended differences", agreement.intended),
    ...byRule(agreement.intended_by_rule),
    percent("unjudged", agreement.unjudged),
    percent("value agreement", agreement.value_agreement),
    ...byRule(agreement.values_differing_by_rule),
    percent("results with every key", agreement.key_agreement),
    percent("final status", agreement.final_status),
  ];
  return `${domain}: ${plural(agreement.trials, "trial")}, ${plural(agreement.calls, "call")}\n${indent(table(rows))}`;
}

function listing(title: string, lines: string[]): string | false {
  const more =
    lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more; --json has them all`] : [];
  return lines.length > 0 && `${title}\n${indent([...lines.slice(0, MOST_LISTED), ...more].join("\n"))}`;
}

function describe({ run, trials, agreement, broken }: ImportReport): string {
  return [
    ...Object.entries(agreement).map(([domain, found]) => figures(domain, found)),
    listing(
      "Calls that differ",
      trials.flatMap(({ source, calls }) =>
        calls
          .filter(({ verdict }) => verdict === "differ")
          .map(({ tool, detail }) => `${source} ${tool}: ${detail?.split("\n")[0]}`),
      ),
    ),
    listing("Not recovered", [...new Set(trials.flatMap(({ unrecovered }) => unrecovered))]),
    `Run ${run}: ${plural(trials.length, "trial")} imported${broken.length > 0 ? `, ${broken.length} broken` : ""}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
