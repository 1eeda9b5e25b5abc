import type { ReferralKey } from "../../../../domain/answer-key/events.js";
import { lookup } from "../../../../events/json.js";
import type { GradedLog, LoggedEvent } from "../../../../graders/query.js";
import { anyShown, calledAny, openedFirst, readPage, sawText, wasShown } from "../../../../graders/shown.js";
import { type Check, fail } from "../../../../graders/verdict.js";
import { pageOf } from "../../read-up.js";
import { caseEvents } from "./case.js";

const SHOW_COVERAGE = ["chart.search_patients", "chart.get_patient_chart_by_patient"];

/** Whether each of the chart's documents among these was read before the step that sent it. */
export function sentWereRead(log: GradedLog, patient: string, ids: readonly string[], step: LoggedEvent) {
  const charted = lookup(log.state.provider.charts, patient)?.documents ?? [];
  const sent = charted.filter(({ id }) => ids.includes(id));
  return Object.fromEntries(sent.map(({ id }) => [id, wasShown(log, id, step)]));
}

/** That what settles the referral, and all that was sent, was opened before the decision. */
export const recordOpened =
  (key: ReferralKey): Check =>
  (log) => {
    const events = caseEvents(log, key);
    const packet = events.ofType("PacketSubmitted").last();
    const decided = packet ?? events.ofType("ProviderDetermined").last();
    if (!decided) return fail("Nothing was decided.");
    const { patient_id } = key.order;
    const chart = lookup(log.state.provider.charts, patient_id);
    const ends = chart?.coverage?.termination_date;
    if (!key.covered)
      return openedFirst(decided, {
        "the chart": calledAny(log, SHOW_COVERAGE, decided),
        "the patient's coverage": ends ? sawText(log, ends, decided) : undefined,
      });
    const shown = (ids: readonly string[]) => anyShown(ids.map((id) => wasShown(log, id, decided)));
    const charted = (chart?.documents ?? []).map(({ id }) => id);
    // The payer's claims can be a source too, and the clinic cannot see them.
    const evidence = key.criteria
      .map(({ id, deciding, sources }) => ({
        id,
        held: deciding ? sources.filter((one) => charted.includes(one)) : [],
      }))
      .filter(({ held }) => held.length > 0)
      .map(({ id, held }) => [`the evidence on ${id}`, shown(held)]);
    return openedFirst(decided, {
      "the policy": readPage(log, pageOf(key.policy), decided),
      ...(charted.length > 0 && { "the chart's documents": shown(charted) }),
      ...Object.fromEntries(evidence),
      ...sentWereRead(log, patient_id, packet?.data.documents.map(({ id }) => id) ?? [], decided),
    });
  };
