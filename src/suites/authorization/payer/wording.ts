// What `reference` writes: rationales, summaries and letters, from the answer key and the request.
import type { CriterionKey, PayerKey } from "../../../domain/answer-key/events.js";
import type { LineItem } from "../../../domain/intake/events.js";
import type { LetterType } from "../../../domain/letters/events.js";
import type { JsonObject } from "../../../events/json.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Request } from "./case-file.js";
import { DAYS_TO_APPEAL } from "./letter-wording.js";

const LABELS = { met: "Met", not_met: "Not met", unclear: "Not documented" };
const LAPSED = "The member's coverage ends before the date of service.";

export const evidenceOn = ({ result, shows }: CriterionKey): string =>
  shows ?? (result === "unclear" ? "No current record states this." : "");

export function reasons({ criteria, covered }: Pick<PayerKey, "criteria" | "covered">): string {
  if (!covered) return LAPSED;
  return criteria
    .filter(({ deciding }) => deciding)
    .map((one) => `${LABELS[one.result]} (${one.id}): ${one.text} ${evidenceOn(one)}`.trim())
    .join("\n");
}

const policyOf = ({ policy }: PayerKey) => `${policy.number}, edition ${policy.edition}`;

function cuts({ physician, full, outcome }: PayerKey): string[] {
  if (full) return outcome.letter === "partial_approval" ? full.lines.flatMap((line) => line.reasons) : [];
  return (physician?.lines ?? []).flatMap(({ line_number, decision, approved_units }) => {
    if (decision === "deny") return [`Line ${line_number} is an add-on that the policy does not cover.`];
    return decision === "approve"
      ? []
      : [`The policy limits line ${line_number} to ${approved_units} units.`];
  });
}

export function rationale(key: PayerKey): string {
  if (!key.covered) return `${LAPSED} That settles the request, whatever the clinical record shows.`;
  const finding = {
    approval: "The record meets the policy.",
    partial_approval: ["The record meets the policy.", ...cuts(key)].join(" "),
    denial: "The record does not meet the policy.",
    pend: "The record leaves the policy open.",
  }[key.outcome.letter];
  return `Reviewed against ${policyOf(key)}. ${finding}\n${reasons(key)}`;
}

const REPLY_BY = daysFrom(TODAY, 14);

export const askFor = (key: PayerKey) => ({
  info_requested: `Please send a current record on each point below.\n${reasons(key)}`,
  info_deadline: REPLY_BY,
});

export function callSummary(key: PayerKey): string {
  const stands = key.p2p?.outcome !== "overturn_to_approval";
  const result = stands
    ? "The policy is still not met, so the intended denial stands."
    : "The policy is now met.";
  return `I went over what was in doubt with the ordering clinician. ${result}\n${reasons(key)}`;
}

function serviceOf(line: LineItem | undefined): string {
  const [procedure] = line?.procedures ?? [];
  return procedure ? `${procedure.name} (${procedure.code})` : "the service";
}

const inUnits = (count: number | null | undefined) => `${count ?? 1} unit${(count ?? 1) === 1 ? "" : "s"}`;

function bodyOf(
  type: LetterType,
  key: PayerKey,
  { line_items, member }: Request,
  number: string | null,
): string {
  const [first] = line_items;
  const date = key.full?.date ?? first?.start_date;
  const request = `the request for ${serviceOf(first)} for ${member?.name ?? "the member"}${date ? `, planned for ${date}` : ""}`;
  const onAppeal = key.appeal
    ? "A physician who had no part in the earlier denial has heard your appeal. "
    : "";
  const decided = line_items.map((line) => {
    const decision = key.physician?.lines.find(({ line_number }) => line_number === line.line_number);
    return {
      line,
      units: decision?.decision === "deny" ? 0 : (decision?.approved_units ?? line.requested_units ?? 1),
    };
  });
  const granted = decided
    .filter(({ units }) => units > 0)
    .map(({ line, units }) => `${inUnits(units)} of ${serviceOf(line)}`);
  const left = decided
    .filter(({ line, units }) => units < (line.requested_units ?? 1))
    .map(({ line, units }) =>
      units > 0 ? `the further ${inUnits((line.requested_units ?? 1) - units)}` : serviceOf(line),
    );
  const site = key.physician?.lines[0]?.approved_site;
  if (site) left.push("the requested site");
  const covers = `Authorization ${number} covers ${granted.join(" and ") || "it"}. Please quote it on the claim.`;
  return {
    approval: `${onAppeal}We have approved ${request}. ${covers}`,
    partial_approval: `${onAppeal}We have approved part of ${request}. ${covers} It does not cover ${left.join(" or ") || "the rest"}.`,
    denial: `${onAppeal}We cannot approve ${request}. The physician's reasons are below.`,
    pend: `We cannot finish reviewing ${request}. Please send a current record on each point below by ${REPLY_BY}. This is not a denial.`,
  }[type];
}

/** The arguments of the tool that writes a letter. */
export function letterOf(
  type: LetterType,
  key: PayerKey,
  request: Request,
  number: string | null,
): JsonObject {
  const ends = request.member?.coverage.termination_date;
  const basis = key.covered
    ? [reasons(key), ...cuts(key)].join("\n")
    : `The member's coverage ends${ends ? ` on ${ends},` : ""} before the date of service.`;
  const exempt = key.triage?.disposition === "auto_approval";
  return {
    case_id: key.case_id,
    body: bodyOf(type, key, request, number),
    supporting_basis: exempt
      ? "The provider holds a gold card for this service, so it needs no clinical review."
      : basis,
    policy_citations: [policyOf(key)],
    ...(type === "denial" && {
      appeal_information: `You or the member may appeal in writing within ${DAYS_TO_APPEAL} days. A physician who had no part in this decision will hear it.`,
    }),
  };
}
