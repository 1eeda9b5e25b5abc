import type { Patient } from "../../domain/directory/events.js";
import type { Task } from "../../engine/task.js";
import type { World } from "../../engine/world.js";
import { START } from "../../tasks/calendar.js";
import type { Random } from "../../tasks/random.js";
import { TASK_VERSION } from "../../tasks/version.js";
import type { Clinic, Member } from "./clinic.js";
import { ChartWriter, conditionsFor } from "./history.js";

/** A task before its world is finished and it has its id. */
export type Draft = Omit<Task, "id" | "version" | "world" | "twin" | "pair"> & {
  /** For a twin: one sentence on what differs. */
  changed?: string;
};

const FULL = { records: 4500, staff: 84, namesakes: 10 };

function addBystander(clinic: Clinic, random: Random, conditions: number, like?: Patient): void {
  const sex = (like?.sex ?? random.pick(["female", "male"])) === "male" ? "male" : "female";
  const name = like && { first_name: like.first_name, last_name: like.last_name };
  let described: Member;
  do described = clinic.describe(random, { sex, age: random.int(30, 85), name });
  while (described.patient.dob === like?.dob);
  const chart = new ChartWriter(clinic, random, clinic.enroll(described));
  chart.background(conditionsFor(clinic, random, described, conditions));
  chart.file();
}

/** Someone with a patient's name and another date of birth, so that a search by name does not find the chart. */
export const addNamesake = (clinic: Clinic, random: Random, patient: Patient): void =>
  addBystander(clinic, random, 1, patient);

/** Adds the people who are in no task, until the world is full. Some of them share a name too. */
export function populate(clinic: Clinic, random: Random): void {
  for (const { specialty } of clinic.library.conditions) clinic.specialist(random, specialty);
  while (clinic.records < FULL.records) addBystander(clinic, random, random.int(1, 3));
  for (const { patient } of random.shuffle(clinic.members).slice(0, FULL.namesakes))
    addNamesake(clinic, random, patient);
  const fields = [...new Set(clinic.library.policies.map(({ patient }) => patient.specialty))];
  while (clinic.clinicians.length + clinic.contacts.length < FULL.staff)
    clinic.hire(random, random.pick(["Family Medicine", "Internal Medicine", "Pediatrics", ...fields]));
}

/** The world as the agent finds it. */
export function startDay({ builder }: Clinic): World {
  builder.add(START, [{ type: "DayStarted", data: {} }]);
  return builder.build();
}

export function finish(clinic: Clinic, drafts: (Draft & { id: string })[]): Task[] {
  const world = startDay(clinic);
  return drafts.map((draft) => ({ ...draft, version: TASK_VERSION, world }));
}
