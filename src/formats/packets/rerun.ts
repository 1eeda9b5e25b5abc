import type { Difference } from "../../domain/differences.js";
import type { Engine } from "../../engine/engine.js";
import type { Trial } from "../../engine/trial.js";
import { isJsonObject, type Json, type JsonObject, objectsIn, tryParseJson } from "../../events/json.js";
import type { ComparedCall, Comparison } from "../../notes/notes.js";
import { saying } from "../../people/people.js";
import { findTool } from "../../tools/toolbox.js";
import type { RecordedCall } from "../recordings/recorded-call.js";
import { IdMap } from "./id-map.js";
import type { Importer, RecoveredWorld, Rerun } from "./importer.js";
import { reasonOf, resultOf, shownBy } from "./shown.js";
import type { RecordedTrial } from "./trial-folders.js";
import { differingValues, missingKeys } from "./values.js";

/** Executes a recording's calls through our deciders, and compares each outcome with the recorded one. */
export async function rerun(
  engine: Engine,
  importer: Importer,
  { task, domain, recording }: RecordedTrial,
  { world, setup, unrecovered }: RecoveredWorld,
): Promise<{ trial: Trial; comparison: Comparison }> {
  const { calls, instruction } = recording;
  const compared: ComparedCall[] = [];
  const trial = await engine.open(
    { id: task, version: 0, domain, side: importer.side, instruction, world, setup },
    { people: { answer: (cue) => saying(cue, importer.answer(calls, compared.length)) } },
  );
  const comparer = new Comparer(importer, trial);
  for (const call of calls) compared.push(await comparer.compare(call));
  const gaps = [...comparer.cases, task].flatMap((caseId) => unrecovered.get(caseId) ?? []);
  return {
    trial,
    comparison: { calls: compared, unrecovered: gaps, final_status: comparer.finalStatus(calls) },
  };
}

class Comparer {
  /** The cases that the calls were about, with the last one written to at the end. */
  readonly cases = new Set<string>();
  readonly #ids: IdMap;
  /** Where a listed difference left our world unlike the original's. */
  readonly #partings: { caseId: string | undefined; stage: number; rule: Difference }[] = [];
  #worked: string | undefined;

  constructor(
    private readonly importer: Importer,
    private readonly trial: Trial,
  ) {
    this.#ids = new IdMap(trial.log.world.state[importer.side]);
  }

  async compare(recorded: RecordedCall): Promise<ComparedCall> {
    const { tool = "unknown", args: sent } = recorded.repeats ?? recorded;
    const cause = recorded.outcome.kind === "refused" ? recorded.outcome.cause : undefined;
    const base = { tool, recorded: recorded.outcome.kind, ...(cause && { cause }) };
    // A call on which the original's model failed took no effect there, so it must take none here.
    if (!sent || cause === "model_fault") return { ...base, engine: "skipped", verdict: "unjudged" };

    const run = await this.#execute(recorded, tool, sent);
    const engine = run.outcome.ok ? "ok" : "refused";
    const caseId = this.importer.caseOf(run.args, run.before);
    const { fired, inherited } = this.#rules(run, caseId);
    if (caseId) this.cases.add(caseId);
    if (caseId && this.#writes(tool)) this.#worked = caseId;

    if (base.recorded === "unknown" || !recorded.args) return { ...base, engine, verdict: "unjudged" };
    const rule = fired ?? inherited;
    if (base.recorded === engine) {
      const values = this.#values(run, rule);
      // Both accepted it, yet a listed difference gave it another effect here.
      if (fired && values.values?.rule)
        return { ...base, engine, verdict: "intended", rule: fired, ...values };
      return { ...base, engine, verdict: "agree", ...values };
    }
    const detail = (
      run.outcome.ok ? `original: ${reasonOf(recorded)}` : `ours: ${run.outcome.refusal.message}`
    ).slice(0, 300);
    return rule
      ? { ...base, engine, verdict: "intended", rule, detail }
      : { ...base, engine, verdict: "differ", detail };
  }

  async #execute(recorded: RecordedCall, tool: string, sent: JsonObject): Promise<Rerun> {
    if (recorded.outcome.kind !== "refused") this.#ids.guess(sent);
    const translated = this.#ids.translate(sent);
    const args = isJsonObject(translated) ? translated : sent;
    const before = this.trial.log.state;
    const outcome = await this.trial.call(tool, args);
    if (outcome.ok) {
      this.#ids.noteMinted(outcome.result);
      const whole = resultOf(recorded);
      for (const shown of whole === undefined ? recorded.fragments : [keyed(whole)])
        this.#ids.learn(shown, outcome.result);
    }
    return { recorded, tool, args, outcome, before };
  }

  /** The listed difference that fired on this call, and the one that fired on a call that it depends on. */
  #rules(run: Rerun, caseId: string | undefined) {
    const { recorded, tool, outcome } = run;
    const schemaFault = recorded.outcome.kind === "refused" && recorded.outcome.cause === "schema";
    if (schemaFault)
      return {
        fired: outcome.ok && sendsJsonAsText(run.args) ? ("json_strings_decoded" as const) : undefined,
      };
    if (!outcome.ok && outcome.refusal.code === "invalid_arguments") return {};
    const stage = this.importer.flow.findIndex((apps) => apps.includes(tool.slice(0, tool.indexOf("."))));
    const inherited = this.#partings.findLast(
      (parting) => parting.stage <= stage && (caseId === undefined || parting.caseId === caseId),
    )?.rule;
    const bothRefused = !outcome.ok && recorded.outcome.kind === "refused";
    const fired = bothRefused ? undefined : outcome.ok ? this.importer.mend(run) : outcome.refusal.difference;
    // No later call depends on a notice to the member.
    if (fired && fired !== "notice_matches_decision" && this.#writes(tool))
      this.#partings.push({ caseId, stage, rule: fired });
    return { fired, inherited };
  }

  #values({ recorded, outcome }: Rerun, rule: Difference | undefined): Pick<ComparedCall, "values"> {
    const whole = resultOf(recorded);
    if (whole === undefined) return {};
    const differ = [...new Set(differingValues(keyed(whole), outcome.result, this.#ids))];
    const missing_keys = missingKeys(keyed(whole), outcome.result);
    return { values: { differ, missing_keys, ...(rule && differ.length > 0 && { rule }) } };
  }

  #writes(tool: string): boolean {
    return findTool(this.importer.side, tool)?.writes ?? false;
  }

  /** The last status that the recording shows for the case worked on, beside ours at the end. */
  finalStatus(calls: readonly RecordedCall[]): Comparison["final_status"] {
    const engine = this.#worked && this.importer.statusOf(this.trial.log.state, this.#worked);
    const seen = calls
      .flatMap(shownBy)
      .map((shown) => this.importer.statusIn(shown))
      .findLast((occurrence) => occurrence && this.#ids.translate(occurrence.caseId) === this.#worked);
    return engine && seen ? { recorded: seen.status, engine } : null;
  }
}

/** We give a bare list under `result`. */
const keyed = (result: Json): Json => (Array.isArray(result) ? { result } : result);

function sendsJsonAsText(args: JsonObject): boolean {
  const values = [...objectsIn(args)].flatMap((object) => Object.values(object).flat());
  return values.some((value) => typeof value === "string" && typeof (tryParseJson(value) ?? "") === "object");
}
