import type { FollowUpKey, PayerKey, ReferralKey } from "../../domain/answer-key/events.js";
import { sends } from "../../tasks/flaws.js";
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
};
