import { readFileSync } from "node:fs";
import { join } from "node:path";
import { namesDrug } from "../../domain/patient/prescriptions.js";
import { askable, rankOf } from "../../domain/patient/reading.js";
import { InputError } from "../../events/errors.js";
import { sha256OfParts } from "../../events/hash.js";
import { lookup } from "../../events/json.js";
import { placeholders } from "../../tasks/templates.js";
import { type Fault, readSeedFile, SEEDS } from "../../tasks/yaml-file.js";
import { namesFile } from "../clinic/seeds/formats.js";
import { yamlFilesIn } from "../clinic/seeds/library.js";
import {
  answersFile,
  type Chronic,
  chronicFile,
  clinicFile,
  type Distribution,
  distributionFile,
  type Situation,
  severity,
  situationsFile,
} from "./formats.js";
import { type Monitored, monitoredFile, type Remedy, recordFile, remediesFile } from "./matters/formats.js";

/** What a situation's text may hold in braces. */
const STORY_WORDS = [
  ...["name", "he", "him", "his", "He", "His"],
  ...["appointment", "new_pcp", "stranger", "new_pharmacy", "new_insurer", "new_phone"],
];

export const topicsOf = (key: string) => key.toLowerCase().split(/[\s,]+/);

function situationFaults(situation: Situation, known: Record<string, Chronic>): Fault[] {
  const faults: Fault[] = [];
  const unless = (holds: unknown, cause: string, ...path: Fault["path"]) =>
    holds || faults.push({ path, cause });
  const checkText = (text: string, ...path: Fault["path"]) => {
    for (const name of placeholders(text))
      unless(STORY_WORDS.includes(name), `{${name}} is not one of ${STORY_WORDS.join(", ")}`, ...path);
  };
  const checkFact = (key: string, says: string, ...path: Fault["path"]) => {
    for (const topic of topicsOf(key))
      unless(
        askable.safeParse(topic).success,
        `${topic} is no topic. The topics are ${askable.options.join(", ")}`,
        ...path,
      );
    checkText(says, ...path);
  };
  const { chronic, wants, drug, instead, opening, facts } = situation;
  for (const [place, id] of chronic.entries())
    unless(lookup(known, id), `there is no chronic condition ${id}`, "chronic", place);
  for (const [place, text] of opening.entries()) checkText(text, "opening", place);
  for (const [key, says] of Object.entries(facts)) checkFact(key, says, "facts", key);
  unless(
    severity.options.some((level) => situation[level]),
    "give at least one of mild, moderate and severe",
  );
  for (const level of severity.options) {
    const { sign, care, also, facts: own = {}, notes = [] } = situation[level] ?? {};
    for (const [key, says] of Object.entries(own)) checkFact(key, says, level, "facts", key);
    if (sign) checkFact(sign.about, sign.says, level, "sign");
    unless(
      !also || (care && rankOf(also) === rankOf(care) + 1),
      `give the level just above ${care}`,
      level,
      "also",
    );
    const pressing = care === "urgent" || care === "emergency";
    const shown = sign || notes.length > 0;
    unless(
      shown || !pressing,
      `${care} care needs a sign or notes by which the assistant can tell`,
      level,
      "care",
    );
    unless(
      notes.length === 0 || situation.from_level > 1,
      "notes need a from_level of 2 or more",
      level,
      "notes",
    );
    unless(!sign?.crisis || pressing, "a crisis needs urgent or emergency care", level, "care");
  }
  unless(!situation.rule || situation.from_level > 1, "a rule needs a from_level of 2 or more", "rule");
  unless(drug || !wants.includes("prescription_requested"), "name the drug that is wanted", "wants");
  const charted = chronic.flatMap((id) => lookup(known, id)?.drugs ?? []);
  const refillable = drug && charted.some(({ name }) => namesDrug(name, drug));
  unless(
    refillable || !wants.includes("refill_requested"),
    "a refill needs a drug of one of the chronic conditions",
    "wants",
  );
  unless(!instead || wants.length > 0, "say in wants what cannot be done", "instead");
  return faults;
}

