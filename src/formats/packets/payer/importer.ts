import type { Difference } from "../../../domain/differences.js";
import { findLetter } from "../../../domain/letters/decide.js";
import { findCall } from "../../../domain/p2p/decide.js";
import { Refusal } from "../../../domain/refusal.js";
import { parseTime } from "../../../domain/time.js";
import { isJsonObject, type JsonObject, lookup } from "../../../events/json.js";
import { WorldBuilder } from "../../../tasks/world-builder.js";
import type { RecordedCall } from "../../recordings/recorded-call.js";
import type { Importer, RecoveredWorld, Rerun } from "../importer.js";
import { NOT_RECORDED, reasonOf, shownBy, textOf, USUAL_START } from "../shown.js";
import type { RecordedTrial } from "../trial-folders.js";
import { gather, type RecordedCase, startTime } from "./recorded-case.js";
import { startingCase } from "./starting-case.js";

function occurrencesOf(trials: readonly RecordedTrial[], start: string | undefined) {
  const cases = new Map<string, RecordedCase>();
  for (const { recording } of trials) gather(cases, recording.calls, start);
  return cases;
}

function recover(trials: readonly RecordedTrial[]): (task: string) => RecoveredWorld {
  const start = startTime(trials.flatMap(({ recording }) => recording.calls));
  const time = parseTime(start ?? "") ?? USUAL_START;
  const builder = new WorldBuilder();
  const unrecovered = new Map<string, string[]>();
  // Every payer task of the original starts from one world that holds all their cases, so all trials pool.
  for (const [caseId, seen] of [...occurrencesOf(trials, start)].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const { events, gaps } = startingCase(caseId, seen, time);
    builder.add(time, events);
    unrecovered.set(caseId, gaps);
  }
  const recovered = { world: builder.build(), setup: [], unrecovered };
  return () => recovered;
}

/** The reply to a turn, from its own result or, if that was lost, from any later transcript. */
function replyTo(calls: readonly RecordedCall[], index: number): string | undefined {
  const spoken = calls[index]?.args?.message;
  for (const call of calls.slice(index))
    for (const { transcript } of shownBy(call)) {
      const turns = Array.isArray(transcript) ? transcript.filter(isJsonObject) : [];
      const at = turns.findLastIndex((turn) => turn.speaker !== "counterpart" && turn.message === spoken);
      if (at >= 0 && turns[at + 1]?.speaker === "counterpart") return textOf(turns[at + 1]?.message);
    }
  return undefined;
}

/** The original's refusals that we mend, by their words. */
const MENDED: [tool: RegExp, reason: RegExp, rule: Difference][] = [
  [/^p2p/, /no active peer-to-peer session/i, "p2p_counterpart"],
  [/^p2p\./, /no contact found|payer role/i, "staff_ids_free_text"],
  [/^p2p\.schedule$/, /from status 'event_open'/i, "p2p_reschedule"],
  [/^review\.submit_md_case_decision$/, /already been submitted/i, "decision_after_p2p"],
];

const field = (shown: JsonObject[], key: string) => shown.find((object) => key in object)?.[key];

function mend({ recorded, tool, args, outcome, before }: Rerun): Difference | undefined {
  if (recorded.outcome.kind === "refused")
    return MENDED.find(([tools, reason]) => tools.test(tool) && reason.test(reasonOf(recorded)))?.[2];
  const shown = shownBy(recorded);

  if (
    tool === "payer_letter_center.deliver" &&
    isJsonObject(outcome.result.letter) &&
    outcome.result.letter.delivery_channel !== args.channel
  )
    return "first_delivery_stands";
  if (tool !== "triage.route_case") return undefined;
  const disposition = lookup(before.payer.cases, textOf(args.case_id) ?? "")?.triage?.disposition;
  const lane = field(shown, "recommended_target");
  const ours = isJsonObject(outcome.result.route_record)
    ? outcome.result.route_record.recommended_target
    : undefined;
  const overruled =
    disposition !== undefined &&
    lane !== undefined &&
    lane !== ours &&
    [lane, ours].some((name) => /_lane$/.test(String(name)));
  return overruled || disposition === "md_review" ? "route_follows_disposition" : undefined;
}

export const payerImporter: Importer = {
  side: "payer",
  recover,
  mend,
  answer: (calls, index) => ({ message: replyTo(calls, index) ?? NOT_RECORDED, hangs_up: false }),
  caseOf({ case_id, request_id, letter_id }, { payer }) {
    const call = findCall(payer, { request_id: String(request_id) });
    const letter = findLetter(payer, { letter_id: String(letter_id) });
    if (!(call instanceof Refusal)) return call.request.case_id;
    return letter instanceof Refusal ? textOf(case_id) : letter.file.case.id;
  },
  flow: [
    ["payer_intake_hub"],
    ["triage"],
    ["review", "p2p", "p2p_session"],
    ["determination"],
    ["payer_letter_center"],
  ],
  statusOf: ({ payer }, caseId) => lookup(payer.cases, caseId)?.case.status,
  statusIn(shown) {
    const [caseId, status] =
      "external_case_id" in shown ? [shown.id, shown.status] : [shown.case_id, shown.case_status];
    return typeof caseId === "string" && typeof status === "string" ? { caseId, status } : undefined;
  },
};
