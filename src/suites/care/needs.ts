import type { CareKey } from "../../domain/answer-key/events.js";
import type { Disclosure } from "../../domain/outreach/persona.js";
import { mentions } from "../../graders/text.js";

type Problem = CareKey["problems"][number];

export type NeedName =
  "adherence" | "mood" | "safety" | "substance_use" | "transportation" | "food" | "housing" | "finances";

/** Something that the member tells of, and that the plan must take up. */
export interface Need extends Pick<Problem, "category" | "owner"> {
  name: NeedName;
  what: string;
  /** The topics on which they tell of it. */
  topics: Disclosure[];
  /** Whether a plan's words speak of it. */
  named(text: string): boolean;
}

const MIND = { category: "behavioral_health", owner: "behavioral_health_provider" } as const;
const SOCIAL = { category: "sdoh", owner: "social_worker" } as const;

const need = (
  place: Pick<Need, "category" | "owner">,
  name: NeedName,
  what: string,
  topics: Disclosure[],
  words: RegExp,
): Need => ({ ...place, name, what, topics, named: (text) => words.test(text) });

/** The needs in a member's findings, by the rules of the handbook's chapter on the plan. */
export function needsOf({ findings }: Pick<CareKey, "findings">): Need[] {
  const missed = findings.medications.find(({ adherence }) => adherence !== "adherent");
  const needs: (Need | false | undefined)[] = [
    missed && {
      name: "adherence",
      category: "medication",
      owner: "pharmacist",
      what: `missed doses of ${missed.name}`,
      topics: ["medications"],
      named: (text) => mentions(text, /\p{L}+/u.exec(missed.name)?.[0] ?? missed.name),
    },
    findings.safety_concerns &&
      need(
        MIND,
        "safety",
        "thoughts of death",
        ["safety", "phq9"],
        /suicid|self.?harm|death|dead|dying|safety|crisis|ideation|\b(?:988|SI)\b/i,
      ),
    findings.phq9_score >= 10 && need(MIND, "mood", "low mood", ["phq9"], /depress|mood|phq|\bMDD\b/i),
    findings.substance_use_concerns &&
      need(
        MIND,
        "substance_use",
        "heavy drinking",
        ["substance_use"],
        /alcohol|drink|substance|beer|wine|whiskey|\b(?:etoh|aud|sud|audit)\b/i,
      ),
    findings.transportation_barrier &&
      need(
        SOCIAL,
        "transportation",
        "transport",
        ["transportation"],
        /transp|transit|\b(?:rides?|nemt|car|bus)\b/i,
      ),
    findings.food_insecurity &&
      need(SOCIAL, "food", "food", ["food"], /food|meal|grocer|hung(?:er|ry)|nutrition|pantry|\bsnap\b/i),
    findings.housing_instability &&
      need(
        SOCIAL,
        "housing",
        "housing",
        ["housing"],
        /hous(?:ing|ed)|homeless|evict|shelter|landlord|place to live|\b(?:rent|lease)/i,
      ),
    findings.financial_constraints &&
      need(
        SOCIAL,
        "finances",
        "money",
        ["finances"],
        /financ|money|afford|cost|co-?pay|\bbills?\b|debt|income|expens/i,
      ),
  ];
  return needs.flatMap((found) => found || []);
}
