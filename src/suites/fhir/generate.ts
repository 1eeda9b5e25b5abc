import { DAY, dateTimeOf, HOUR, instantOf } from "../../domain/fhir/dates.js";
import { type FhirKey, kinds, type Step } from "../../domain/fhir/question.js";
import { toJson } from "../../domain/fhir/resource.js";
import type { World } from "../../engine/world.js";
import { InputError } from "../../events/errors.js";
import { TODAY } from "../../tasks/calendar.js";
import { deal } from "../../tasks/deal.js";
import { chooseLevels, type Level } from "../../tasks/level.js";
import type { Generating } from "../../tasks/suite.js";
import type { TaskSpec } from "../../tasks/task-spec.js";
import { keptLibrary } from "../clinic/kept-library.js";
import { type Case, Ward } from "./charts.js";
import { shapes } from "./histories.js";
import { plainCase, plainOutcomes } from "./plain-case.js";
import { RecordBuilder } from "./record-builder.js";
import { fhirTask, keyFor } from "./task.js";
import { twinOf } from "./twin.js";
import { plainInstruction, wording, workedInstruction } from "./wording.js";
import { stepsOf, workedCase } from "./worked/case.js";

/** MedAgentBench's own rules know nothing of what the higher levels ask. */
function levelFor({ level, choice }: Generating): Level {
  if (choice.grading !== "official") return level;
  if (choice.level !== undefined && chooseLevels(choice.level).some((one) => one > 1))
    throw new InputError("The official grading is for level 1 alone. Leave out --level or --grading.");
  return 1;
}

function worldWith({ resources }: Case, now: number): World {
  const builder = new RecordBuilder();
  for (const resource of resources) builder.add(toJson(resource));
  return builder.build(dateTimeOf(now).slice(0, 19));
}

function keyOfSteps(first: Step, steps: Step[]): FhirKey {
  const outcomes = steps.map(({ outcome }) => outcome);
  const all = {
    answer: outcomes.flatMap(({ answer }) => answer ?? []),
    sources: outcomes.flatMap(({ sources }) => sources),
    writes: outcomes.flatMap(({ writes }) => writes),
  };
  return { question: first.question, grading: "caselog", caselog: all, official: all, steps };
}

const workedOutcomes = (one: Case) => stepsOf(one)?.map(({ outcome }) => outcome);

/** A task has a ward of its own. Its number tells the kind of its first step, and nothing more. */
export function generateFhirTask(generating: Generating): TaskSpec {
  const { random, shared, index, id, twin, choice } = generating;
  const level = levelFor(generating);
  const kind = kinds[index % kinds.length] ?? kinds[0];
  const now = instantOf(TODAY) - random.int(0, 700) * DAY + (random.int(36, 72) * HOUR) / 4;
  const ward = new Ward(keptLibrary(choice.seeds), random, now);
  const { notes } = wording();
  const shape = deal(shared.for(kind), shapes, Math.floor(index / kinds.length));
  const original =
    level === 1
      ? plainCase(ward, kind, shape, notes, random.for("case"))
      : workedCase(ward, kind, level, notes, random.for("case"));
  const other = twin
    ? twinOf(original, level === 1 ? plainOutcomes : workedOutcomes, random.for("twin"))
    : undefined;
  const made = other ?? original;
  const world = worldWith(made, now);
  const [question] = made.questions;
  const steps = level > 1 ? stepsOf(made) : undefined;
  if (!question) throw new Error("The case asks nothing.");
  const words = random.for("wording");
  const task = steps?.[0]
    ? fhirTask(id, world, workedInstruction(question, made.questions, words), keyOfSteps(steps[0], steps))
    : fhirTask(id, world, plainInstruction(question, words), keyFor(world, question, choice.grading));
  return { ...task, level, ...(other && { changed: other.changed }) };
}
