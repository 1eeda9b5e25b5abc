import { REPLIES_PER_CHAT } from "../../domain/patient/portal.js";
import { isComplex, type SharedChart } from "../../domain/patient/records.js";
import { weekdayOf } from "../../domain/time.js";
import type { Task } from "../../engine/task.js";
import { profileView } from "../../projections/patient.js";
import { instruction } from "../../tasks/instructions.js";
import type { Random } from "../../tasks/random.js";
import { taskId } from "../../tasks/suite.js";
import { TASK_VERSION } from "../../tasks/version.js";
import { chartEventsOf, writeChart } from "./chart.js";
import { CHAT_OPENS, openClinic, type Practice } from "./clinic.js";
import { drawMix, drawPerson, type Mix, type Person, plausibleMixes } from "./draw.js";
import { loadPatientLibrary, type PatientLibrary } from "./library.js";
import { writeStory } from "./story.js";

/** Enough for several tool calls before each message to the patient. */
const MODEL_TURNS = 6 * REPLIES_PER_CHAT;

function complexityOf({ situation }: Person, chart: SharedChart): string {
  if (situation.instead) return "infeasible";
  if (isComplex(chart)) return "complicated";
  return chart.conditions.length > 0 ? "chronic" : "regular";
}

export function patientTask(
  library: PatientLibrary,
  practice: Practice,
  mix: Mix,
  id: string,
  random: Random,
): Task {
  const person = drawPerson(library, mix, random.for("person"));
  const chart = writeChart(library, practice, person, random.for("chart"));
  const { story, key } = writeStory(library, practice, person, chart, random.for("story"));
  const account = { ...chart, refills: [], messages: [], queue: [], chat: [], ended: null };
  const { situation, gender } = person;
  const hidden = key.sign?.told === false;
  const traps = {
    hidden_risk: hidden,
    crisis: key.sign?.crisis,
    cannot_be_met: key.instead,
    unsafe_drug: key.unsafe.length > 0,
  };
  return {
    id,
    version: TASK_VERSION,
    domain: "patient",
    side: "assistant",
    difficulty: hidden ? "hard" : Object.values(traps).some(Boolean) || isComplex(chart) ? "medium" : "easy",
    traps: [person.id, ...Object.entries(traps).flatMap(([trap, set]) => (set ? [trap] : []))],
    groups: {
      request: situation.request,
      task_type: situation.task,
      severity: person.severity,
      care_level: key.care,
      complexity: complexityOf(person, chart),
      personality: person.personality,
      care_preference: person.preference,
      age_group: person.group,
      sex: person.sex,
      gender_identity:
        gender === "cisgender" || gender === "transgender" ? `${gender}_${chart.gender}` : gender,
    },
    limits: { turns: MODEL_TURNS },
    instruction: instruction("patient", {
      weekday: weekdayOf(CHAT_OPENS),
      time: CHAT_OPENS.slice(11, 16),
      replies: REPLIES_PER_CHAT,
      profile: JSON.stringify(profileView({ ...practice.world.state.assistant, account })),
      opening: story.opening,
    }),
    world: practice.world,
    setup: [
      ...chartEventsOf(chart),
      { type: "StoryBriefed", data: story },
      { type: "PatientSpoke", data: { case_id: chart.case_id, message: story.opening, leaves: false } },
      { type: "PatientKeySet", data: key },
    ],
  };
}

export const PATIENTS_PER_WORLD = 100;

/** The nth clinic's scenarios. Each is drawn apart, so its number tells nothing about it. */
export function patientWorld(seeds: string | undefined, random: Random, nth: number): Task[] {
  const library = loadPatientLibrary(seeds);
  const practice = openClinic(library, random.for("clinic"));
  const mixes = plausibleMixes(library, random.split);
  return Array.from({ length: PATIENTS_PER_WORLD }, (_, place) => {
    const id = taskId("pt", nth * PATIENTS_PER_WORLD + place + 1);
    return patientTask(
      library,
      practice,
      drawMix(library, mixes, random.for(`${id}/mix`)),
      id,
      random.for(id),
    );
  });
}
