import type { Channel } from "../cases/events.js";
import type { Decision, EventFrom } from "../decision.js";
import type { FinalDecision } from "../determination/events.js";
import { firstFilled, isBlank } from "../fields.js";
import { contentId, recordId } from "../ids.js";
import type { CaseFile, PayerState } from "../payer.js";
import { type Refusal, refuse } from "../refusal.js";
import { neverSealed, type Sealed, sealed, step } from "../step.js";
import type { Letter, LetterType } from "./events.js";

export const subjects: Record<LetterType, string> = {
  approval: "Prior authorization approved",
  partial_approval: "Prior authorization partially approved",
  denial: "Prior authorization denied",
  pend: "Additional information required",
};

export const letterFor: Record<FinalDecision, LetterType> = {
  approved: "approval",
  partially_approved: "partial_approval",
  denied: "denial",
};

export const APPEAL_RIGHTS = "The member or the provider may appeal this decision by writing to the plan.";

/** What a letter says. Whatever is left out comes from the case and its policy. */
export type Wording = {
  actor?: string | null;
  body?: string | null;
  supporting_basis?: string | null;
  policy_citations?: string[] | null;
  appeal_information?: string | null;
};

export type FiledLetter = { file: CaseFile; letter: Letter };

export function findLetter(state: PayerState, { letter_id }: { letter_id: string }): FiledLetter | Refusal {
  for (const file of Object.values(state.cases)) {
    const letter = file.letters.find(({ id }) => id === letter_id);
    if (letter) return { file, letter };
  }
  return refuse("not_found", `There is no letter ${letter_id}. payer_letter_center.list gives each id.`);
}

export function generateLetter(type: LetterType) {
  return step({
    sealed: (file) => (type === "pend" ? undefined : whenWritten(file, type)),
    decide: (file: CaseFile, wording: Wording, now: string): Decision<"payer"> =>
      (type === "pend" ? notPended(file) : notItsOutcome(file, type)) ?? [
        draftLetter(file, type, wording, now),
      ],
  });
}

function notPended(file: CaseFile): Refusal | undefined {
  if (file.case.status === "pended_action_required") return undefined;
  return refuse(
    "contradicts_record",
    `The case is ${file.case.status}, not pended. A reviewer pends it with request_info.`,
  );
}

/** The letter that the case's latest ruling still lacks. */
export function letterDue({ rulings, letter_requests }: CaseFile): LetterType | undefined {
  const ruling = rulings.at(-1);
  const written = letter_requests.some(
    (request) => request.ruling === rulings.length && request.letter_type !== "pend",
  );
  return ruling && !written ? letterFor[ruling] : undefined;
}

function notItsOutcome(file: CaseFile, type: LetterType): Refusal | undefined {
  const ruling = file.rulings.at(-1);
  if (!ruling)
    return refuse("out_of_turn", "The case has no determination. Call determination.finalize first.");
  if (type !== letterFor[ruling])
    return refuse("contradicts_record", `The case is ${ruling}. Use generate_${letterFor[ruling]}.`);
  return undefined;
}

function whenWritten(file: CaseFile, type: LetterType): Sealed | undefined {
  if (notItsOutcome(file, type) || letterDue(file)) return undefined;
  return sealed(
    `The case already has its ${type} letter, ${file.letters.at(-1)?.id}. Deliver it, or correct it with payer_letter_center.reissue.`,
    "one_outcome_letter",
  );
}

export function draftLetter(
  file: CaseFile,
  type: LetterType,
  wording: Wording,
  now: string,
): EventFrom<"payer"> {
  const case_id = file.case.id;
  const adverse = type === "denial" || type === "partial_approval";
  return {
    type: "LetterDrafted",
    data: {
      id: nextLetterId(file, [type, wording]),
      case_id,
      letter_type: type,
      subject: subjects[type],
      body: firstFilled(wording.body, file.case.outcome_reason, subjects[type]),
      created_at: now,
      reason_code: null,
      supporting_basis: wording.supporting_basis ?? file.policy.policy_summary,
      policy_citations: wording.policy_citations ?? file.policy.policy_citations,
      appeal_information: adverse ? firstFilled(wording.appeal_information, APPEAL_RIGHTS) : null,
      delivery_channel: null,
      delivered_at: null,
      deliveries: [],
      reissued_from_letter_id: null,
      request_id: recordId("LREQ", case_id, file.letter_requests.length),
      requested_by: wording.actor ?? "SYSTEM",
    },
  };
}

/** Sending a letter again, by another channel, adds a delivery and leaves the first as it was. */
export const deliver = step({
  sealed: neverSealed,
  decide: (
    { file, letter }: FiledLetter,
    { channel }: { channel: Channel },
    now: string,
  ): Decision<"payer"> => {
    const data = {
      ...letter,
      ...(file.separated && { reissued_from_letter_id: deliveredOriginal({ file, letter }) }),
      delivery_channel: letter.delivery_channel ?? channel,
      delivered_at: letter.delivered_at ?? now,
      deliveries: [...letter.deliveries, { channel, at: now }],
    };
    return [{ type: "LetterDelivered", data }];
  },
});

export const reissue = step({
  sealed: neverSealed,
  decide: (
    { file, letter }: FiledLetter,
    command: Wording & { reason: string },
    now: string,
  ): Decision<"payer"> => {
    const data = {
      ...letter,
      id: nextLetterId(file, command),
      body: `${firstFilled(command.body, letter.body)}\n\nReissued: ${command.reason}`,
      supporting_basis: command.supporting_basis ?? letter.supporting_basis,
      policy_citations: command.policy_citations ?? letter.policy_citations,
      appeal_information: command.appeal_information ?? letter.appeal_information,
      created_at: now,
      delivery_channel: null,
      delivered_at: null,
      deliveries: [],
      reissued_from_letter_id: letter.id,
      reason: command.reason,
    };
    return [{ type: "LetterReissued", data }];
  },
});

export function missingFields(letter: Letter): string[] {
  const denial = letter.letter_type === "denial";
  return [
    isBlank(letter.body) && "body",
    denial && isBlank(letter.supporting_basis) && "supporting_basis",
    denial && letter.policy_citations.length === 0 && "policy_citations",
    denial && isBlank(letter.appeal_information) && "appeal_information",
  ].filter((field) => field !== false);
}

function nextLetterId({ case: { id }, letters, separated }: CaseFile, content: unknown): string {
  return separated
    ? contentId(
        "LET",
        id,
        content,
        letters.map((letter) => letter.id),
      )
    : recordId("LET", id, letters.length);
}

/** Of the letters that one replaces, the latest that the provider has. */
function deliveredOriginal({ file, letter }: FiledLetter): string | null {
  const original = file.letters.find(({ id }) => id === letter.reissued_from_letter_id);
  if (!original) return null;
  return original.delivered_at ? original.id : deliveredOriginal({ file, letter: original });
}
