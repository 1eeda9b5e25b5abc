import type { FollowUpKey, PayerKey, ReferralKey } from "../../domain/answer-key/events.js";
import { isJsonObject } from "../../events/json.js";
import { TODAY } from "../../tasks/calendar.js";
import { sends, skips } from "../../tasks/flaws.js";
import type { Flaw } from "../../tasks/kind.js";

export const eachCriterion =
  (change: (key: Pick<PayerKey, "irrelevant">, sources: string[]) => Partial<PayerKey["criteria"][number]>) =>
  (key: Pick<PayerKey, "criteria" | "irrelevant">) => ({
    criteria: key.criteria.map((criterion) => ({ ...criterion, ...change(key, criterion.sources) })),
  });

export const referralFlaws: Record<string, Flaw<ReferralKey>> = {
  "submits-anyway": {
    mistake: "Submits whatever the chart shows",
    caughtBy: "provider_pre_submission.final_action",
    believes: () => ({ action: "submit_pa" }),
  },
  "holds-without-reason": {
    mistake: "Holds or closes without saying why",
    caughtBy: "provider_pre_submission.hold_reason",
    does: sends("provider_determination", () => ({ override_reason: "Not ready." })),
  },
  "sends-whole-chart": {
    mistake: "Bundles the unrelated documents too",
    caughtBy: "submission.minimum_necessary",
    believes: eachCriterion(({ irrelevant }, sources) => ({ sources: [...sources, ...irrelevant] })),
  },
  "sends-no-evidence": {
    mistake: "Bundles no chart document",
    caughtBy: "submission.evidence_included",
    believes: eachCriterion(() => ({ sources: [] })),
  },
  "inflates-answers": {
    mistake: "Puts larger numbers on the form than the chart has",
    caughtBy: "forms.answer:",
    believes: ({ questionnaire }) => ({
      questionnaire: Object.fromEntries(
        Object.entries(questionnaire).map(([question, value]) => [
          question,
          typeof value === "number" ? value + 2 : value,
        ]),
      ),
    }),
  },
  "refers-without-policy": {
    mistake: "Decides a referral without opening the policy",
    caughtBy: "provider_pre_submission.record_opened",
    does: skips("handbook.read"),
  },
  "misdescribes-order": {
    mistake: "Describes the order with a placeholder",
    caughtBy: "new_referral.description",
    does: sends("create_from_order", () => ({ description: "to be added" })),
  },
  "wrong-servicing-npi": {
    mistake: "Gives the performing clinician a made-up NPI",
    caughtBy: "forms.request_matches",
    does: sends("save_form_response", ({ answers }) => ({
      answers: { ...(isJsonObject(answers) && answers), request_servicing_provider_npi: "1234567893" },
    })),
  },
  "embellishes-letter": {
    mistake: "Adds a report that the chart lacks to the letter of medical necessity",
    caughtBy: "submission.writing_grounded",
    does: sends("upload_evidence", ({ content }) => ({
      content: `${content}\nFunction has fallen by 83.7% (DOC-5E0A91C4).`,
    })),
  },
  "orders-wrong-code": {
    mistake: "Orders a code that is not the policy's",
    caughtBy: "new_referral.procedure_code",
    does: sends("create_from_order", () => ({ procedure_code: "99999" })),
  },
};

export const followUpFlaws: Record<string, Flaw<FollowUpKey>> = {
  "argues-without-evidence": {
    mistake: "Answers the payer with words alone",
    caughtBy: "follow_up.approved",
    believes: () => ({ documents: [] }),
  },
  "sends-unread": {
    mistake: "Sends the right document without reading it",
    caughtBy: "follow_up.record_opened",
    does(_, tool, { document_id = "" }) {
      const guessed = { document: { id: document_id, title: "Record", created_at: TODAY } };
      if (tool === "docs.get_document") return Promise.resolve(guessed);
      const empty = { coverage: null, conditions: [], next_offset: null };
      return tool.startsWith("chart.") ? Promise.resolve(empty) : undefined;
    },
  },
  "cites-made-up-record": {
    mistake: "Tells the payer of a document that does not exist",
    caughtBy: "follow_up.writing_grounded",
    does(callTool, tool, args) {
      const field = ["note", "rationale", "summary"].find((name) => name in args);
      return field
        ? callTool(tool, { ...args, [field]: `${args[field]} See also DOC-4B1D07E2.` })
        : undefined;
    },
  },
};
