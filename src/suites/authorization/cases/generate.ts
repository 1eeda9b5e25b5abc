import { type Criterion, criteriaOf } from "../../../domain/policy/editions.js";
import { type Circumstances, testsFact } from "../../../domain/policy/in-force.js";
import { criteriaInForce } from "../../../domain/policy/lines.js";
import { RULE_FOLDERS } from "../../../domain/policy/rules.js";
import { depthOf, leaves } from "../../../domain/policy/tree.js";
import { InputError } from "../../../events/errors.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import { type Random, splitOf } from "../../../tasks/random.js";
import type { Clinic } from "../../clinic/clinic.js";
import type { Library, SeedPolicy } from "../../clinic/seeds/library.js";
import { factOf } from "../../clinic/seeds/requirements.js";
import { daysBetween, isWeekday } from "../../clinic/timeline/dates.js";
import { Timeline } from "../../clinic/timeline/timeline.js";
import type { Brief } from "./brief.js";
import { writeChart } from "./chart/write.js";
import { drawFull } from "./draw-full.js";
import { drawShort } from "./draw-short.js";
import { addEarlierClaims } from "./earlier-claims.js";
import { drawRequest } from "./request.js";
import { STACKS } from "./stacks.js";
import { onDate, type Story } from "./story.js";
import { canBear, type Draw, targetsIn } from "./traps.js";
import { type Plot, type Twin, twinOf } from "./twin.js";
import { addNotices, asRecorded, drawUpdates, type Updates } from "./updates.js";
import { isMoot, valuesFor } from "./values.js";

export type { Brief };

/** The count is the same whatever the ending, so that it cannot give the ending away. */
const DOCUMENTS = { easy: 5, medium: 7, hard: 10 };
const DEPTHS = { easy: [0, 1], medium: [2], hard: [2, 3, 4, 5] };
const ATTEMPTS = 300;

function suits(seed: SeedPolicy, { extra, trap = "none" }: Brief): boolean {
  if (extra === "units" && [seed.service.max_units].flat().includes(1)) return false;
  if (extra === "add_on" && (seed.full ? seed.lines.length === 0 : !seed.add_on)) return false;
  return leaves(seed.criteria).some((one) => canBear(trap, one, factOf(seed, one.fact)));
}

/** The policies that suit a brief's level, and then those that will do if none of them makes a case. A user's suit any level. */
function poolsFor({ policies }: Library, { split }: Random, brief: Brief): SeedPolicy[][] {
  const { level = 1, difficulty } = brief;
  const all = policies.filter((seed) => (!split || splitOf(seed.family) === split) && suits(seed, brief));
  const short = all.filter(({ full, own }) => own || !full);
  if (level === 1)
    return [short.filter(({ criteria }) => DEPTHS[difficulty].includes(depthOf(criteria))), short];
  const full = all
    .filter((seed) => seed.full && !seed.own)
    .map((seed) => ({ seed, size: leaves(seed.criteria).length }))
    .sort((a, b) => a.size - b.size)
    .map(({ seed }) => seed);
  const [from, to] = STACKS[level].sizes;
  const sized = full.slice(Math.floor(from * full.length), Math.ceil(to * full.length));
  const own = all.filter((seed) => seed.own);
  return [[...sized, ...own], [...full, ...own], short];
}

/** Only a case that has a twin is kept, so that it is the same case whether or not its twin is asked for. */
function drawPlot({ library }: Clinic, random: Random, brief: Brief): { plot: Plot; twin: Twin } {
  const { finding, trap = "none", today = TODAY } = brief;
  for (const pool of poolsFor(library, random, brief))
    for (let attempt = 0; attempt < ATTEMPTS && pool.length > 0; attempt++) {
      const seed = random.pick(pool);
      const date = brief.date ?? daysFrom(today, random.int(6, 30));
      if (seed.full && !brief.date && !isWeekday(date)) continue;
      const draw = seed.full
        ? drawFull(random, seed, library.rules, date, brief)
        : drawShort(random, seed, date, brief);
      const targets = draw ? targetsIn(draw, trap) : [];
      if (!draw || targets.length === 0) continue;
      const plot = { draw, brief, target: targets.find((one) => one === draw.pivot) ?? random.pick(targets) };
      const twin = twinOf(random, plot, library.rules);
      if (twin) return { plot, twin };
    }
  throw new InputError(
    `No policy can make a case that is ${finding}, with ${trap}. Check the seeds, or leave out --split.`,
  );
}

