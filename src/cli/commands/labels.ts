import { writeFile } from "node:fs/promises";
import { type Agreement, agreementWith } from "../../analysis/conversations/agreement.js";
import { readLabels } from "../../analysis/conversations/label-file.js";
import { sampleToLabel } from "../../analysis/conversations/sample.js";
import { type Replacing, writeWholeFile } from "../../files/output.js";
import type { Common } from "../options.js";
import { indent, plural, print, table } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";

export function sample(
  reference: string,
  options: Common & Replacing & { out: string; count: number },
): Promise<void> {
  const { out, count } = options;
  return withStoredTrials(options, async (engine) => {
    const { csv, sampled, of } = await sampleToLabel(engine, reference, count);
    await writeWholeFile(out, (draft) => writeFile(draft, csv), options);
    print(options, { path: out, sampled, of }, () =>
      [
        `Wrote ${sampled} of ${plural(of, "conversation")} to ${out}.`,
        "Write pass or fail under each check and 1 to 5 under each dimension, or leave a cell blank. Then:",
        `  caselog labels agreement ${out}`,
      ].join("\n"),
    );
  });
}

const fixed = (value: number | null) => (value === null ? "-" : value.toFixed(2));

function describe({ file, n_trials, checks, jury, unjudged }: Agreement & { file: string }): string {
  const shared = (name: string, { n, agreement: { mean, lo, hi }, kappa }: Agreement["checks"][string]) => [
    name,
    n,
    `${fixed(mean)} (${fixed(lo)} to ${fixed(hi)})`,
    fixed(kappa),
  ];
  const tables = [
    [
      ["Check", "Labels", "Agreement", "Kappa", "Precision of fails", "Recall of fails"],
      ...Object.entries(checks).map(([name, found]) => [
        ...shared(name, found),
        fixed(found.precision),
        fixed(found.recall),
      ]),
    ],
    [
      ["Jury", "Labels", "Agreement on passing", "Kappa", "Weighted kappa", "Within one", "Jury's bias"],
      ...Object.entries(jury).map(([name, found]) => [
        ...shared(name, found),
        ...[found.weighted_kappa, found.within_one, found.jury_bias].map(fixed),
      ]),
    ],
  ];
  const notes =
    unjudged.length > 0
      ? [
          `No jury has scored ${plural(unjudged.length, "trial")} that you did. See \`caselog grade --judge\`.`,
        ]
      : [];
  const parts = [...tables.filter((rows) => rows.length > 1).map(table), ...notes];
  return [`${file}: ${plural(n_trials, "conversation")}`, ...parts.map(indent)].join("\n\n");
}

export function agreement(files: string[], options: Common): Promise<void> {
  const labelled = files.map((file) => ({ file, labels: readLabels(file) }));
  return withStoredTrials(options, async (engine) => {
    const found: (Agreement & { file: string })[] = [];
    for (const { file, labels } of labelled) found.push({ file, ...(await agreementWith(engine, labels)) });
    print(options, found, () => found.map(describe).join("\n\n"));
  });
}
