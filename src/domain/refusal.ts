import type { Difference } from "./differences.js";

export const refusalCodes = {
  sealed: "The step was submitted and is final, or the trial has ended.",
  out_of_turn: "An earlier step has to come first.",
  needs_physician: "No physician decided this denial or partial approval.",
  contradicts_record: "The call contradicts the record, or names a case, line or date that does not exist.",
  not_found: "No record of this side has that id.",
  incomplete: "The step needs something that the call left out.",
  not_applicable: "The step does not apply to this case.",
  invalid_arguments: "The arguments do not fit the tool's schema. The message names every bad path.",
  unknown_tool: "This side has no tool of that name in this task.",
  limit_exceeded: "The call passes a limit on size, nesting, turns or calls, or the end of a shift.",
} as const;

export type RefusalCode = keyof typeof refusalCodes;

/** A call that the world does not allow. It is a value: exceptions mean bugs. */
export class Refusal {
  constructor(
    readonly code: RefusalCode,
    /** What is wrong, and what to do instead. */
    readonly message: string,
    /** Set when chi-Bench's simulator would have accepted the call. */
    readonly difference?: Difference,
  ) {}
}

export const refusalIn = (outcome: unknown): Refusal | undefined =>
  outcome instanceof Refusal ? outcome : undefined;

export function refuse(code: RefusalCode, message: string, difference?: Difference): Refusal {
  return new Refusal(code, message, difference);
}