/** The kinds of rule that changed something, and the other layers that the case has. */
function layersIn({ policy, other_lines, first_booked, enrolled }: Story): string[] {
  const pages = [...criteriaOf(policy).flatMap(({ clauses = [] }) => clauses), policy.yearly?.clause].map(
    (it) => it?.page,
  );
  const kinds = Object.entries(RULE_FOLDERS).filter(([, folder]) =>
    pages.some((page) => page?.includes(`/${folder}/`)),
  );
  return [
    ...kinds.map(([kind]) => kind),
    ...Object.entries({
      site_review: policy.siting,
      renewal: policy.renews,
      dosing: policy.dosing,
      rebooked: first_booked,
      enrollment_changed: enrolled,
    })
      .filter(([, has]) => has)
      .map(([name]) => name),
    ...(policy.full && other_lines.length > 0 ? ["other_lines"] : []),
  ];
}

/** A step may be capped below every value that a chart gives. The chart then misleads about the lowest of them. */
function chartedCriteria({ seed, policy, lines }: Draw): Criterion[] {
  return criteriaInForce(policy, [seed.service, ...lines])
    .filter(testsFact)
    .map((one) =>
      valuesFor(seed, one, false).length > 0
        ? one
        : { ...one, at_least: Number(valuesFor(seed, one, true)[1]) },
    );
}

/** Writes the story of a plot. `base` is the case of which it is the twin, or itself. */
export function writeStory(
  clinic: Clinic,
  random: Random,
  plot: Plot,
  base: Draw = plot.draw,
  updates: Updates = {},
): Story {
  const { draw, brief, target } = plot;
  const { level = 1, trap = "none", difficulty, finding } = brief;
  const story = openStory(clinic, random.for("people"), plot, asRecorded(draw.at, updates));
  writeChart(clinic, random.for("chart"), story, {
    values: draw.values,
    base: base.values,
    criteria: chartedCriteria(base),
    level,
    trap,
    target,
    documents: DOCUMENTS[difficulty],
    scattered: !brief.sent_in_part && trap !== "unsent_document",
  });
  addEarlierClaims(random.for("earlier claims"), story);
  addNotices(random.for("notices"), story, draw.at, updates);
  const dated = onDate(story, story.service_date);
  const whole = { ...dated, ...drawRequest(random.for("request"), dated, plot) };
  // A form counts as a trap only where it is blank; elsewhere it keeps forms from predicting the ending.
  const isTrap = trap !== "none" && (trap !== "blank_form" || finding === "unclear");
  return { ...whole, traps: [...story.traps, ...(isTrap ? [trap] : []), ...layersIn(whole)] };
}

export function generateStory(clinic: Clinic, random: Random, brief: Brief): Story {
  // The caller's own choices go on from where they were, however many draws this takes.
  const own = random.for(`story ${random.hex(8)}`);
  const { plot, twin } = drawPlot(clinic, own.for("plot"), brief);
  const updates = drawUpdates(own.for("updates"), plot, clinic.library.rules);
  return brief.twin
    ? { ...writeStory(clinic, own, twin, plot.draw, updates), changed: twin.changed }
    : writeStory(clinic, own, plot, plot.draw, updates);
}

/** A story with its people, and no documents or units yet. */
function openStory(clinic: Clinic, random: Random, { draw, brief }: Plot, recorded: Circumstances): Story {
  const { seed, policy, values, age, at } = draw;
  const { today = TODAY, lapsed_cover = false, gold_card = false, extra } = brief;
  const sex = seed.patient.sex === "any" ? random.pick(["female", "male"] as const) : seed.patient.sex;
  const described = clinic.describe(random, { sex, age, plan: at.plan, state: recorded.state ?? undefined });
  const coverage = {
    ...described.coverage,
    ...(recorded.group && { group_number: recorded.group }),
    ...(lapsed_cover && { termination_date: daysFrom(at.date, -random.for("lapse").int(1, 5)) }),
  };
  const member = clinic.enroll({ ...described, coverage });
  const clinician = clinic.hire(random, seed.patient.specialty);
  // A namesake in another field, so that the name alone does not pick the clinician.
  if (random.chance(25)) clinic.hire(random, "Occupational Medicine", clinician.name);
  return {
    seed,
    policy,
    rules: clinic.library.rules,
    member,
    conditions: [],
    clinician,
    today,
    service_date: at.date,
    ...(recorded.date !== at.date && { first_booked: recorded.date }),
    ...((recorded.state !== at.state || recorded.group !== at.group) && {
      enrolled: { state: at.state, group: at.group },
    }),
    site: at.site,
    units: 1,
    other_lines: [],
    urgency: daysBetween(today, recorded.date) < 10 ? "urgent" : "routine",
    gold_card,
    side: seed.sides && random.for("side").pick(seed.sides),
    renewal: policy.renews,
    moot: Object.keys(seed.facts).filter((fact) => isMoot(seed, fact, values)),
    timeline: new Timeline(),
    documents: [],
    disagreements: [],
    claimed: [],
    call: [],
    traps: [lapsed_cover && "lapsed_cover", gold_card && "gold_card", extra].filter(
      (name) => typeof name === "string",
    ),
  };
}
