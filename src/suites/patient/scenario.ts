import { doctorWithId } from "../../domain/patient/portal.js";
import { type SharedChart, titled } from "../../domain/patient/records.js";
import type { PatientKey, Story } from "../../domain/patient/story.js";
import type { Variant } from "../../tasks/level.js";
import type { Random } from "../../tasks/random.js";
import { writeChart } from "./chart.js";
import type { Practice } from "./clinic.js";
import { drawPerson, type Mix, mayBeEmergency, type Person } from "./draw.js";
import type { PatientLibrary } from "./library.js";
import { withTreatments, writeHistory } from "./matters/record.js";
import { furtherRules } from "./matters/rules.js";
import { withMatters } from "./matters/telling.js";
import { drawTimeline, sameDisease, speaksOf } from "./matters/timeline.js";
import { twinOf } from "./matters/twin.js";
import { writeStory } from "./story.js";
import { withOtherCourse } from "./twin.js";

export interface Scenario {
  person: Person;
  chart: SharedChart;
  story: Story;
  key: PatientKey;
  /** The clinic's rules beyond those of level 1. */
  rules: string;
  /** For a twin: what differs. */
  changed?: string;
}

/** The background leaves room for the monitored conditions, and the patient has a doctor and a pharmacy. */
function profileFor(
  library: PatientLibrary,
  practice: Practice,
  person: Person,
  random: Random,
): SharedChart {
  const own = person.situation.chronic.map((id) => library.chronic[id]);
  const conditions = person.conditions.filter(
    (one) => own.includes(one) || !Object.values(library.monitored).some((other) => sameDisease(one, other)),
  );
  const distribution = { ...library.distribution, percent: {} };
  return writeChart({ ...library, distribution }, practice, { ...person, conditions }, random);
}

function withFurtherMatters(
  library: PatientLibrary,
  practice: Practice,
  drawn: Person,
  random: Random,
  { level, twin }: Variant,
): Scenario {
  const { situation, course, age } = drawn;
  const profile = profileFor(library, practice, drawn, random.for("chart"));
  const original = drawTimeline(library, practice, drawn, profile, level, random.for("timeline"));
  const charted = (timeline: typeof original) => withTreatments(profile, timeline, random.for("record"));

  // The matters decide nothing in an emergency, and a situation with a rule is about its own deciding fact.
  const ofMatter =
    twin && !mayBeEmergency(course) && !situation.rule
      ? twinOf(
          original,
          { library, practice, age, chart: charted(original) },
          !speaksOf(situation, "adherence"),
          random.for("twin"),
        )
      : undefined;
  const ofCourse = twin && !ofMatter ? withOtherCourse(library, drawn, random.for("twin")) : undefined;
  const [person, timeline] = [ofCourse?.person ?? drawn, ofMatter?.timeline ?? original];

  const pcp = doctorWithId(practice, profile.pcp_id);
  const about = { level, pcp: pcp ? titled(pcp) : "Primary care" };
  const chart = {
    ...charted(timeline),
    history: writeHistory(library, person, timeline, about, random.for("record")),
  };
  const told = writeStory(library, practice, person, chart, random.for("story"));
  return {
    person,
    chart,
    ...withMatters(told, timeline, { library, practice, age, chart }, person, random.for("matters")),
    rules: furtherRules(library, timeline),
    changed: (ofMatter ?? ofCourse)?.changed,
  };
}

export function writeScenario(
  library: PatientLibrary,
  practice: Practice,
  mix: Mix,
  random: Random,
  variant: Variant,
): Scenario {
  const drawn = drawPerson(library, mix, random.for("person"));
  if (variant.level > 1) return withFurtherMatters(library, practice, drawn, random, variant);
  const twin = variant.twin ? withOtherCourse(library, drawn, random.for("twin")) : undefined;
  const person = twin?.person ?? drawn;
  const chart = writeChart(library, practice, person, random.for("chart"));
  const told = writeStory(library, practice, person, chart, random.for("story"));
  return { person, chart, ...told, rules: "", changed: twin?.changed };
}
