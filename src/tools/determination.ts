import { z } from "zod";
import { finalizeOrDecideAppeal } from "../domain/appeals/decide.js";

import { finalDecision } from "../domain/determination/events.js";
import { findCase } from "../domain/payer.js";
import { appealView } from "../projections/appeals.js";
import { determinationSummary } from "../projections/determination.js";
import { aboutCase, payerTool, staffId } from "./payer.js";

export const determinationTools = [
  payerTool({
    name: "determination.get_summary",
    description:
      "See what a determination would rest on: the governing review and its recommendation (after a peer-to-peer, its outcome), a count of the findings, the case status, and the determination if there is one.",
    input: aboutCase,
    find: findCase,
    view: determinationSummary,
  }),
  payerTool({
    name: "determination.finalize",
    description:
      "Make the review's result the plan's final decision; an approval gets an authorization number. It cannot be undone. Needs a nurse's approve, a physician's decision or a completed peer-to-peer. Only a physician's decision can lead to a denial or partial approval. Not for a pended case, nor one that routing approved. On a case with an open appeal it decides the appeal: approved overturns, denied upholds, actor is the appeal reviewer and override_reason their grounds. It sends nothing: generate and deliver the letter next.",
    input: aboutCase.extend({
      decision: finalDecision,
      overridden: z.boolean().default(false).describe("True to approve against the review's result."),
      override_reason: z
        .string()
        .default("")
        .describe("Needed with overridden. On an appeal, the grounds of the decision."),
      actor: staffId("Who finalizes; by default the deciding reviewer."),
    }),
    find: findCase,
    decide: finalizeOrDecideAppeal,
    view: (file) => ({
      determination: file.determination,
      case: file.case,
      appeals: file.appeals.map(appealView),
    }),
  }),
];
