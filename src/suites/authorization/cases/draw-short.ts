import { editionOn, editions, issue, plans } from "../../../domain/policy/editions.js";
import { inForce } from "../../../domain/policy/in-force.js";
import type { Random } from "../../../tasks/random.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import type { Brief } from "./brief.js";
import { type Draw, findingIn } from "./traps.js";
import { drawValues } from "./values.js";

/** A case under a short policy, on which nothing stacks. Undefined if the draw does not suit the brief. */
export function drawShort(
  random: Random,
  seed: SeedPolicy,
  date: string,
  { finding }: Brief,
): Draw | undefined {
  const plan = random.pick(plans);
  const at = { plan, date, state: null, group: null, site: "", claims: [] };
  const policy = inForce(seed, [], at);
  const values = drawValues(random, seed, policy, finding);
  if (!values || findingIn({ policy, values, at }) !== finding) return undefined;
  const age = Number(values.get("age") ?? random.int(...seed.patient.age));
  if ((plan.code === "MA") !== age >= 65) return undefined;
  const site = String(values.get("site") ?? random.pick(seed.service.sites));
  const before = editions[editions.indexOf(editionOn(date)) - 1];
  const earlier = before && issue(seed, plan, before);
  return { seed, policy, values, age, at: { ...at, site }, earlier, lines: [] };
}
