import type { Random } from "../../../tasks/random.js";
import { INCOME_STANDARD } from "../../clinic/care/directory.js";
import type { Member } from "../../clinic/clinic.js";

export interface Income {
  /** Of the income standard. */
  percent: number;
  says: string;
}

const PERIODS = [
  { says: "a week", perYear: 52 },
  { says: "every two weeks", perYear: 26 },
  { says: "every three months", perYear: 4 },
];
const LIMITS = [130, 150, 200, 250, 300];

/** A little to one side of a limit in the directory, in parts, and beside a sum that does not count. */
export function drawIncome(random: Random, { age, patient }: Member, hasCompany: boolean): Income {
  const isMarried = hasCompany && random.chance(60);
  const standard = INCOME_STANDARD[isMarried ? "couple" : "single"];
  const aim = (standard * (random.pick(LIMITS) + random.pick([-1, 1]) * random.int(3, 7))) / 100;
  const period = random.pick(PERIODS);
  const annuity = 5 * Math.round((aim * random.int(20, 35) * 12) / 100 / period.perYear / 5);
  const monthlyAnnuity = (annuity * period.perYear) / 12;
  const spouse = isMarried ? 10 * Math.round((aim * random.int(25, 35)) / 1000) : 0;
  const benefit = Math.round(aim - monthlyAnnuity - spouse);
  const other = 10 * random.int(24, 60);
  const uncounted = [
    `I had a tax refund of $${other} last month.`,
    `Until January I also had $${other} a month from an old insurance policy, but that has run out.`,
    `A friend gave me $${other} at the holidays.`,
    ...(hasCompany ? [`A relative who is staying with me clears $${other} a week.`] : []),
  ];
  const parts = [
    `There's an annuity that pays me $${annuity} ${period.says}.`,
    isMarried
      ? `My ${patient.sex === "male" ? "wife" : "husband"} lives with me, and brings in $${spouse} a month.`
      : "I'm not married.",
    random.pick(uncounted),
  ];
  return {
    percent: (100 * (benefit + monthlyAnnuity + spouse)) / standard,
    says: [
      `I get $${benefit} a month from ${age >= 65 ? "Social Security" : "disability"}.`,
      ...random.shuffle(parts),
    ].join(" "),
  };
}
