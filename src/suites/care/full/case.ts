import type { Persona } from "../../../domain/outreach/persona.js";
import type { Random } from "../../../tasks/random.js";
import type { Clinic } from "../../clinic/clinic.js";
import type { Life } from "../life.js";
import type { CareCaseParts } from "../parts.js";
import { bookingsOf, fullKey } from "./answer-key.js";
import { writeFullChart } from "./chart.js";
import type { Depth } from "./depth.js";
import { drawFacts, type Facts } from "./facts.js";
import { toldBy } from "./persona.js";

/** It takes the first hour that one of the member's services would have had. */
function withAppointment(random: Random, facts: Facts): Facts {
  const [date = "", time = ""] = (random.pick(bookingsOf(facts)).slots[0] ?? "").split(" ");
  const from = Math.min(Number.parseInt(time, 10), 15);
  return { ...facts, appointment: { on: [date], from, to: from + 2 } };
}

/** Changes how one stay was classed, or what is behind one hint. */
function twinOf(random: Random, facts: Facts): { facts: Facts; changed: string } {
  const reviewed = facts.spells.find(({ kind }) => kind === "upheld" || kind === "reclassified");
  if (reviewed && random.chance(40)) {
    const kind = reviewed.kind === "upheld" ? "reclassified" : "upheld";
    return {
      facts: {
        ...facts,
        spells: facts.spells.map((spell) => (spell === reviewed ? { ...spell, kind } : spell)),
      },
      changed: `The addendum to the stay of ${reviewed.from} makes it ${kind === "upheld" ? "an inpatient stay, and not observation" : "observation, and not an inpatient stay"}.`,
    };
  }
  const [name, wasNeed] = random.pick([...facts.hints]);
  return {
    facts: { ...facts, hints: new Map([...facts.hints, [name, !wasNeed]]) },
    changed: `The follow-up on ${name} finds ${wasNeed ? "nothing, where it found a need" : "a need, where it found nothing"}.`,
  };
}

/** A referral for a full review: levels 2 to 5. */
export function fullCase(
  clinic: Clinic,
  random: Random,
  life: Life,
  manner: Omit<Persona, "answers">,
  { depth, twin }: { depth: Depth; twin: boolean },
): CareCaseParts {
  const drawn = drawFacts(random.for("facts"), life, manner.concern, depth);
  const base = depth.intricate ? withAppointment(random.for("appointment"), drawn) : drawn;
  const { facts, changed } = twin ? twinOf(random.for("twin"), base) : { facts: base, changed: undefined };
  writeFullChart(clinic, random.for("chart"), facts, depth);
  const { hints, ...told } = toldBy(clinic.library, random.for("persona"), facts, depth.intricate);
  const persona = { ...manner, ...told };
  return { referral: facts.intake.referral, persona, key: fullKey(facts, persona, hints), changed };
}
