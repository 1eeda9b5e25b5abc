import { join } from "node:path";
import { z } from "zod";
import { type Contact, contact, coverage, patient } from "../domain/directory/events.js";
import { texts } from "../domain/fields.js";
import type { Member } from "../domain/payer.js";
import { addDays, dateOf } from "../domain/time.js";
import type { Dice } from "./dice.js";
import { readSeedFile, SEEDS } from "./seed-files.js";

export const PAYER = "Larkspur Health Plan";

let known: { female: string[]; male: string[]; family: string[] } | undefined;
function names() {
  known ??= readSeedFile(
    join(SEEDS, "names.yaml"),
    z.strictObject({ female: texts, male: texts, family: texts }),
  );
  return known;
}

export type Sex = "female" | "male";

export function personName(dice: Dice, sex: Sex = dice.pick(["female", "male"] as const)) {
  return { first_name: dice.pick(names()[sex]), last_name: dice.pick(names().family) };
}

export function staffName(dice: Dice, credential: string): string {
  const { first_name, last_name } = personName(dice);
  return `${first_name} ${last_name}, ${credential}`;
}

export const npi = (dice: Dice) => `1${dice.int(100_000_000, 999_999_999)}`;

export function member(dice: Dice, who: { sex: Sex; age: number; state: string }, today: string): Member {
  const id = dice.id("PAT");
  const member_id = `LHP${dice.int(10_000_000, 99_999_999)}`;
  const dob = dateOf(addDays(today, -Math.ceil(who.age * 365.25) - dice.int(10, 340)));
  return {
    patient: patient.parse({
      id,
      member_id,
      ...personName(dice, who.sex),
      dob,
      sex: who.sex,
      address_state: who.state,
    }),
    coverage: coverage.parse({
      id: dice.id("COV"),
      patient_id: id,
      payer_name: PAYER,
      plan_name: "Commercial PPO",
      member_number: member_id,
      group_number: `G${dice.int(10_000, 99_999)}`,
      active: true,
      network_status: "in_network",
      effective_date: `${dice.int(2021, 2025)}-01-01`,
    }),
  };
}

export function payerContacts(dice: Dice): Contact[] {
  const organization_id = dice.id("ORG");
  return Object.entries({ um_nurse: "RN", physician_reviewer: "MD" }).map(([role, credential]) =>
    contact.parse({
      id: dice.id("CONTACT"),
      name: staffName(dice, credential),
      role,
      payer_role: role,
      organization_id,
    }),
  );
}
