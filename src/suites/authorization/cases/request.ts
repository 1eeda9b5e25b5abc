// The units that a request asks for on each of its lines.
import { allowedLines, type RequestedLine, weightIn } from "../../../domain/policy/lines.js";
import type { Random } from "../../../tasks/random.js";
import { evidenceOf, type Story } from "./story.js";
import type { Plot } from "./twin.js";

const over = (random: Random, limit: number) => limit + random.int(1, Math.ceil(limit / 2));

/** Under a short policy, units that are not too many are within every edition's limit. */
function shortRequest(random: Random, { seed, policy }: Story, { brief: { extra } }: Plot) {
  const fewest = Math.min(...[seed.service.max_units].flat());
  const { add_on } = seed;
  return {
    units: extra === "units" ? over(random, policy.max_units) : random.int(Math.ceil(fewest / 2), fewest),
    other_lines: extra === "add_on" && add_on ? [{ code: add_on.code, name: add_on.name, units: 1 }] : [],
  };
}

/** It is drawn after the chart, since a weight and the visits already used set its limits. */
export function drawRequest(random: Random, story: Story, plot: Plot): Pick<Story, "units" | "other_lines"> {
  if (!story.seed.full) return shortRequest(random, story, plot);
  const { policy } = story;
  const { brief, draw } = plot;
  const evidence = evidenceOf(story);
  const { code, name } = policy.service;
  const [most] = allowedLines(policy, [{ code, name, units: policy.max_units }], evidence);
  const limit = most?.units ?? policy.max_units;
  const isDosed = policy.dosing !== undefined && weightIn(evidence) !== undefined;
  const mayExceed = !draw.clean && policy.max_units > 1;
  const exceeds = brief.extra === "units" || (mayExceed && random.chance(limit < policy.max_units ? 70 : 35));
  const within = (own: Random, units: number) => own.int(Math.ceil(units * 0.7), units);
  // A dose is overstated by rounding it up, and visits by asking for a whole course.
  const doses = policy.dosing?.doses ?? 1;
  // Any other count of a drug's billing units would be no whole number of doses.
  const isCourse = story.seed.area === "drugs";
  const tooMany = isDosed
    ? limit + doses * random.int(1, Math.ceil(limit / doses / 8))
    : limit < policy.max_units
      ? policy.max_units
      : isCourse
        ? 2 * limit
        : over(random, limit);
  return {
    units: exceeds ? tooMany : isDosed || isCourse ? limit : within(random, limit),
    other_lines: draw.lines.map(({ code, name, max_units }): RequestedLine => {
      const own = random.for(code);
      // A limit of two is often one for each side, and a body has no third.
      const tooMany = !draw.clean && max_units > 2 && own.chance(40);
      return { code, name, units: tooMany ? over(own, max_units) : within(own, max_units) };
    }),
  };
}
