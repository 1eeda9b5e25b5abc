import { type Evolvers, inCase, upsert } from "../evolvers.js";
import type { PayerState } from "../payer.js";

export const evolveLetters: Evolvers<PayerState, "payer"> = {
  LetterDrafted: inCase((file, { request_id, requested_by, ...letter }) => {
    file.letters.push(letter);
    file.letter_requests.push({
      id: request_id,
      case_id: letter.case_id,
      letter_type: letter.letter_type,
      rationale: letter.body,
      supporting_basis: letter.supporting_basis,
      policy_citations: letter.policy_citations,
      appeal_information: letter.appeal_information,
      requested_by,
      requested_at: letter.created_at,
      generated_letter_id: letter.id,
      ruling: file.rulings.length,
    });
  }),
  LetterReissued: inCase((file, { reason: _, ...letter }) => {
    file.letters.push(letter);
  }),
  LetterDelivered: inCase((file, letter) => upsert(file.letters, letter)),
  MemberNotified: inCase((file, { message }) => {
    file.messages.push(message);
  }),
};
