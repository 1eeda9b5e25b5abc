import { type Block, layOut } from "../../analysis/report/layout.js";
import { markdownOf } from "../../analysis/report/markdown.js";
import type { Report, ReportOptions } from "../../analysis/report/report.js";
import { InputError } from "../../events/errors.js";
import { isPacket } from "../../formats/packets/results.js";
import { report } from "../../formats/report-sources.js";
import type { Common } from "../options.js";
import { indent, print, table } from "../terminal.js";

type Flags = Common & ReportOptions & { format?: "terminal" | "json" | "csv" | "markdown" | "md" | "junit" };

function set(block: Block): string {
  if ("heading" in block) return block.heading.replace(/\s/g, " ");
  return indent("table" in block ? table(block.table) : block.notes.join("\n"));
}

async function textOf(reports: Report[], format: Flags["format"]): Promise<string> {
  if (format === "csv") return (await import("../../analysis/report/csv.js")).reportCsv(reports).trimEnd();
  if (format === "junit") return (await import("../../analysis/report/junit.js")).junitOf(reports);
  return format === "markdown" || format === "md"
    ? markdownOf(reports)
    : layOut(reports).map(set).join("\n\n");
}

async function show(reports: Report[], { json, format }: Flags): Promise<void> {
  const text = await textOf(reports, format);
  print({ json: json || format === "json" }, reports, () => text);
  if (reports.some(({ gates }) => gates?.some(({ passed }) => !passed))) process.exitCode = 1;
}

export async function showReport(sources: string[], flags: Flags): Promise<void> {
  const { json, format = "json", k, compare, failUnder, failOnDrop } = flags;
  const options = { k, compare, failUnder, failOnDrop };
  if (json && format !== "json") throw new InputError(`Give --json or --format ${format}, not both.`);
  // Packets need no store, and none is opened or made for them.
  const stored = sources.every(isPacket) ? undefined : await import("../with-engine.js");
  if (!stored || stored.storeIsAbsent(flags)) return show(await report(sources, options), flags);
  return stored.withEngine(flags, async (engine) =>
    show(await report(sources, { engine, ...options }), flags),
  );
}
