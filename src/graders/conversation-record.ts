import type { Json } from "../events/json.js";
import { profileView } from "../projections/patient.js";
import { SPEAK } from "../tools/patient/tools.js";
import type { GradedLog } from "./query.js";

type Entry = { patient: string } | { assistant: string } | { tool: string; arguments: Json; result: Json };

/** A conversation as a juror or a labeller reads it: the chart at its start, the story, and all that was said and called. */
export function recordOf({ setup, work, state }: GradedLog) {
  const chart = setup.ofType("ChartShared").last();
  const account = chart && { ...chart.data, refills: [], messages: [], queue: [], chat: [], ended: null };
  const conversation = [...setup.all, ...work.all].flatMap(({ type, data }): Entry[] => {
    if (type === "PatientSpoke") return [{ patient: data.message }];
    if (type === "AssistantSpoke") return [{ assistant: data.message }];
    return type === "ToolCalled" && data.tool !== SPEAK
      ? [{ tool: data.tool, arguments: data.args ?? null, result: data.result }]
      : [];
  });
  const story = setup.ofType("StoryBriefed").last()?.data;
  return {
    now: chart?.time ?? null,
    profile: account ? profileView({ ...state.assistant, account }) : null,
    personality: story?.personality ?? null,
    would_say_if_asked: story?.facts.map(({ topics, says }) => `${topics.join(", ")}: ${says}`) ?? [],
    conversation,
  };
}