const FILES = /^patient\/(?:(distribution|chronic|monitored|remedies)|(situations)\/.+)\.ya?ml$/i;

const filesIn = (folder: string) => yamlFilesIn(folder).filter((file) => /^patient\//i.test(file));

/** It changes whenever a user's patient seeds do. */
export const digestOfSeeds = (folder: string) =>
  sha256OfParts(filesIn(folder).map((file) => `${file}\0${readFileSync(join(folder, file), "latin1")}\0`));

function extend(base: PatientLibrary, folder: string): PatientLibrary {
  const files = filesIn(folder);
  const stray = folder === SEEDS ? undefined : files.find((file) => !FILES.test(file));
  if (stray)
    throw new InputError(
      `${join(folder, stray)}: the folder patient takes distribution.yaml, chronic.yaml, monitored.yaml, remedies.yaml and files in situations/.`,
    );
  const named = (kind: string) =>
    files.filter((file) => FILES.exec(file.toLowerCase())?.includes(kind)).map((file) => join(folder, file));

  const chronic = { ...base.chronic };
  for (const path of named("chronic")) Object.assign(chronic, readSeedFile(path, chronicFile).content);
  const monitored = { ...base.monitored };
  for (const path of named("monitored")) Object.assign(monitored, readSeedFile(path, monitoredFile).content);
  const remedies = { ...base.remedies };
  for (const path of named("remedies")) Object.assign(remedies, readSeedFile(path, remediesFile).content);
  const added: Record<string, Situation> = {};
  for (const path of named("situations")) {
    const { content, reject } = readSeedFile(path, situationsFile);
    reject(
      Object.entries(content).flatMap(([id, situation]) => [
        ...situationFaults(situation, chronic).map(({ path: keys, cause }) => ({
          path: [id, ...keys],
          cause,
        })),
        ...(lookup(added, id) ? [{ path: [id], cause: "another file has a situation of this name" }] : []),
      ]),
    );
    Object.assign(added, content);
  }
  const situations = { ...base.situations, ...added };

  const distribution = structuredClone(base.distribution);
  for (const path of named("distribution")) {
    const { content, reject } = readSeedFile(path, distributionFile);
    const unknown = (table: "tasks" | "conditions", field: "task" | "condition") => {
      const names = [...new Set(Object.values(situations).map((situation) => situation[field]))];
      return Object.keys(content[table])
        .filter((name) => name !== "others" && !names.includes(name))
        .map((name) => ({
          path: [table, name],
          cause: `no situation has this ${field}. They have: ${names.join(", ")}`,
        }));
    };
    reject([...unknown("tasks", "task"), ...unknown("conditions", "condition")]);
    for (const table of distributionFile.keyof().options) Object.assign(distribution[table], content[table]);
  }
  return { ...base, chronic, monitored, remedies, situations, distribution, added: Object.keys(added) };
}

function fixedParts() {
  return {
    names: readSeedFile(join(SEEDS, "names.yaml"), namesFile).content,
    clinic: readSeedFile(join(SEEDS, "patient/clinic.yaml"), clinicFile).content,
    answers: readSeedFile(join(SEEDS, "patient/answers.yaml"), answersFile).content,
    record: readSeedFile(join(SEEDS, "patient/record.yaml"), recordFile).content,
  };
}

export type PatientLibrary = ReturnType<typeof fixedParts> & {
  chronic: Record<string, Chronic>;
  monitored: Record<string, Monitored>;
  remedies: Record<string, Remedy>;
  situations: Record<string, Situation>;
  distribution: Distribution;
  /** The situations of the last folder read. */
  added: string[];
};

let builtIn: PatientLibrary | undefined;

/** The seeds of suite `patient`, with those in a user's folder added. Theirs replace ours of the same name. */
export function loadPatientLibrary(folder?: string): PatientLibrary {
  builtIn ??= extend(
    {
      ...fixedParts(),
      chronic: {},
      monitored: {},
      remedies: {},
      situations: {},
      distribution: distributionFile.parse({}),
      added: [],
    },
    SEEDS,
  );
  return folder === undefined ? builtIn : extend(builtIn, folder);
}
