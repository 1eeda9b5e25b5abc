import type { Random } from "../../../tasks/random.js";
import { EVERYDAY_DRUGS } from "../../clinic/care/everyday-drugs.js";
import type { Life } from "../life.js";

export type Fill = { daysAgo: number; supply: number; reversed: boolean };

const NEWS = ["discontinued", "dose_changed", "stop_planned", "change_planned"] as const;

export interface Drug {
  name: string;
  dose: string;
  frequency: string;
  lay_name: string;
  brand?: string | undefined;
  fills: Fill[];
  /** What it is for, if that is none of the member's conditions. */
  diagnosis?: { code: string; name: string };
  /** What has happened since the list was made, and the dose if it is doubled. The member tells it, unless a note does. */
  news?: { kind: (typeof NEWS)[number]; doubled: string; isCharted: boolean };
}

export interface Regimen {
  drugs: Drug[];
  /** The member says that they take it, and the fills fall short. */
  doubted: Drug | undefined;
  /** The member has a second bottle of it, under its brand name. */
  twice: Drug | undefined;
}

const WINDOW = 180;
export const ENOUGH = 80;

export const isScheduled = ({ frequency }: Pick<Drug, "frequency">): boolean =>
  !/as needed|\bprn\b/i.test(frequency);

/** The percent of the window that fills cover, rounded down. An early fill starts when the last one runs out. */
export function percentCovered(fills: readonly Fill[]): number {
  let [runsOut, covered] = [Number.POSITIVE_INFINITY, 0];
  for (const { daysAgo, supply } of fills.filter(({ reversed }) => !reversed)) {
    const starts = Math.min(daysAgo, runsOut);
    runsOut = starts - supply;
    covered += Math.max(0, Math.min(starts, WINDOW) - Math.max(runsOut, 0));
  }
  return Math.floor((100 * covered) / WINDOW);
}

/** Oldest first. */
function every(first: number, supply: number, interval: (nth: number) => number): Fill[] {
  const fills: Fill[] = [];
  for (let daysAgo = first; daysAgo > 0; daysAgo -= interval(fills.length))
    fills.push({ daysAgo, supply, reversed: false });
  return fills;
}

type Pattern = (random: Random) => Fill[];

const quarterly: Pattern = (random) => every(random.int(185, 265), 90, () => random.int(86, 94));
const ENOUGH_FILLS: Pattern[] = [
  quarterly,
  quarterly,
  quarterly,
  (random) => every(random.int(190, 205), 30, () => random.int(23, 24)).slice(0, 7),
  (random) => every(random.int(185, 205), 30, (nth) => (nth === 3 ? random.int(48, 58) : 30)),
  (random) => every(random.int(200, 240), 90, (nth) => (nth === 1 ? random.int(108, 118) : 90)),
];
const SHORT_FILLS: Pattern[] = [
  (random) => every(random.int(185, 205), 30, () => random.int(43, 48)),
  (random) => every(random.int(200, 240), 90, (nth) => (nth === 1 ? random.int(134, 150) : 90)),
  (random) =>
    every(random.int(185, 205), 30, () => 30).map((fill, nth) => ({
      ...fill,
      reversed: nth === 2 || nth === 4,
    })),
];
const givenUp: Pattern = (random) => every(random.int(208, 220), 30, () => 30).slice(0, 5);
const nowAndThen: Pattern = (random) => every(random.int(100, 220), 25, () => random.int(120, 170));

export function drawRegimen(random: Random, { conditions, findings }: Life, corrections: number): Regimen {
  const own = conditions
    .flatMap(({ drugs }) => drugs)
    .filter((drug, index, all) => all.findIndex(({ name }) => name === drug.name) === index);
  // Gabapentin and loratadine build up where the kidneys or the liver are failing.
  const isImpaired = conditions.some(({ code }) => /^(?:N18|K7)/.test(code));
  const news = random.shuffle(NEWS);
  const everyday = random
    .shuffle(
      EVERYDAY_DRUGS.filter(
        ({ name, buildsUp }) => !(buildsUp && isImpaired) && !own.some((drug) => drug.name === name),
      ),
    )
    .slice(0, corrections + 1)
    .map(({ amount, unit, buildsUp: _, ...drug }, index) => {
      const kind = index < corrections ? news[index] : undefined;
      return {
        ...drug,
        dose: `${amount} ${unit}`,
        ...(kind && { news: { kind, doubled: `${2 * amount} ${unit}`, isCharted: index === 1 } }),
      };
    });
  const drugs = [...own, ...everyday].map((drug): Drug => ({ ...drug, fills: [] }));
  const [first, ...rest] = drugs;
  const plain = random.shuffle(rest.filter((drug) => isScheduled(drug) && !drug.news));
  const twice = plain.find(({ brand }) => brand);
  const doubted = random.chance(75) ? plain.find((drug) => drug !== twice) : undefined;
  const told = findings.medications[0]?.adherence;
  for (const drug of drugs) {
    const isShort = drug === doubted || (drug === first && told === "partial");
    const pattern = !isScheduled(drug)
      ? nowAndThen
      : drug === first && told === "non_adherent"
        ? givenUp
        : random.pick(isShort ? SHORT_FILLS : ENOUGH_FILLS);
    drug.fills = pattern(random);
  }
  return { drugs, doubted, twice };
}
