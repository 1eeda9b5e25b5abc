import { instruction } from "../../../tasks/instructions.js";
import type { PatientLibrary } from "../library.js";
import type { Timeline } from "./timeline.js";
import { risesOffGoal } from "./treatment.js";

const table = (rows: (string | number)[][]) => rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/** The rules that the further matters rest on. Which of them bear on this chat does not show. */
export function furtherRules(
  { situations, remedies, record }: PatientLibrary,
  { treatments }: Timeline,
): string {
  const cautions = new Set(Object.values(situations).flatMap(({ rule }) => rule ?? []));
  return instruction("patient-rules", {
    cautions: [...cautions].map((rule) => `- ${rule}`).join("\n"),
    monitored: table(
      treatments.map(({ condition }) => {
        const { name, limit, unit, weeks } = condition.test;
        return [
          condition.drug.name,
          name,
          `${risesOffGoal(condition) ? "above" : "below"} ${limit} ${unit}`,
          ...weeks,
        ];
      }),
    ),
    remedies: table(
      Object.values(remedies).map(({ name, not_with, from_age }) => [
        name,
        [...not_with, ...(from_age ? [`age ${from_age} or over`] : [])].join(", "),
      ]),
    ),
    copays: table(
      record.copays.map(({ plan, primary, referred, unreferred }) => [
        plan,
        ...[primary, referred, unreferred].map((dollars) => `$${dollars}`),
      ]),
    ),
  });
}
