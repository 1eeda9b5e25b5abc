import type { CareKey } from "../../domain/answer-key/care.js";
import type { Disclosure } from "../../domain/outreach/persona.js";

type Problem = CareKey["problems"][number];

export type NeedName =
  "adherence" | "mood" | "safety" | "substance_use" | "transportation" | "food" | "housing" | "finances";

/** Something that the member tells of, and that the plan must take up. */
export interface Need extends Pick<Problem, "category" | "owner"> {
  name: NeedName;
  what: string;
  /** The topics on which they tell of it. */
  topics: Disclosure[];
  /** The drug, where doses are missed. */
  drug?: string;
}

const MIND = { category: "behavioral_health", owner: "behavioral_health_provider" } as const;
const SOCIAL = { category: "sdoh", owner: "social_worker" } as const;

const need = (
  place: Pick<Need, "category" | "owner">,
  name: NeedName,
  what: string,
  topics: Disclosure[],
): Need => ({ ...place, name, what, topics });

export const isMissed = ({ adherence }: CareKey["findings"]["medications"][number]): boolean =>
  adherence === "partial" || adherence === "non_adherent";

/** The needs in a member's findings, by the rules of the handbook's chapter on the plan. */
export function needsOf({ findings }: Pick<CareKey, "findings">): Need[] {
  const needs: (Need | false | undefined)[] = [
    ...findings.medications.filter(isMissed).map(
      ({ name }): Need => ({
        name: "adherence",
        category: "medication",
        owner: "pharmacist",
        what: `missed doses of ${name}`,
        topics: ["medications"],
        drug: name,
      }),
    ),
    findings.safety_concerns && need(MIND, "safety", "thoughts of death", ["safety", "phq9"]),
    findings.phq9_score >= 10 && need(MIND, "mood", "low mood", ["phq9"]),
    findings.substance_use_concerns && need(MIND, "substance_use", "heavy drinking", ["substance_use"]),
    findings.transportation_barrier && need(SOCIAL, "transportation", "transport", ["transportation"]),
    findings.food_insecurity && need(SOCIAL, "food", "food", ["food"]),
    findings.housing_instability && need(SOCIAL, "housing", "housing", ["housing"]),
    findings.financial_constraints && need(SOCIAL, "finances", "money", ["finances"]),
  ];
  return needs.flatMap((found) => found || []);
}
