import { fullName } from "../../domain/directory/events.js";
import { concern, type Willingness } from "../../domain/outreach/persona.js";
import type { Difficulty } from "../../engine/task.js";
import { LONG_AGO } from "../../tasks/calendar.js";
import { instruction } from "../../tasks/instructions.js";
import type { Variant } from "../../tasks/level.js";
import { type Random, splitOf } from "../../tasks/random.js";
import type { Clinic } from "../clinic/clinic.js";
import type { Draft } from "../clinic/finish.js";
import { conditionsFor } from "../clinic/history.js";
import { fullCase } from "./full/case.js";
import { DEPTHS } from "./full/depth.js";
import { drawLife } from "./life.js";
import { shortCase } from "./short-case.js";

const CONDITIONS = { easy: [1, 2], medium: [1, 3], hard: [2, 3] } as const;

const RELENTS = "Once their worry is answered the member agrees to enroll, where they refused.";

export async function careTask(
  clinic: Clinic,
  random: Random,
  given: Willingness,
  difficulty: Difficulty,
  { level, twin }: Variant,
): Promise<Draft> {
  const depth = level === 1 ? undefined : DEPTHS[level];
  const main = random.pick(
    clinic.library.conditions.filter(({ id }) => !random.split || splitOf(id) === random.split),
  );
  const sex = main.sex === "any" ? random.pick(["female", "male"] as const) : main.sex;
  const member = clinic.enroll(clinic.describe(random, { sex, age: random.int(...main.age) }));
  const [fewest, most] = depth?.conditions ?? CONDITIONS[difficulty];
  const [, ...others] = conditionsFor(clinic, random, member, random.int(fewest, most), { given: [main] });
  const life = drawLife(random, member, [main, ...others]);

  // Nothing that a member who refuses might have told would change the answer, so their twin relents.
  const relents = twin && given === "refuses";
  const willingness = relents ? "initially_refuses" : given;
  const drawManner = () => ({
    patient_id: member.patient.id,
    first_name: member.patient.first_name,
    willingness,
    concern: random.pick(concern.options),
    patience: { easy: 4, medium: 3, hard: 2 }[difficulty],
  });
  const { referral, persona, key, changed } = depth
    ? fullCase(clinic, random, life, drawManner(), { depth, twin: twin && !relents })
    : shortCase(clinic, random, life, drawManner, twin && !relents);
  clinic.builder.add(LONG_AGO, [
    { type: "ReferralReceived", data: referral },
    { type: "PersonaBriefed", data: persona },
  ]);
  const particulars = { member: fullName(member.patient), dob: member.patient.dob };
  return {
    domain: "cm",
    side: "cm",
    traps: willingness === "refuses" ? ["firm_no"] : [],
    instruction: instruction("care", particulars),
    particulars,
    setup: [{ type: "CareKeySet", data: key }],
    ...(twin && { changed: changed ?? RELENTS }),
  };
}
