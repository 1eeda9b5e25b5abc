import { activityIn, type StoredTrial } from "../../../analysis/report/from-store.js";
import { readScorecard } from "../../../analysis/report/scorecards.js";
import type { Engine } from "../../../engine/engine.js";
import { zstd } from "../../../files/zstd.js";
import { VERSION } from "../../../gateway/version.js";
import type { Label } from "../../../notes/notes.js";
import { readTranscript } from "../../../notes/transcript.js";
import { isUtterance } from "../../../people/people.js";
import { readByModel } from "../../../scoring/unread.js";
import { EXCEPTIONS } from "../result-file.js";
import { DATASET, type Origin, PACKET_FORMAT } from "./format.js";
import { ATIF_VERSION, stepsOf } from "./trajectory.js";

export const jsonFile = (value: unknown) => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

/** The model's name, where the agent has one that we know. */
export function modelOf({ agent }: Origin["settings"]): string | null {
  const { model } = agent.settings;
  return /^(?:anthropic|openai):(.+)/.exec(agent.name)?.[1] ?? (typeof model === "string" ? model : null);
}

/** The four files of one trial, by their paths in the packet. */
export async function trialFiles(
  engine: Engine,
  { id, label, finished, grades, readings }: StoredTrial & { label: Label },
  { settings, left_out }: Pick<Origin, "settings" | "left_out">,
): Promise<[string, Buffer][]> {
  const log = await engine.replay(id);
  const { run: _run, source: _source, ...about } = label;
  const { task_version, engine_version, world } = log.opening;
  const { effort, error = null } = finished ?? {};
  const scorecard = grades.at(-1)?.scorecard ?? {};
  const reward = scorecard.binary_reward === 1 ? 1 : 0;
  const name = `${label.task.replace(/[^\w-]/g, "_").slice(0, 32)}__${id.slice(-10)}`;
  const model = modelOf(settings);
  const started_at = log.events[0]?.recordedAt ?? "";
  const ending = effort?.ending ?? "done";
  const caselog: Origin = {
    format: PACKET_FORMAT,
    label: about,
    settings,
    left_out,
    task_version,
    engine_version,
    judged: readScorecard(scorecard).layers.includes("judge"),
    world,
    digest: log.digest,
    error,
    effort,
    activity: activityIn(log.events),
    ...(readings.length > 0 && { readings }),
  };
  const result = {
    id,
    task_name: `${DATASET}/${label.task}`,
    trial_name: name,
    agent_info: { name: label.agent, version: VERSION, model_info: model && { name: model } },
    agent_result: {
      n_input_tokens: effort?.usage?.input_tokens ?? null,
      n_cache_tokens: effort?.usage?.cached_tokens ?? null,
      n_output_tokens: effort?.usage?.output_tokens ?? null,
      cost_usd: effort?.usage?.cost_usd ?? null,
    },
    verifier_result: { rewards: { reward } },
    exception_info:
      ending === "done"
        ? null
        : { exception_type: EXCEPTIONS.get(ending) ?? ending, exception_message: error },
    started_at,
    finished_at: effort
      ? new Date(Date.parse(started_at) + effort.seconds * 1000).toISOString()
      : log.events.at(-1)?.recordedAt,
    caselog,
  };
  const header = {
    schema_version: ATIF_VERSION,
    session_id: id,
    agent: { name: label.agent, version: VERSION, model_name: model },
  };
  const byModel =
    settings.people !== null || log.events.some((event) => isUtterance(event) && readByModel(event));
  const steps = stepsOf(log, await readTranscript(engine.store, id), { byModel });
  const lines = [{ _atif_header: header }, ...steps].map((line) => `${JSON.stringify(line)}\n`);
  const folder = `trials/${label.domain}/${name}`;
  return [
    [`${folder}/result.json`, jsonFile(result)],
    [`${folder}/verifier/scorecard.json`, jsonFile(scorecard)],
    [`${folder}/verifier/reward.json`, jsonFile({ reward })],
    [`${folder}/agent/trajectory.jsonl.zst`, await zstd(lines.join(""))],
  ];
}
