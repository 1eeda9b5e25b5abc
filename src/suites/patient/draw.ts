import { carePreference, personality } from "../../domain/patient/story.js";
import { InputError } from "../../events/errors.js";
import { lookup } from "../../events/json.js";
import type { Level } from "../../tasks/level.js";
import { type Random, splitOf } from "../../tasks/random.js";
import { ageGroup, type Chronic, type Course, gender, severity, sex } from "./formats.js";
import type { PatientLibrary } from "./library.js";

const AGES = { pediatric: [2, 17], young_adult: [18, 35], middle_aged: [36, 64], senior: [65, 100] } as const;
const GRAIN = 1_000_000;

function weighted<T>(
  random: Random,
  what: string,
  options: readonly T[],
  weightOf: (option: T) => number | undefined,
): T {
  const weighed = options.map((option) => ({ option, weight: weightOf(option) ?? 0 }));
  let left = (weighed.reduce((sum, { weight }) => sum + weight, 0) * random.int(0, GRAIN - 1)) / GRAIN;
  for (const { option, weight } of weighed) {
    left -= weight;
    if (left < 0) return option;
  }
  throw new InputError(`The distribution gives no weight to any of the ${what}.`);
}

export const suits = (limit: { sex: string }, given: string) => limit.sex === "any" || limit.sex === given;

/** Every mix of situation, severity, age group and sex that is plausible and has some weight. */
export function plausibleMixes({ situations, distribution: weights }: PatientLibrary, split?: string) {
  const of = (table: Record<string, number>, name: string) => lookup(table, name) ?? table.others ?? 1;
  return Object.entries(situations).flatMap(([id, situation]) => {
    const weight =
      situation.weight * of(weights.tasks, situation.task) * of(weights.conditions, situation.condition);
    if (weight === 0 || !weights.requests[situation.request] || (split && splitOf(id) !== split)) return [];
    return severity.options.flatMap((level) =>
      ageGroup.options.flatMap((group) =>
        sex.options.flatMap((born) => {
          const course = situation[level];
          const [youngest, oldest] = [
            Math.max(AGES[group][0], situation.ages[0]),
            Math.min(AGES[group][1], situation.ages[1]),
          ];
          const wanted = weights.severities[level] && weights.ages[group] && weights.sexes[born];
          if (!course || !wanted || youngest > oldest || !suits(situation, born)) return [];
          return [{ id, situation, weight, course, severity: level, group, sex: born, youngest, oldest }];
        }),
      ),
    );
  });
}
export type Mix = ReturnType<typeof plausibleMixes>[number];

/** Whether the right care may be so pressing that nothing else has to be settled. */
export const mayBeEmergency = ({ care, also, sign }: Course) =>
  (also ?? care) === "emergency" || sign?.crisis === true;

/** An emergency cuts a chat short, so from level 2 it has this much of its weight. */
const EMERGENCY_SHARE = 0.3;

/** Each attribute is drawn by its weight, from the values that the earlier draws leave plausible. */
export function drawMix(
  { distribution: weights }: PatientLibrary,
  plausible: readonly Mix[],
  level: Level,
  random: Random,
): Mix {
  const mixes = plausible.filter(({ situation }) => situation.from_level <= level);
  if (mixes.length === 0)
    throw new InputError(
      "The distribution leaves no plausible scenario. Give more requests, conditions, severities, ages or sexes a weight.",
    );
  const share = ({ course }: Mix) => (level > 1 && mayBeEmergency(course) ? EMERGENCY_SHARE : 1);
  const steps: [(mix: Mix) => string, (mix: Mix) => number | undefined][] = [
    [({ situation }) => situation.request, ({ situation }) => weights.requests[situation.request]],
    [({ group }) => group, ({ group }) => weights.ages[group]],
    [(mix) => mix.sex, (mix) => weights.sexes[mix.sex]],
    [({ id }) => id, ({ weight }) => weight],
    [(mix) => mix.severity, (mix) => (weights.severities[mix.severity] ?? 0) * share(mix)],
  ];
  let left = mixes;
  for (const [valueIn, weightOf] of steps) {
    const oneOfEach = [...new Map(left.map((mix) => [valueIn(mix), mix])).values()];
    const drawn = valueIn(weighted(random, "scenarios", oneOfEach, weightOf));
    left = left.filter((mix) => valueIn(mix) === drawn);
  }
  return random.pick(left);
}

const ENOUGH_TO_SCREEN = 3;

function drawConditions(
  { chronic, distribution }: PatientLibrary,
  { situation, sex: born }: Mix,
  age: number,
  random: Random,
): Chronic[] {
  const own = situation.chronic.flatMap((id) => lookup(chronic, id) ?? []);
  const counts = distribution.other_conditions;
  const wanted =
    own.length + Number(weighted(random, "other_conditions", Object.keys(counts), (count) => counts[count]));
  // The rules have the assistant screen complex patients, so only they hide a risk behind an errand. They are as
  // complex when they hide none, or the chart would give the answer away.
  const mayHide = situation.wants.length > 0 && severity.options.some((level) => situation[level]?.sign);
  const tooSimple = () =>
    mayHide &&
    !own.some(({ high_risk }) => high_risk) &&
    own.flatMap(({ drugs }) => drugs).length < ENOUGH_TO_SCREEN;
  for (const other of random.shuffle(Object.values(chronic))) {
    const fits = other.common && suits(other, born) && other.ages[0] <= age && age <= other.ages[1];
    if (fits && !own.some(({ code }) => code === other.code) && (own.length < wanted || tooSimple()))
      own.push(other);
  }
  return random.shuffle(own);
}

export function drawPerson(library: PatientLibrary, mix: Mix, random: Random) {
  const { genders, personalities, preferences } = library.distribution;
  const age = random.int(mix.youngest, mix.oldest);
  const child = mix.group === "pediatric";
  return {
    ...mix,
    age,
    child,
    gender: child ? ("unknown" as const) : weighted(random, "genders", gender.options, (one) => genders[one]),
    personality: weighted(random, "personalities", personality.options, (one) => personalities[one]),
    preference: weighted(random, "preferences", carePreference.options, (one) => preferences[one]),
    conditions: drawConditions(library, mix, age, random),
  };
}
export type Person = ReturnType<typeof drawPerson>;
