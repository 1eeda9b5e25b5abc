import { isJsonObject, type Json, type JsonObject } from "../../events/json.js";
import { loadModel } from "../../models/load.js";
import { gradeTrial } from "../../runs/grading.js";
import { resolve } from "../../runs/listing.js";
import type { Common } from "../options.js";
import { indent, print, progress, table } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";

export function grade(reference: string, options: Common & { judge?: string[] }): Promise<void> {
  return withStoredTrials(options, async (engine) => {
    const { trials } = await resolve(engine, reference);
    const judges = await Promise.all((options.judge ?? []).map((spec) => loadModel(spec)));
    const cards: JsonObject[] = [];
    for (const id of trials) {
      const card = await gradeTrial(engine, id, { judges });
      if (card) cards.push(card);
      else progress(`Trial ${id} has no answer key and no published scorecard, so it has no grade.`);
    }
    print(options, cards, () => cards.map((card) => describe(card, cards.length === 1)).join("\n"));
  });
}

const entries = (value: Json | undefined) => (isJsonObject(value) ? value : {});

/** Of many trials, only the failed checks are shown. */
function describe(card: JsonObject, everyCheck: boolean): string {
  const origin = card.graded_by === "original" ? " This is the scorecard that chi-Bench published." : "";
  const jury = Array.isArray(card.judges) ? ` Judged by ${card.judges.join(", ")}.` : "";
  const result = card.binary_reward === 1 ? "PASS" : "FAIL";
  const heading = `${result} ${card.task} (${card.trial}): ${card.passed_checks} of ${card.total_checks} checks.${origin}${jury}`;
  const advisory = Array.isArray(card.advisory_checks) ? card.advisory_checks : [];
  const rows = Object.entries(entries(card.checks))
    .filter(([name, state]) => state === false || (everyCheck && (state === true || advisory.includes(name))))
    .map(([name, state]) => {
      const evidence = entries(card.evidence)[name];
      const where =
        Array.isArray(evidence) && evidence.length > 0 ? ` [position ${evidence.join(", ")}]` : "";
      const verdict = entries(card.verdicts)[name] ?? (state ? "pass" : "fail");
      return [
        `${verdict}${advisory.includes(name) ? " (advisory)" : ""}`,
        name,
        `${entries(card.reasons)[name] ?? ""}${where}`,
      ];
    });
  return rows.length > 0 ? `${heading}\n${indent(table(rows))}` : heading;
}
