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
import type { World } from "../../engine/world.js";
import { daysFrom, LONG_AGO, TODAY } from "../../tasks/calendar.js";
import { PAYER } from "../../tasks/instructions.js";
import { Random } from "../../tasks/random.js";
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

export const STATES = ["CA", "TX", "NY", "IL", "OH", "WA"];
const PAYER_ROLES = {
  intake_coordinator: 2,
  um_nurse: 5,
  physician_reviewer: 3,
  appeals_medical_director: 2,
};

/** Who works in a world, and the names that it has given out. */
export interface Roster {
  organization: string;
  contacts: readonly Contact[];
  clinicians: readonly Practitioner[];
  names: ReadonlySet<string>;
}

/** A world that many cases are added to, each apart from the others. */
export interface Base {
  world: World;
  roster: Roster;
}

/** One of so many cases that are made apart, and may be put into one world. */
export interface Place {
  nth: number;
  of: number;
}

const MOST_TRIES = 10_000;
const ALONE: Place = { nth: 0, of: 1 };

/** A world in the making: its library, its staff, and the names already given out. */
export class Clinic {
  readonly builder: WorldBuilder;
  readonly contacts: readonly Contact[];
  readonly clinicians: Practitioner[] = [];
  /** Those whom it has enrolled, in order. */
  readonly members: Member[] = [];
  /** Chart entries and claims so far. */
  records = 0;
  readonly #names = new Set<string>();
  readonly #namesOfBase: ReadonlySet<string> = new Set();
  readonly #organization: string;

  /** It starts from a base, or from nothing with a staff drawn at random. */
  constructor(
    readonly library: Library,
    from: Base | Random,
    private readonly place = ALONE,
  ) {
    if (from instanceof Random) {
      this.builder = new WorldBuilder();
      this.#organization = from.id("ORG");
      this.contacts = this.#listStaff(from);
    } else {
      this.builder = new WorldBuilder(from.world);
      this.#organization = from.roster.organization;
      this.#namesOfBase = from.roster.names;
      this.contacts = from.roster.contacts;
      this.clinicians.push(...from.roster.clinicians);
    }
  }

  asBase(): Base {
    const { contacts, clinicians } = this;
    const names = new Set([...this.#namesOfBase, ...this.#names]);
    const roster = { organization: this.#organization, contacts, clinicians: [...clinicians], names };
    return { world: this.builder.build(), roster };
  }

  #listStaff(random: Random): Contact[] {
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
    const contacts = [
      ...staff("pa_coordinator", 3, false),
      ...Object.entries(PAYER_ROLES).flatMap(([role, count]) => staff(role, count, true)),
    ];
    this.builder.add(
      LONG_AGO,
      contacts.map((data) => ({ type: "ContactListed", data })),
    );
    return contacts;
  }

  /** Each place has names of its own, so that cases that are made apart share none. */
  #name(random: Random, sex: Sex, { nth, of } = ALONE) {
    const { [sex]: given, family } = this.library.names;
    for (let tried = 0; tried < MOST_TRIES; tried++) {
      const drawn = random.int(0, given.length - 1) * family.length + random.int(0, family.length - 1);
      const index = drawn - (drawn % of) + nth;
      const [first_name, last_name] = [
        given[Math.floor(index / family.length)],
        family[index % family.length],
      ];
      const name = `${first_name} ${last_name}`;
      if (!first_name || !last_name || this.#names.has(name) || this.#namesOfBase.has(name)) continue;
      this.#names.add(name);
      return { first_name, last_name };
    }
    throw new Error("The world has run out of names.");
  }

  #staffName(random: Random, credential: string): string {
    const { first_name, last_name } = this.#name(random, random.pick(["female", "male"]), this.place);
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
    this.members.push(member);
    this.builder.add(LONG_AGO, [
      { type: "PatientRegistered", data },
      { type: "MemberEnrolled", data },
    ]);
    return member;
  }
}

/** In the range that is set aside for fiction. */
const phone = (random: Random) => `${random.int(201, 989)}-555-01${random.int(10, 99)}`;
