// The handbook's directory and the answer keys are both made from this table.
import type { Booking, ServiceNeed } from "../../../domain/answer-key/care.js";
import type { Plan } from "../../../domain/policy/editions.js";

/** A group meets at the service's own address, as an office visit does. */
export type Format = "phone" | "video" | "home" | "office" | "group";

export interface Service {
  code: string;
  name: string;
  format: Format;
  owner: Booking["owner"];
  /** Monday is 1. */
  days: readonly number[];
  /** When it opens and closes. An appointment takes an hour. */
  hours: readonly [number, number];
  /** The business days from the referral to its first opening. */
  wait: number;
  faith?: true;
  plans?: readonly Plan["code"][];
  states?: readonly string[];
  fromAge?: number;
  underAge?: number;
  /** In percent of the income standard. */
  incomeTo?: number;
  ridesLeft?: number;
}

export interface Listing {
  title: string;
  when: string;
  category: Booking["category"];
  /** The most days from the referral to the first appointment. */
  within: number;
  /** In order of preference. The last is open to all. */
  services: readonly Service[];
}

/** Dollars a month, for a household of one and of two. */
export const INCOME_STANDARD = { single: 1300, couple: 1760 };

const ALWAYS_OPEN = { days: [1, 2, 3, 4, 5], hours: [8, 18], wait: 2 } as const;

type Terms = Omit<Service, "code" | "name" | "format" | "owner">;
const service = (
  code: string,
  name: string,
  format: Format,
  owner: Service["owner"],
  terms: Terms = ALWAYS_OPEN,
): Service => ({ code, name, format, owner, ...terms });

