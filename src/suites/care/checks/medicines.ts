// A full review's list of medicines, as the member and later orders correct the chart's.
import { type CareKey, discrepancyKind, type FullReview } from "../../../domain/answer-key/care.js";
import type { Sections } from "../../../domain/assessment/sections.js";
import { mentions } from "../../../graders/text.js";
import type { Faults } from "../../../graders/verdict.js";

type Section = Sections["medication"];

const AMOUNT = /(\d[\d,]*(?:\.\d+)?) ?(mcg|mg|g)\b/gi;
const MICROGRAMS: Record<string, number> = { mcg: 1, mg: 1_000, g: 1_000_000 };

export const amountsIn = (dose: string): number[] =>
  [...dose.matchAll(AMOUNT)].map(([, figure = "", unit = ""]) =>
    Math.round(Number(figure.replaceAll(",", "")) * (MICROGRAMS[unit.toLowerCase()] ?? 1)),
  );

export function listFaults(
  { current_medications: listed }: Section,
  { medications }: CareKey["findings"],
  full: FullReview,
): Faults {
  return full.discrepancies.map(({ drug, kind }) => {
    const entries = listed.filter(({ name }) => mentions(name, drug));
    const [entry] = entries;
    if (kind === "discontinued") return entry && `${drug} is listed, and the prescriber has stopped it.`;
    if (!entry || entries.length > 1) return `${drug} is listed ${entries.length} times, and should be once.`;
    const dose = medications.find(({ name }) => name === drug)?.dose ?? "";
    const given = amountsIn(`${entry.name} ${entry.dose}`);
    return (
      !amountsIn(dose).every((amount) => given.includes(amount)) &&
      `${drug} is listed at ${entry.dose}, and should be at ${dose}.`
    );
  });
}

export function discrepancyFaults({ discrepancies: given }: Section, { discrepancies }: FullReview): Faults {
  const coded = given.flatMap((entry) => {
    const kind = discrepancyKind.safeParse(entry.issue_type.trim().toLowerCase()).data;
    return kind ? { ...entry, kind } : [];
  });
  // A drug that the chart lacks may well be named only in the member's report.
  const isOf = (entry: (typeof coded)[number], { drug, kind }: (typeof discrepancies)[number]) =>
    entry.kind === kind &&
    mentions(kind === "not_on_chart" ? `${entry.chart_med} ${entry.patient_report}` : entry.chart_med, drug);
  return [
    ...discrepancies.map(
      (real) => !coded.some((entry) => isOf(entry, real)) && `${real.drug} is not recorded as ${real.kind}.`,
    ),
    ...coded.map(
      (entry) =>
        !discrepancies.some((real) => isOf(entry, real)) &&
        `${entry.chart_med} is recorded as ${entry.kind}, and is not.`,
    ),
  ];
}
