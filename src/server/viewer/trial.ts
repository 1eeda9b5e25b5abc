import type { TrialLog } from "../../engine/trial-log.js";
import { summaryOf } from "../../notes/listing.js";
import type { Notes } from "../../notes/notes.js";
import { cardOf } from "./card.js";
import { fieldsOf } from "./screens/layouts.js";
import { screensFor } from "./screens/screens.js";
import type { TrialDetail } from "./shapes.js";
import { timelineOf } from "./timeline.js";

function describe(log: TrialLog, notes: Notes): TrialDetail {
  const trial = summaryOf(log, notes);
  const fork = log.events.findLast((event) => event.type === "TrialForked")?.data;
  return {
    trial,
    side: log.opening.side,
    instruction: log.opening.instruction,
    facts: fieldsOf({
      trial: trial.id,
      domain: trial.domain,
      difficulty: trial.difficulty,
      ...notes.label?.groups,
      attempt: trial.attempt,
      ending: trial.ending,
      seconds: trial.seconds?.toFixed(1),
      ...trial.usage,
      forked_after_call: fork?.calls,
      imported_from: trial.source,
      not_in_the_recording: notes.comparison?.unrecovered,
      pages_needed: notes.label?.needed_pages,
      pages_read: notes.finished?.effort?.pages_read,
      digest: trial.digest,
    }),
    parent: fork?.parent ?? null,
    apps: screensFor(log).map(({ tab }) => tab),
    entries: timelineOf(log.events),
    card: cardOf(log, trial.digest, notes.grades),
  };
}

const described = new WeakMap<TrialLog, { notes: string; detail: TrialDetail }>();

/** A page asks every second or so, and a long trial's digest and grade are too slow to work out each time. */
export function detailOf(log: TrialLog, notes: Notes): TrialDetail {
  const print = JSON.stringify(notes);
  const known = described.get(log);
  if (known?.notes === print) return known.detail;
  const detail = describe(log, notes);
  described.set(log, { notes: print, detail });
  return detail;
}
