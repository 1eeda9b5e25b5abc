import type { CareState } from "../care.js";
import { type Evolvers, inCase } from "../evolvers.js";

export const evolveReferrals: Evolvers<CareState, "cm"> = {
  ReferralReceived(state, referral) {
    state.referrals[referral.referral_id] = referral;
  },
  CareCaseOpened(state, opened) {
    state.cases[opened.case_id] = {
      case: opened,
      review: null,
      sessions: [],
      outreach: [],
      assessment: null,
      plan: null,
      drafts: 0,
    };
  },
  CareStatusChanged: inCase((file, { to }, time) => {
    file.case.status = to;
    if (to === "closed" || to === "disenrolled") file.case.closed_at = time;
  }),
  ChartReviewed: inCase((file, review) => {
    file.review = review;
  }),
};
