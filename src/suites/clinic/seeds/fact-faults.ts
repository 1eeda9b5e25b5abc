import { lookup } from "../../../events/json.js";
import { PERSON_WORDS, placeholders } from "../../../tasks/templates.js";
import type { Fault, Path } from "../../../tasks/yaml-file.js";
import type { Derivation, FactKind, NumberFact } from "./fact-formats.js";
import {
  DAYS_IN,
  derivationOf,
  isSided,
  isSolvedForWeight,
  itemsOf,
  phrasingsOf,
  valuesOf,
} from "./facts.js";
import type { PolicyFile } from "./formats.js";

const faultsAt = (path: Path, causes: (string | false | undefined)[]): Fault[] =>
  causes.flatMap((cause) => (cause ? [{ path, cause }] : []));

export function phrasingFaults(phrasings: readonly string[], path: Path, also: string[] = []): Fault[] {
  const allowed = [...PERSON_WORDS, ...also];
  return phrasings.flatMap((phrasing, index) =>
    faultsAt(
      [...path, index],
      placeholders(phrasing).map(
        (word) =>
          !allowed.includes(word) &&
          `{${word}} has no value here; use ${allowed.map((known) => `{${known}}`).join(" ")}`,
      ),
    ),
  );
}

const statingFaults = (word: string, phrasings: readonly string[], path: Path, also: string[]): Fault[] => [
  ...phrasings.flatMap((phrasing, index) =>
    faultsAt([...path, index], [!phrasing.includes(`{${word}}`) && `it must state the {${word}}`]),
  ),
  ...phrasingFaults(phrasings, path, [word, ...also]),
];

/** A service is planned up to 30 days ahead, and a note must have told of the event by then. */
const SOONEST_EVENT = 45;

function rangeCauses({ range: [low, high], step }: NumberFact, from: Derivation): (string | false)[] {
  const within = (least: number, most: number) =>
    (low < least || high > most) && `the fact's range must lie within [${least}, ${most}]`;
  const whole =
    !(Number.isInteger(low) && Number.isInteger(step)) && "the fact's values must be whole numbers";
  switch (from.kind) {
    case "sessions":
      return [
        whole,
        within(1, 60),
        from.gap_days < 2 * from.every_days && "gap_days must be at least twice every_days",
      ];
    case "fills":
      return [whole, from.measure === "weeks" ? within(1, 104) : within(30, 100)];
    case "score": {
      const total = (end: 0 | 1) =>
        from.times * itemsOf(from).reduce((sum, { range }) => sum + range[end], 0);
      if (!from.answers && from.items.some((item) => typeof item === "string"))
        return ["give `answers`, or a range for each item"];
      return [
        within(total(0), total(1)),
        [low, step].some((value) => value % from.times !== 0) &&
          `its values must be multiples of ${from.times}`,
        ...from.reversed.map((item) => !from.items.includes(item) && `${item} is not one of the items`),
      ];
    }
    case "ratio":
      return [low <= 0 && "the fact's range must lie above 0"];
    case "change":
      return [
        whole,
        within(0, from.direction === "fall" ? 100 : 1000),
        from.baseline[0] <= 0 && "the baseline must be above 0",
      ];
    case "episodes":
      return [whole, within(0, 12)];
    case "since":
      return [
        whole,
        within(Math.ceil(SOONEST_EVENT / DAYS_IN[from.unit]), Math.floor(36_500 / DAYS_IN[from.unit])),
      ];
  }
}

function derivationFaults(fact: NumberFact, path: Path, also: string[]): Fault[] {
  const { from } = fact;
  if (!from) return [];
  const dated = (name: string, phrasings: string[]) =>
    statingFaults("date", phrasings, [...path, name], also);
  return [
    ...faultsAt(path, rangeCauses(fact, from)),
    ...(from.kind === "sessions" ? phrasingFaults(from.activities, [...path, "activities"], also) : []),
    ...(from.kind === "episodes" ? dated("counts", from.counts) : []),
    ...(from.kind === "since" ? dated("says", from.says) : []),
    ...("other" in from ? dated("other", from.other) : []),
  ];
}

/** `also` are the further words that its phrasings may use. */
export function factFaults(fact: FactKind, path: Path, also: string[] = []): Fault[] {
  const common = [
    ...phrasingFaults(fact.missing, [...path, "missing"], also),
    ...phrasingFaults(fact.near_misses ?? [], [...path, "near_misses"], also),
    ...faultsAt(
      [...path, "says"],
      [
        isSided(fact) &&
          !phrasingsOf(fact).every((says) => says.includes("{side}")) &&
          "every phrasing must name the {side}, or none",
      ],
    ),
  ];
  if (fact.type === "choice") {
    const options = Object.entries(fact.says);
    return [
      ...common,
      ...faultsAt([...path, "says"], [options.length < 2 && "a choice needs at least two options"]),
      ...options.flatMap(([option, says]) => phrasingFaults(says, [...path, "says", option], also)),
    ];
  }
  const tooFine = (fact.range[1] - fact.range[0]) / fact.step > 5000;
  return [
    ...common,
    ...statingFaults("value", fact.says, [...path, "says"], also),
    ...faultsAt([...path, "step"], [tooFine && "it makes over 5,000 values; use a larger step"]),
    ...derivationFaults(fact, [...path, "from"], also),
  ];
}

/** What one of a policy's facts needs of another, or of its patients. */
export function acrossFactFaults(file: PolicyFile, facts: Record<string, FactKind>): Fault[] {
  const drugs = Object.values(file.facts).flatMap((fact) => {
    const from = derivationOf(fact);
    return from?.kind === "fills" ? [from.drug.toLowerCase()] : [];
  });
  const setsWeight = Object.values(file.facts).some(isSolvedForWeight);
  return [
    ...faultsAt(
      ["dosing"],
      [file.dosing && setsWeight && "a dose and a formula cannot both set the patient's weight"],
    ),
    ...Object.entries(file.facts).flatMap(([name, { absent_when = {} }]) =>
      faultsAt(
        ["facts", name, "absent_when"],
        Object.entries(absent_when).map(([other, option]) => {
          const fact = lookup(facts, other);
          return (
            !(fact && valuesOf(fact).includes(option)) &&
            `there is no fact ${other} with the option ${option}`
          );
        }),
      ),
    ),
    ...faultsAt(
      ["patient", "drugs"],
      file.patient.drugs.map(
        ({ name }) =>
          drugs.includes(name.toLowerCase()) &&
          `a fact is worked out from fills of ${name}, so leave it out here`,
      ),
    ),
  ];
}