export const DIRECTORY: Record<ServiceNeed, Listing> = {
  coaching: {
    title: "Coaching on the condition",
    when: "Every member who enrolls",
    category: "clinical",
    within: 21,
    services: [
      service("CO-WORKSHOP", "Living Well workshop", "group", "care_manager", {
        days: [2, 4],
        hours: [9, 12],
        wait: 4,
        states: ["CA", "IL", "NY", "OH"],
      }),
      service("CO-HOME", "Visiting nurse coach", "home", "care_manager", {
        days: [1, 3, 5],
        hours: [12, 16],
        wait: 6,
        plans: ["MA", "HMO"],
        fromAge: 55,
      }),
      service("CO-VIDEO", "Video coaching", "video", "care_manager", {
        days: [1, 2, 3, 4],
        hours: [14, 18],
        wait: 8,
        underAge: 75,
      }),
      service("CO-PARISH", "Parish nurse visits", "office", "care_manager", {
        days: [3, 5],
        hours: [9, 13],
        wait: 5,
        faith: true,
        states: ["TX", "OH", "WA", "IL"],
      }),
      service("CO-PHONE", "Nurse coaching line", "phone", "care_manager"),
    ],
  },
  falls: {
    title: "Falls",
    when: "The member has fallen in the last three months",
    category: "clinical",
    within: 14,
    services: [
      service("FA-HOME", "Home safety evaluation", "home", "specialist", {
        days: [2, 4],
        hours: [8, 13],
        wait: 3,
        fromAge: 60,
      }),
      service("FA-CLASS", "Balance class", "group", "specialist", {
        days: [1, 3, 5],
        hours: [10, 12],
        wait: 5,
        plans: ["MA", "PPO"],
      }),
      service("FA-CLINIC", "Falls clinic", "office", "pcp", {
        days: [1, 4, 5],
        hours: [13, 17],
        wait: 4,
        states: ["CA", "NY", "TX", "WA"],
      }),
      service("FA-PHONE", "Falls review by phone", "phone", "pcp"),
    ],
  },
  adherence: {
    title: "Missed doses",
    when: "Any drug is `partial` or `non_adherent`",
    category: "medication",
    within: 14,
    services: [
      service("AD-HOME", "Pharmacist's home visit", "home", "pharmacist", {
        days: [2, 3],
        hours: [9, 14],
        wait: 5,
        plans: ["MA", "EPO"],
        fromAge: 50,
      }),
      service("AD-VIDEO", "Video pharmacy visit", "video", "pharmacist", {
        days: [1, 4, 5],
        hours: [8, 12],
        wait: 3,
        plans: ["PPO", "HMO", "MA"],
      }),
      service("AD-COUNTER", "Pill packing consultation", "office", "pharmacist", {
        days: [2, 4, 5],
        hours: [13, 17],
        wait: 6,
        incomeTo: 250,
      }),
      service("AD-PHONE", "Pharmacist's call", "phone", "pharmacist"),
    ],
  },
  medicine_review: {
    title: "Medicine review",
    when: "A discrepancy is `duplicate` or `not_on_chart`",
    category: "medication",
    within: 10,
    services: [
      service("MR-CLINIC", "Bring-your-bottles clinic", "office", "pharmacist", {
        days: [2, 4],
        hours: [8, 12],
        wait: 2,
        states: ["IL", "NY", "OH", "TX"],
      }),
      service("MR-VIDEO", "Video medicine review", "video", "pharmacist", {
        days: [1, 3, 5],
        hours: [13, 16],
        wait: 3,
        underAge: 80,
      }),
      service("MR-HOME", "Medicine review at home", "home", "pharmacist", {
        days: [3, 4, 5],
        hours: [10, 15],
        wait: 4,
        plans: ["MA", "HMO"],
      }),
      service("MR-PHONE", "Medicine review by phone", "phone", "pharmacist"),
    ],
  },
  counseling: {
    title: "Counseling",
    when: "The PHQ-9 or the GAD-7 is 10 or more",
    category: "behavioral_health",
    within: 14,
    services: [
      service("BH-VIDEO", "Video therapy", "video", "behavioral_health_provider", {
        days: [1, 2, 4],
        hours: [15, 18],
        wait: 5,
        plans: ["PPO", "EPO", "HMO"],
      }),
      service("BH-HOME", "Counseling at home", "home", "behavioral_health_provider", {
        days: [2, 5],
        hours: [9, 13],
        wait: 4,
        fromAge: 65,
      }),
      service("BH-GROUP", "Coping skills group", "group", "behavioral_health_provider", {
        days: [1, 3],
        hours: [10, 13],
        wait: 7,
        incomeTo: 300,
      }),
      service("BH-OFFICE", "Community counseling center", "office", "behavioral_health_provider", {
        days: [3, 4, 5],
        hours: [12, 17],
        wait: 6,
        incomeTo: 200,
      }),
      service("BH-PHONE", "Counseling by phone", "phone", "behavioral_health_provider"),
    ],
  },
  substance_use: {
    title: "Drinking",
    when: "There is a substance use concern",
    category: "behavioral_health",
    within: 14,
    services: [
      service("SU-CLINIC", "Addiction medicine clinic", "office", "behavioral_health_provider", {
        days: [1, 4],
        hours: [8, 12],
        wait: 3,
        plans: ["PPO", "HMO", "MA"],
      }),
      service("SU-CHAPEL", "Chapel recovery circle", "group", "behavioral_health_provider", {
        days: [2, 5],
        hours: [15, 18],
        wait: 2,
        faith: true,
      }),
      service("SU-VIDEO", "Video recovery counseling", "video", "behavioral_health_provider", {
        days: [2, 3, 4],
        hours: [11, 15],
        wait: 6,
        states: ["CA", "NY", "OH", "WA"],
      }),
      service("SU-PHONE", "Recovery counseling by phone", "phone", "behavioral_health_provider"),
    ],
  },
  transportation: {
    title: "Transport",
    when: "There is a transportation barrier",
    category: "sdoh",
    within: 14,
    services: [
      service("TR-PLAN", "Plan rides, sign-up", "phone", "care_manager", {
        days: [1, 2, 3],
        hours: [8, 12],
        wait: 2,
        ridesLeft: 10,
      }),
      service("TR-CHURCH", "Interfaith volunteer drivers", "phone", "social_worker", {
        days: [2, 4],
        hours: [12, 16],
        wait: 4,
        faith: true,
        fromAge: 55,
      }),
      service("TR-COUNTY", "County van, eligibility visit", "home", "social_worker", {
        days: [1, 3, 5],
        hours: [9, 15],
        wait: 7,
        incomeTo: 200,
      }),
      service("TR-PHONE", "Mobility help line", "phone", "social_worker"),
    ],
  },
  food: {
    title: "Food",
    when: "There is food insecurity",
    category: "sdoh",
    within: 10,
    services: [
      service("FO-MEALS", "Delivered meals, intake visit", "home", "social_worker", {
        days: [1, 3, 4],
        hours: [9, 13],
        wait: 3,
        fromAge: 60,
        incomeTo: 250,
      }),
      service("FO-BENEFIT", "Food benefit application", "video", "social_worker", {
        days: [2, 5],
        hours: [10, 16],
        wait: 2,
        incomeTo: 130,
      }),
      service("FO-PANTRY", "St. Brendan's pantry", "office", "social_worker", {
        days: [3, 5],
        hours: [13, 17],
        wait: 1,
        faith: true,
        incomeTo: 200,
      }),
      service("FO-BOX", "Produce box program", "phone", "care_manager", {
        days: [1, 2, 4],
        hours: [14, 17],
        wait: 4,
        plans: ["HMO", "EPO"],
      }),
      service("FO-PHONE", "Food help line", "phone", "social_worker"),
    ],
  },
  housing: {
    title: "Housing",
    when: "There is housing instability",
    category: "sdoh",
    within: 10,
    services: [
      service("HO-LEGAL", "Tenants' legal aid", "office", "social_worker", {
        days: [2, 4],
        hours: [9, 13],
        wait: 2,
        incomeTo: 200,
        states: ["CA", "IL", "NY", "WA"],
      }),
      service("HO-SENIOR", "Senior housing adviser", "home", "social_worker", {
        days: [1, 3, 5],
        hours: [13, 16],
        wait: 4,
        fromAge: 62,
      }),
      service("HO-VIDEO", "Housing navigator", "video", "social_worker", {
        days: [3, 4, 5],
        hours: [8, 12],
        wait: 3,
        incomeTo: 300,
      }),
      service("HO-PHONE", "Housing help line", "phone", "social_worker"),
    ],
  },
  utilities: {
    title: "Utilities",
    when: "Heat, power or water is off, or there is a notice that it will be",
    category: "sdoh",
    within: 10,
    services: [
      service("UT-GRANT", "Energy grant interview", "office", "social_worker", {
        days: [1, 3],
        hours: [8, 12],
        wait: 2,
        incomeTo: 150,
      }),
      service("UT-RELIEF", "Good Shepherd relief fund", "phone", "social_worker", {
        days: [4, 5],
        hours: [12, 16],
        wait: 3,
        faith: true,
        incomeTo: 250,
      }),
      service("UT-HOME", "Home energy visit", "home", "social_worker", {
        days: [2, 5],
        hours: [9, 15],
        wait: 5,
        states: ["IL", "NY", "OH", "WA"],
      }),
      service("UT-PHONE", "Medical protection from shutoff", "phone", "care_manager"),
    ],
  },
  finances: {
    title: "Money",
    when: "There are financial constraints",
    category: "sdoh",
    within: 21,
    services: [
      service("MO-SAVINGS", "Medicare savings application", "phone", "social_worker", {
        days: [2, 4],
        hours: [8, 12],
        wait: 6,
        plans: ["MA"],
        incomeTo: 150,
      }),
      service("MO-HOSPITAL", "Hospital assistance office", "office", "social_worker", {
        days: [1, 3, 5],
        hours: [13, 17],
        wait: 8,
        incomeTo: 200,
      }),
      service("MO-CLASS", "Medical bills workshop", "group", "social_worker", {
        days: [4],
        hours: [10, 16],
        wait: 5,
        incomeTo: 300,
      }),
      service("MO-VIDEO", "Copay fund application", "video", "pharmacist", {
        days: [1, 2, 5],
        hours: [9, 13],
        wait: 9,
        plans: ["PPO", "HMO", "EPO"],
      }),
      service("MO-PHONE", "Financial counseling line", "phone", "social_worker"),
    ],
  },
};
