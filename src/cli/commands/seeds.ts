import { type CheckedCase, checkSeeds as check } from "../../runs/seed-check.js";
import type { Common } from "../options.js";
import { indent, plural, print } from "../terminal.js";

function describe({ task, setting, answer, reasons, passed, faults }: CheckedCase): string {
  const verdict = passed ? "reference passes" : "REFERENCE FAILS";
  return `${setting || task}: ${answer} (${verdict})\n${indent([...reasons, ...faults].join("\n"))}`;
}

export async function checkSeeds(folder: string | undefined, options: Common): Promise<void> {
  const report = await check(folder);
  const all = [...report.policies.flatMap(({ cases }) => cases), ...report.tasks];
  print(options, report, () =>
    [
      ...report.policies.map(
        ({ page, cases }) => `${page}\n\n## Boundary cases\n\n${cases.map(describe).join("\n")}`,
      ),
      ...(report.tasks.length > 0 ? [`# Written tasks\n\n${report.tasks.map(describe).join("\n")}`] : []),
      `The files are sound, and reference passes ${all.filter(({ passed }) => passed).length} of ${plural(all.length, "case")}.`,
    ].join("\n\n"),
  );
  if (!report.ok) process.exitCode = 1;
}
