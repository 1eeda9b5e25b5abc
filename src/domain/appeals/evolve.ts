import { type Evolvers, inCase, type SharedEvolvers } from "../evolvers.js";
import type { PayerState } from "../payer.js";
import type { Appeal } from "./events.js";

const UNDECIDED = {
  outcome: null,
  outcome_reason: null,
  assigned_reviewer_id: null,
  original_reviewer_id: null,
  decided_at: null,
};

export const evolveAppeals: SharedEvolvers<
  { cases: Record<string, { appeals: Appeal[] }> },
  "payer",
  "provider"
> = {
  AppealFiled: inCase((file, { documents: _, ...filing }) => {
    file.appeals.push({ ...filing, ...UNDECIDED });
  }),
  AppealDecided: inCase((file, { appeal_id, ...ruling }, time) => {
    for (const appeal of file.appeals)
      if (appeal.id === appeal_id) Object.assign(appeal, ruling, { decided_at: time });
  }),
};

export const evolveAppealRulings: Evolvers<PayerState, "payer"> = {
  AppealDecided: inCase((file, { outcome }) => {
    file.rulings.push(outcome.endsWith("overturned") ? "approved" : "denied");
  }),
};
