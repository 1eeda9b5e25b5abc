import type { Practitioner } from "../../../domain/directory/events.js";

/** What was said at a visit, for its note. */
export type Said = { title: string; history: string[]; exam: string[]; plan: string[] };

type Kinds = {
  diagnosis: { code: string; name: string; resolved?: boolean; undated?: boolean };
  allergy: { substance: string; reaction: string };
  /** From its date to `until`, or still taken. */
  prescription: { name: string; dose: string; frequency: string | null; until?: string };
  visit: { id: string; clinician: Practitioner; reason: string; summary: string; said?: Said };
  result: {
    code: string;
    name: string;
    value: number;
    unit: string;
    panel?: string;
  };
  /** One that is not `dispensed` was never collected, and has no claim. One made `elsewhere` shows in the claims alone. */
  fill: {
    id: string;
    drug: string;
    dose: string;
    days_supply: number;
    dispensed: boolean;
    elsewhere?: boolean;
    by_mail?: boolean;
  };
  /** Care outside the clinic, such as a visit to a therapist. */
  treatment: { id: string; code: string; name: string; days_supply?: number };
};

export type EntryOf<Type extends keyof Kinds> = { type: Type; date: string } & Kinds[Type];
export type Entry = { [Type in keyof Kinds]: EntryOf<Type> }[keyof Kinds];

export const byDate = (a: { date: string }, b: { date: string }): number =>
  a.date < b.date ? -1 : Number(a.date > b.date);

/** All that happened to one patient. Their documents, chart entries and claims are drawn from it, and so agree. */
export class Timeline {
  readonly entries: Entry[] = [];

  add(...entries: Entry[]): void {
    this.entries.push(...entries);
  }

  /** Oldest first. */
  of<Type extends keyof Kinds>(type: Type): Extract<Entry, { type: Type }>[] {
    return this.entries
      .filter((entry): entry is Extract<Entry, { type: Type }> => entry.type === type)
      .sort(byDate);
  }

  medicinesOn(day: string): EntryOf<"prescription">[] {
    return this.of("prescription").filter(({ date, until = day }) => date <= day && day <= until);
  }

  problemsOn(day: string): EntryOf<"diagnosis">[] {
    return this.of("diagnosis").filter(({ date, resolved }) => date <= day && !resolved);
  }
}
