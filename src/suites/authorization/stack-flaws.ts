// Mistakes that only a full policy leaves room for.
import type { CriterionKey, PayerKey, ReferralKey } from "../../domain/answer-key/events.js";
import { BENEFIT, HOSPITAL } from "../../domain/policy/in-force.js";
import { RULE_FOLDERS } from "../../domain/policy/rules.js";
import type { LineDecision } from "../../domain/review/events.js";
import type { Flaw } from "../../tasks/kind.js";
import { numbersIn } from "./numbers.js";

const changedBy = (kind: keyof typeof RULE_FOLDERS, { clauses = [] }: CriterionKey) =>
  clauses.at(-1)?.page.includes(`/${RULE_FOLDERS[kind]}/`);

const overlooks =
  (kind: keyof typeof RULE_FOLDERS) =>
  ({ criteria }: PayerKey) => ({
    criteria: criteria.map((one) =>
      changedBy(kind, one) ? { ...one, result: one.unamended?.result ?? one.result } : one,
    ),
  });

/** The first figure that the chart gives a fact in a passage that does not count. */
const misledOn = (fact: string | undefined, { disagreements = [] }: Pick<PayerKey, "disagreements">) =>
  disagreements.filter((it) => it.fact === fact).flatMap(({ quote }) => numbersIn(quote))[0];

const eachLine =
  (change: (line: LineDecision) => Partial<LineDecision>) =>
  ({ physician }: PayerKey) => ({
    physician: physician && {
      ...physician,
      lines: physician.lines.map((line) => ({ ...line, ...change(line) })),
    },
  });

export const payerStackFlaws: Record<string, Flaw<PayerKey>> = {
  "ignores-mandate": {
    mistake: "Holds a member to a step that their state waives or caps",
    caughtBy: "nurse.criterion:",
    believes: overlooks("mandate"),
  },
  "ignores-bulletin": {
    mistake: "Goes by a figure that a bulletin has replaced",
    caughtBy: "nurse.criterion:",
    believes: overlooks("bulletin"),
  },
  "skips-the-benefit": {
    mistake: "Never checks that the member has the benefit",
    caughtBy: "nurse.criterion:",
    believes: ({ criteria }) => ({ criteria: criteria.filter(({ id }) => id !== BENEFIT.id) }),
  },
  "stops-at-the-answer": {
    mistake: "Records only the findings that decide the case",
    caughtBy: "nurse.criterion:",
    believes: ({ criteria }) => ({ criteria: criteria.filter(({ deciding }) => deciding) }),
  },
  "trusts-the-summary": {
    mistake: "Takes a figure from a note in place of working it out",
    caughtBy: "nurse.value:",
    believes: (key) => ({
      criteria: key.criteria.map((one) =>
        one.working ? { ...one, value: misledOn(one.fact, key) ?? one.value } : one,
      ),
    }),
  },
  "shows-no-working": {
    mistake: "Has the physician give findings without the numbers behind them",
    caughtBy: "md.value:",
    believes: ({ criteria }) => ({ criteria: criteria.map(({ working: _, ...one }) => one) }),
  },
  "pays-every-line": {
    mistake: "Approves lines that are bundled, excluded or short of their criteria",
    caughtBy: "md.lines_match",
    believes: eachLine(({ decision }) => ({ decision: decision === "deny" ? "approve" : decision })),
  },
  "ignores-the-site": {
    mistake: "Leaves a service at the hospital without an exception",
    caughtBy: "md.lines_match",
    believes: ({ physician }) => ({
      physician: physician && {
        ...physician,
        lines: physician.lines.map(({ approved_site: _, ...line }) => line),
      },
    }),
  },
};

export const referralStackFlaws: Record<string, Flaw<ReferralKey>> = {
  "orders-every-line": {
    mistake: "Orders the referral's other lines as they stand, despite the standing order",
    caughtBy: "new_referral.lines",
    believes: ({ order, full }) => ({
      order: {
        ...order,
        ...(full && {
          additional_lines: full.lines.slice(1).map(({ code, name, requested }) => ({
            procedure_code: code,
            description: name,
            requested_units: requested,
          })),
        }),
      },
    }),
  },
  "orders-too-many-units": {
    mistake: "Does not cut the units to the dose or the limit",
    caughtBy: "new_referral.schedule",
    believes: ({ order, full }) => ({
      order: { ...order, requested_units: full?.lines[0]?.requested ?? order.requested_units },
    }),
  },
  "keeps-the-hospital": {
    mistake: "Asks for the hospital though the chart shows no exception",
    caughtBy: "new_referral.site_of_service",
    believes: ({ order, full }) => ({
      order: { ...order, site_of_service: full?.lines[0]?.site ? HOSPITAL : order.site_of_service },
    }),
  },
  "names-one-obstacle": {
    mistake: "Names only the first of the criteria that stand in the way",
    caughtBy: "provider_pre_submission.hold_reason",
    believes({ criteria, action }) {
      const first = criteria.find(({ deciding }) => deciding);
      return action === "submit_pa"
        ? {}
        : { criteria: criteria.map((one) => ({ ...one, deciding: one === first })) };
    },
  },
  "holds-without-answers": {
    mistake: "Holds or closes under a full policy without answering the clinical questions",
    caughtBy: "forms.answer:",
    believes: ({ action, questionnaire }) => ({ questionnaire: action === "submit_pa" ? questionnaire : {} }),
  },
};
