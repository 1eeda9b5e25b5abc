import { hoursBetween, parseTime } from "../../domain/time.js";
import { canonicalJson, isJsonObject, type Json, type JsonObject } from "../../events/json.js";
import type { IdMap } from "./id-map.js";
import { textOf } from "./shown.js";

/** Statuses, enums, flags, counts and missing-field lists: what an agent acts on. Ids, times and prose are left out. */
const COMPARED = new Set(
  `status case_status workflow_stage stage_detail action_owner outcome auth_type urgency urgency_level
   decision_request_complete decision_member_eligible decision_service_covered decision_provider_network_status
   sla_hours rule_source gold_card_eligible disposition recommended_target route_target required_role review_type
   priority queue_name result recommendation decision signed_off source original_recommendation final_decision
   overridden total met not_met unclear documentation_gaps finalized actor_role submitted_result letter_type
   delivery_channel kind box action_required complete missing_fields
   next_actions service_type site_of_service submission_channel channel network_status active required_fields
   missing_required_fields ready_to_submit missing_items unread_message_count level_of_urgency place_of_service
   program referral_source preliminary_risk_level session_status stopped turn_number role engagement_status
   consent_obtained attempt_number contact_method symptom_burden self_monitoring_capability severity control_status
   adherence anxiety_severity motivation_stage caregiver_support health_literacy category owner follow_up_cadence_kind`.split(
    /\s+/,
  ),
);

const FILES = /artifacts?$|^structured_data$/;

/** Each deadline, with the time that it is counted from. */
const DEADLINES = { sla_deadline: "receipt_timestamp", decision_due_at: "created_at" };

function hours(record: JsonObject, deadline: string, start: string): number | null {
  const [from, to] = [start, deadline].map((key) => parseTime(textOf(record[key]) ?? ""));
  return from && to ? hoursBetween(from, to) : null;
}

const isPlain = (value: Json) => (Array.isArray(value) ? !value.some(isJsonObject) : !isJsonObject(value));

/** The compared values of a recorded result that ours does not have. Keys that only ours has do not count. */
export function differingValues(recorded: Json, ours: Json | undefined, ids: IdMap, path = ""): string[] {
  if (Array.isArray(recorded))
    return ids
      .align(recorded, Array.isArray(ours) ? ours : [])
      .flatMap(([theirs, mine]) => differingValues(theirs, mine, ids, `${path}[]`));
  if (!isJsonObject(recorded)) return [];
  const mine = isJsonObject(ours) ? ours : {};
  const differs = (key: string, theirs: Json, value: Json = null) =>
    canonicalJson(theirs) === canonicalJson(value)
      ? []
      : [`${path}.${key}: ${canonicalJson(theirs)}, ours ${canonicalJson(value)}`];
  return [
    ...Object.entries(recorded).flatMap(([key, value]) =>
      // The original lists the files that it rendered or found in a folder, and no recording has that folder.
      FILES.test(key)
        ? []
        : COMPARED.has(key) && isPlain(value)
          ? differs(key, value, mine[key])
          : differingValues(value, mine[key], ids, `${path}.${key}`),
    ),
    ...Object.entries(DEADLINES)
      .filter((keys) => keys.every((key) => key in recorded))
      .flatMap(([deadline, start]) =>
        differs(deadline, hours(recorded, deadline, start), hours(mine, deadline, start)),
      ),
  ];
}

/** Maps that hold an agent's or a document's own keys, and are no part of a result's shape. */
const FREE_FORM = /^(structured_data|details|answers|questionnaire_answers|observed_value)$/;

/** The keys of a recorded result that ours lacks, wherever we have the object that should hold them. */
export function missingKeys(recorded: Json | undefined, ours: Json | undefined, path = ""): string[] {
  if (Array.isArray(recorded) && Array.isArray(ours)) return missingKeys(recorded[0], ours[0], `${path}[]`);
  if (!isJsonObject(recorded) || !isJsonObject(ours)) return [];
  return Object.entries(recorded).flatMap(([key, value]) => {
    if (!(key in ours)) return `${path}.${key}`;
    return FREE_FORM.test(key) ? [] : missingKeys(value, ours[key], `${path}.${key}`);
  });
}
