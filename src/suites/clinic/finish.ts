import type { Task } from "../../engine/task.js";
import { START } from "../../tasks/calendar.js";
import type { Random } from "../../tasks/random.js";
import { TASK_VERSION } from "../../tasks/version.js";
import type { Clinic } from "./clinic.js";
import { ChartWriter, conditionsFor } from "./history.js";

/** A task before its world is finished and it has its id. */
export type Draft = Omit<Task, "id" | "version" | "world" | "twin"> & {
  /** For a twin: one sentence on what differs. */
  changed?: string;
};

const FULL = { records: 5000, staff: 90, lookAlikes: 10 };

/** Adds the people who are in no task: namesakes of those who are, then others, until the world is full. */
export function populate(clinic: Clinic, random: Random): void {
  const known = random.shuffle(Object.values(clinic.builder.state.provider.charts));
  for (let added = 0; added < FULL.lookAlikes || clinic.records < FULL.records; added++) {
    const like = added < FULL.lookAlikes ? known[added]?.patient : undefined;
    const sex = (like?.sex ?? random.pick(["female", "male"])) === "male" ? "male" : "female";
    const name = like && { first_name: like.first_name, last_name: like.last_name };
    const described = clinic.describe(random, { sex, age: random.int(30, 85), name });
    if (described.patient.dob === like?.dob) continue;
    const chart = new ChartWriter(clinic, random, clinic.enroll(described));
    chart.background(conditionsFor(clinic, random, described, random.int(1, 3)));
    chart.file();
  }
  while (clinic.clinicians.length + clinic.contacts.length < FULL.staff)
    clinic.hire(random, random.pick(["Family Medicine", "Internal Medicine", "Pediatrics"]));
}

export function finish({ builder }: Clinic, drafts: (Draft & { id: string })[]): Task[] {
  builder.add(START, [{ type: "DayStarted", data: {} }]);
  const world = builder.build();
  return drafts.map((draft) => ({ ...draft, version: TASK_VERSION, world }));
}
