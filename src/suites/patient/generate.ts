import { LRUCache } from "lru-cache";
import { REPLIES_PER_CHAT } from "../../domain/patient/portal.js";
import { isComplex, type SharedChart } from "../../domain/patient/records.js";
import { weekdayOf } from "../../domain/time.js";
import type { Task } from "../../engine/task.js";
import { profileView } from "../../projections/patient.js";
import { instruction } from "../../tasks/instructions.js";
import type { Variant } from "../../tasks/level.js";
import type { Random } from "../../tasks/random.js";
import type { Generating } from "../../tasks/suite.js";
import type { TaskSpec } from "../../tasks/task-spec.js";
import { TASK_VERSION } from "../../tasks/version.js";
import { chartEventsOf } from "./chart.js";
import { CHAT_OPENS, openClinic, type Practice } from "./clinic.js";
import { drawMix, type Mix, type Person, plausibleMixes } from "./draw.js";
import { digestOfSeeds, loadPatientLibrary, type PatientLibrary } from "./library.js";
import { writeScenario } from "./scenario.js";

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
  variant: Variant,
): Task & { changed?: string } {
  const { person, chart, story, key, rules, changed } = writeScenario(
    library,
    practice,
    mix,
    random,
    variant,
  );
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
    ...(changed !== undefined && { changed }),
    difficulty: hidden ? "hard" : Object.values(traps).some(Boolean) || isComplex(chart) ? "medium" : "easy",
    traps: [
      person.id,
      ...Object.entries(traps).flatMap(([trap, set]) => (set ? [trap] : [])),
      ...new Set(key.matters?.map(({ kind }) => kind)),
    ],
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
      rules: rules && `\n\n${rules}`,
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

export const PATIENTS_PER_CLINIC = 100;

function clinicFor(seeds: string | undefined, random: Random) {
  const library = loadPatientLibrary(seeds);
  return {
    library,
    practice: openClinic(library, random.for("clinic")),
    mixes: plausibleMixes(library, random.split),
  };
}

const clinics = new LRUCache<string, ReturnType<typeof clinicFor>>({ max: 8 });

/** Each scenario is drawn apart, so its number tells nothing about it. A hundred share a clinic. */
export function patientScenario({ shared, index, id, level, twin, split, choice }: Generating): TaskSpec {
  const nth = Math.floor(index / PATIENTS_PER_CLINIC);
  const random = shared.for(`world ${nth}`);
  const name = JSON.stringify([choice.seed, split, nth, choice.seeds && digestOfSeeds(choice.seeds)]);
  const clinic = clinics.get(name) ?? clinicFor(choice.seeds, random);
  clinics.set(name, clinic);
  const { library, practice, mixes } = clinic;
  const mix = drawMix(library, mixes, level, random.for(`${id}/mix`));
  return patientTask(library, practice, mix, id, random.for(id), { level, twin });
}
