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
   delivery_channel kind box action_required complete missing_fields`.split(/\s+/),
);

/** Each deadline, with the time that it is counted from. */
const DEADLINES = { sla_deadline: "receipt_timestamp" };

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
      COMPARED.has(key) && isPlain(value)
        ? differs(key, value, mine[key])
        : differingValues(value, mine[key], ids, `${path}.${key}`),
    ),
    ...Object.entries(DEADLINES)
      .filter(([deadline]) => deadline in recorded)
      .flatMap(([deadline, start]) =>
        differs(deadline, hours(recorded, deadline, start), hours(mine, deadline, start)),
      ),
  ];
}
