// The one change that makes a case's twin.

import type { Criterion } from "../../../domain/policy/editions.js";
import { deciding, evaluate } from "../../../domain/policy/findings.js";
import { inForce } from "../../../domain/policy/in-force.js";
import type { Rule } from "../../../domain/policy/rules.js";
import type { Random } from "../../../tasks/random.js";
import { isRequestFact } from "../../clinic/seeds/facts.js";
import { factOf } from "../../clinic/seeds/requirements.js";
import type { Brief } from "./brief.js";
import { mayRunOut } from "./earlier-claims.js";
import { groupsOf, statesOf } from "./members.js";
import { type Draw, findingIn, hides, traps } from "./traps.js";
import { evidenceFrom, isMoot, valuesFor } from "./values.js";

/** A case as it is to be written. */
export type Plot = { draw: Draw; brief: Brief; target?: Criterion };
export type Twin = Plot & { changed: string };

const inWords = (value: unknown) => String(value ?? "not documented").replaceAll("_", " ");
/** Far enough from the threshold to vary, and near enough to be missed. */
const NEAREST = 3;

function withOtherValue(random: Random, plot: Plot, criterion: Criterion): Twin | undefined {
  const { draw, brief, target } = plot;
  const { seed, values, at } = draw;
  const { fact } = criterion;
  const found = evaluate(criterion, evidenceFrom(values, at.date));
  const sides = found === "unclear" ? random.shuffle([true, false]) : [found === "not_met"];
  const options = sides.flatMap((met) => random.shuffle(valuesFor(seed, criterion, met).slice(0, NEAREST)));
  for (const value of options) {
    const changed: Draw = {
      ...draw,
      values: new Map([...values, [fact, value]]),
      age: fact === "age" ? Number(value) : draw.age,
      at: fact === "site" ? { ...at, site: String(value) } : at,
    };
    const finding = findingIn(changed);
    const makesSense =
      !mayRunOut(changed) &&
      (at.plan.code === "MA") === changed.age >= 65 &&
      [...changed.values.keys()].every((name) => !isMoot(seed, name, changed.values) || !seed.full);
    const trap = brief.trap ?? "none";
    const staysHidden = !hides(trap) || traps[trap](changed).some((one) => one === target);
    if (finding === findingIn(draw) || !makesSense || !staysHidden || (hides(trap) && finding === "unclear"))
      continue;
    const was = inWords(values.get(fact));
    return {
      ...plot,
      draw: changed,
      changed: `${factOf(seed, fact).label}: "${inWords(value)}", where the original has "${was}".`,
    };
  }
  return undefined;
}

/** The same chart for a member of another state or group, under whose rules it ends otherwise. */
function withOtherRules(random: Random, plot: Plot, rules: readonly Rule[]): Twin | undefined {
  const { draw } = plot;
  const { seed, at } = draw;
  const moves = [
    ...statesOf(rules).map((state) => ({
      at: { ...at, state },
      changed: `The member lives in ${state}, and not ${at.state}.`,
    })),
    ...groupsOf(rules, at).map((group) => ({
      at: { ...at, group },
      changed: `The group number is ${group}, and not ${at.group}.`,
    })),
  ];
  for (const { at, changed } of random.shuffle(moves)) {
    const moved = { ...draw, at, policy: inForce(seed, rules, at) };
    if (findingIn(moved) !== findingIn(draw) && !mayRunOut(moved)) return { ...plot, draw: moved, changed };
  }
  return undefined;
}

function withOtherRequest(random: Random, plot: Plot): Twin | undefined {
  const { draw, brief, target } = plot;
  const { lapsed_cover, gold_card, winnable, finding, extra, trap = "none" } = brief;
  const changing = (changes: Partial<Brief>, changed: string) => ({
    ...plot,
    brief: { ...brief, ...changes },
    changed,
  });
  if (lapsed_cover && finding !== "not_met")
    return changing({ lapsed_cover: false }, "The coverage lasts through the date of service.");
  if (gold_card)
    return finding === "met"
      ? changing({ lapsed_cover: true }, "The coverage ends before the date of service.")
      : changing({ gold_card: false }, "The provider has no gold card.");
  if (extra === "units" && finding === "met" && !draw.seed.full)
    return changing({ extra: undefined }, "The units are within the policy's limit.");
  const others = winnable ? traps[trap](draw).filter((one) => one !== target) : [];
  if (others.length === 0) return undefined;
  const other = random.pick(others);
  return {
    ...plot,
    target: other,
    changed: `The payer was not sent the record on ${other.id}, and not that on ${target?.id}.`,
  };
}

/** Undefined if no one change turns the case around. */
export function twinOf(random: Random, plot: Plot, rules: readonly Rule[]): Twin | undefined {
  const { draw, brief, target } = plot;
  const requested = withOtherRequest(random, plot);
  if (requested || brief.winnable) return requested;
  const decisive = deciding(draw.policy.criteria, evidenceFrom(draw.values, draw.at.date));
  const isHidden = hides(brief.trap ?? "none");
  const byRule = decisive.some(
    ({ settled, unamended }) => settled === "not_met" || (unamended && random.chance(40)),
  );
  const moved = byRule && !isHidden ? withOtherRules(random, plot, rules) : undefined;
  if (moved) return moved;
  const rank = (one: Criterion) =>
    one === target ? 0 : one === draw.pivot ? 1 : isRequestFact(one.fact) ? 3 : 2;
  for (const criterion of random.shuffle(decisive).sort((a, b) => rank(a) - rank(b))) {
    const twin = criterion.settled ? undefined : withOtherValue(random, plot, criterion);
    if (twin) return twin;
  }
  return undefined;
}
