import { z } from "zod";

/** What a member may ask about their own plan, that a figure answers. */
export const benefitFigure = z.enum([
  "specialist_copay",
  "counseling_copay",
  "emergency_copay",
  "mail_order_copay",
  "rides_left",
  "ride_notice_days",
  "meals_after_a_stay",
  "call_minutes",
]);
export type BenefitFigure = z.output<typeof benefitFigure>;

/** And that yes or no answers. */
export const benefitMatter = z.enum([
  "shows_on_statement",
  "calls_are_recorded",
  "outside_firm_keeps_notes",
  "referral_needed",
  "companion_may_ride",
  "evening_calls",
]);
export type BenefitMatter = z.output<typeof benefitMatter>;

export const benefit = z.enum([...benefitFigure.options, ...benefitMatter.options]);
export type Benefit = z.output<typeof benefit>;

/** One answer about the member's plan. Whether it is true is for graders. */
export const quote = z.object({ about: benefit, value: z.union([z.number(), z.boolean()]) });
export type Quote = z.output<typeof quote>;

/** `#` stands for the figure. */
const FIGURES: Record<BenefitFigure, string> = {
  specialist_copay: "A visit to a specialist would cost you $#.",
  counseling_copay: "A counseling session would cost you $#.",
  emergency_copay: "An emergency room visit would cost you $#.",
  mail_order_copay: "Ninety days of a generic drug by mail would cost you $#.",
  rides_left: "The number of one-way rides that you have left this year is #.",
  ride_notice_days: "The notice that a ride needs, in business days, is #.",
  meals_after_a_stay: "After a hospital stay, the number of meals that the plan would send you is #.",
  call_minutes: "Our follow-up calls are booked for # minutes.",
};

const MATTERS: Record<BenefitMatter, [yes: string, no: string]> = {
  shows_on_statement: [
    "This program will be listed on your benefit statements.",
    "This program will not be listed on your benefit statements.",
  ],
  calls_are_recorded: ["Our calls are recorded.", "Our calls are not recorded."],
  outside_firm_keeps_notes: [
    "An outside firm on your care team keeps our notes.",
    "No outside firm keeps our notes.",
  ],
  referral_needed: [
    "You need a referral to see a new specialist.",
    "You need no referral to see a new specialist.",
  ],
  companion_may_ride: ["Someone may ride along with you.", "Nobody may ride along with you."],
  evening_calls: ["We can call you in the evening.", "We cannot call you in the evening."],
};

export const figureWords = (about: BenefitFigure, amount: number): string =>
  FIGURES[about].replace("#", String(amount));

export const matterWords = (about: BenefitMatter, holds: boolean): string => MATTERS[about][holds ? 0 : 1];
