import {
  type Contact,
  type Coverage,
  contact,
  coverage,
  type Patient,
  type Practitioner,
  patient,
} from "../../domain/directory/events.js";
import { type Plan, plans } from "../../domain/policy/editions.js";
import { daysFrom, LONG_AGO, TODAY } from "../../tasks/calendar.js";
import { PAYER } from "../../tasks/instructions.js";
import type { Random } from "../../tasks/random.js";
import { type Words, wordsFor } from "../../tasks/templates.js";
import { WorldBuilder } from "../../tasks/world-builder.js";
import type { Library } from "./seeds/library.js";

export type Sex = "female" | "male";
export type Member = { patient: Patient; coverage: Coverage; plan: Plan; age: number; words: Words };
export type Who = {
  sex: Sex;
  age: number;
  state?: string;
  plan?: Plan;
  name?: Pick<Patient, "first_name" | "last_name">;
  coveredUntil?: string;
};

const STATES = ["CA", "TX", "NY", "IL", "OH", "WA"];
const PAYER_ROLES = {
  intake_coordinator: 2,
  um_nurse: 5,
  physician_reviewer: 3,
  appeals_medical_director: 2,
};

/** A world in the making: its library, its staff, and the names already given out. */
export class Clinic {
  readonly builder = new WorldBuilder();
  readonly contacts: Contact[];
  readonly clinicians: Practitioner[] = [];
  /** Chart entries and claims so far. */
  records = 0;
  readonly #names = new Set<string>();
  readonly #organization: string;

  constructor(
    readonly library: Library,
    random: Random,
  ) {
    this.#organization = random.id("ORG");
    const payer = random.id("ORG");
    const staff = (role: string, count: number, ofPayer: boolean) =>
      Array.from({ length: count }, () => {
        const name = this.#staffName(
          random,
          /physician|director/.test(role) ? ", MD" : role === "um_nurse" ? ", RN" : "",
        );
        const organization_id = ofPayer ? payer : this.#organization;
        return contact.parse({
          id: random.id("CONTACT"),
          name,
          role,
          organization_id,
          phone: phone(random),
          payer_role: ofPayer ? role : null,
        });
      });
    this.contacts = [
      ...staff("pa_coordinator", 3, false),
      ...Object.entries(PAYER_ROLES).flatMap(([role, count]) => staff(role, count, true)),
    ];
    this.builder.add(
      LONG_AGO,
      this.contacts.map((data) => ({ type: "ContactListed", data })),
    );
  }

  #name(random: Random, sex: Sex) {
    for (;;) {
      const name = {
        first_name: random.pick(this.library.names[sex]),
        last_name: random.pick(this.library.names.family),
      };
      const size = this.#names.size;
      if (this.#names.add(`${name.first_name} ${name.last_name}`).size > size) return name;
    }
  }

  #staffName(random: Random, credential: string): string {
    const { first_name, last_name } = this.#name(random, random.pick(["female", "male"]));
    return `${first_name} ${last_name}${credential}`;
  }

  hire(random: Random, specialty: string, name = this.#staffName(random, ", MD")): Practitioner {
    const hired = {
      id: random.id("PRAC"),
      name,
      role: "clinician",
      specialty,
      organization_id: this.#organization,
      email: null,
      phone: phone(random),
      npi: `1${random.int(100_000_000, 999_999_999)}`,
    };
    this.clinicians.push(hired);
    this.builder.add(LONG_AGO, [{ type: "PractitionerListed", data: hired }]);
    return hired;
  }

  /** A clinician of the specialty, hired if there is none. */
  specialist(random: Random, specialty: string): Practitioner {
    return (
      this.clinicians.find((clinician) => clinician.specialty === specialty) ?? this.hire(random, specialty)
    );
  }

  /** A person with their cover, not yet in the world. No birthday falls near today, so their age is the same on any date in play. */
  describe(random: Random, { sex, age, state, plan, name, coveredUntil }: Who): Member {
    const id = random.id("PAT");
    const member_id = `LHP${random.int(10_000_000, 99_999_999)}`;
    const dob = daysFrom(`${Number(TODAY.slice(0, 4)) - age}${TODAY.slice(4)}`, -random.int(75, 290));
    const chosen = plan ?? random.pick(plans.filter(({ code }) => (code === "MA") === age >= 65));
    const person = patient.parse({
      id,
      member_id,
      ...(name ?? this.#name(random, sex)),
      dob,
      sex,
      address_state: state ?? random.pick(STATES),
      phone: phone(random),
      preferred_language: "English",
    });
    const cover = coverage.parse({
      id: random.id("COV"),
      patient_id: id,
      payer_name: PAYER,
      plan_name: chosen.name,
      member_number: member_id,
      group_number: `G${random.int(10_000, 99_999)}`,
      active: true,
      network_status: "in_network",
      effective_date: [dob, `${random.int(2019, 2023)}-01-01`].sort()[1],
      // Many plans have an end date, so having one is no sign that it comes too soon.
      termination_date: coveredUntil ?? random.pick([null, "2026-06-30", "2026-12-31"]),
    });
    return { patient: person, coverage: cover, plan: chosen, age, words: wordsFor(person, age) };
  }

  enroll(member: Member): Member {
    const data = { patient: member.patient, coverage: member.coverage };
    this.builder.add(LONG_AGO, [
      { type: "PatientRegistered", data },
      { type: "MemberEnrolled", data },
    ]);
    return member;
  }
}

/** In the range that is set aside for fiction. */
const phone = (random: Random) => `${random.int(201, 989)}-555-01${random.int(10, 99)}`;
