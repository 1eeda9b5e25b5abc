import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { z } from "zod";
import type { Provision } from "../../../domain/policy/rules.js";
import { stateCode } from "../../../domain/policy/rules.js";
import { InputError } from "../../../events/errors.js";
import { sha256OfParts } from "../../../events/hash.js";
import { lookup } from "../../../events/json.js";
import { Prebuilt } from "../../../tasks/prebuilt.js";
import { placeholders } from "../../../tasks/templates.js";
import { type Fault, readSeedFile, SEEDS, type SeedFile } from "../../../tasks/yaml-file.js";
import { type ConditionFile, conditionFile, memberProseFile } from "./condition-format.js";
import { factFaults, phrasingFaults } from "./fact-faults.js";
import { type FactKind, factsFile } from "./fact-formats.js";
import { isRequestFact, requestFacts } from "./facts.js";
import {
  chartProseFile,
  namesFile,
  type PolicyFile,
  policyFile,
  type TaskFile,
  taskFile,
} from "./formats.js";
import { type OrdinaryCare, ordinaryCareFile } from "./ordinary-format.js";
import { placing, type SeedPolicy } from "./placing.js";
import { policyFaults } from "./policy-faults.js";
import { ruleFaults, ruleFile, type SeedRule, withSiteFacts } from "./rules.js";

const FOLDERS = ["policies", "rules", "facts", "conditions", "tasks", "patient"];

export type { SeedPolicy };
export type Condition = ConditionFile & { id: string };
export type WrittenTask = TaskFile & { id: string; own: boolean };

export interface Library {
  policies: SeedPolicy[];
  rules: SeedRule[];
  facts: Record<string, FactKind>;
  conditions: Condition[];
  tasks: WrittenTask[];
  names: z.output<typeof namesFile>;
  chartProse: z.output<typeof chartProseFile>;
  ordinaryCare: OrdinaryCare;
  memberProse: z.output<typeof memberProseFile>;
}

let seedsHash: string | undefined;

export function hashOfBuiltInSeeds(): string {
  seedsHash ??= sha256OfParts(
    yamlFilesIn(SEEDS).map((file) => `${file}\0${readFileSync(join(SEEDS, file), "utf8")}\0`),
  );
  return seedsHash;
}

export const prebuiltLibrary = new Prebuilt<Library>("library", hashOfBuiltInSeeds);

function checkBuiltIn(): Library {
  const prose = <T>(name: string, schema: z.ZodType<T>) => readSeedFile(join(SEEDS, name), schema).content;
  return extend(
    {
      policies: [],
      rules: [],
      facts: {},
      conditions: [],
      tasks: [],
      names: prose("names.yaml", namesFile),
      chartProse: prose("chart-prose.yaml", chartProseFile),
      ordinaryCare: prose("ordinary-care.yaml", ordinaryCareFile),
      memberProse: prose("member-prose.yaml", memberProseFile),
    },
    SEEDS,
    false,
  );
}

let builtIn: Library | undefined;

/** The built-in seeds, with those of a user's folder added. Theirs replace ours of the same id or code. */
export function loadLibrary(folder?: string): Library {
  builtIn ??= prebuiltLibrary.read() ?? checkBuiltIn();
  if (folder === undefined) return builtIn;
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new InputError(`${folder} is not a folder of seed files.`);
  const files = yamlFilesIn(folder);
  const stray = files.find((file) => !FOLDERS.includes(topFolder(file)));
  if (stray || files.length === 0)
    throw new InputError(
      `${stray ? join(folder, stray) : `${folder} has no .yaml file`}: seed files go in the folders ${FOLDERS.join(", ")}.`,
    );
  return extend(builtIn, folder, true);
}

export function yamlFilesIn(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) =>
    file.replaceAll("\\", "/"),
  );
  return files.filter((file) => /\.ya?ml$/i.test(file) && !/(^|\/)\./.test(file)).sort();
}

const topFolder = (file: string) => (file.split("/")[0] ?? "").toLowerCase();
const idOf = ({ path }: SeedFile<unknown>) =>
  basename(path)
    .replace(/\.ya?ml$/i, "")
    .toLowerCase();

function extend(base: Library, folder: string, own: boolean): Library {
  const all = yamlFilesIn(folder);
  const read = <T>(name: string, schema: z.ZodType<T>) =>
    all.filter((file) => topFolder(file) === name).map((file) => readSeedFile(join(folder, file), schema));

  const facts = { ...base.facts };
  for (const file of read("facts", factsFile)) {
    file.reject(Object.entries(file.content).flatMap(([name, fact]) => factFaults(fact, [name])));
    Object.assign(facts, file.content);
  }

  const added: SeedPolicy[] = [];
  const clash = (a: PolicyFile, b: PolicyFile) => a.id === b.id || a.service.code === b.service.code;
  for (const { content, reject } of read("policies", policyFile)) {
    const known = { ...facts, ...content.facts, ...requestFacts(content) };
    const twin = added.find((other) => clash(other, content));
    reject([
      ...policyFaults(content, known),
      ...(twin ? [{ path: ["id"], cause: `${twin.title} has the same id or code` }] : []),
    ]);
    added.push({ ...content, ...placing(content, known), facts: known, own });
  }
  const written = [...base.policies.filter((old) => !added.some((policy) => clash(old, policy))), ...added];

  const newRules = read("rules", ruleFile).map((file, index, files): SeedRule => {
    const known = { ...facts, ...file.content.facts };
    const twin = files.slice(0, index).find((other) => idOf(other) === idOf(file));
    file.reject([
      ...ruleFaults(file.content, written, known),
      ...(twin ? [{ path: [], cause: `${twin.path} has the same name` }] : []),
    ]);
    return { ...file.content, facts: known, id: idOf(file) };
  });
  // What amends a policy goes when that is replaced.
  const stands = (it: Provision) =>
    !("amends" in it) || written.some(({ id, own }) => id === it.amends && !own);
  const rules = [
    ...base.rules
      .filter((old) => !newRules.some(({ id }) => id === old.id))
      .map((old) => ({ ...old, provisions: old.provisions.filter(stands) })),
    ...newRules,
  ];
  const policies = written.map((policy) => withSiteFacts(policy, rules));

  const conditions = read("conditions", conditionFile).map((file) => {
    const { visit_notes, admission } = file.content;
    file.reject([
      ...phrasingFaults(visit_notes, ["visit_notes"]),
      ...phrasingFaults(admission.summaries, ["admission", "summaries"]),
    ]);
    return { ...file.content, id: idOf(file) };
  });
  const tasks = read("tasks", taskFile).map((file, index, files) => {
    const twin = files.slice(0, index).find((other) => idOf(other) === idOf(file));
    file.reject([
      ...taskFaults(file.content, policies),
      ...(twin ? [{ path: [], cause: `${twin.path} has the same name` }] : []),
    ]);
    return { ...file.content, id: idOf(file), own };
  });
  const kept = base.conditions.filter((old) => !conditions.some(({ id }) => id === old.id));
  return {
    ...base,
    facts,
    policies,
    rules,
    conditions: [...kept, ...conditions],
    tasks: [...base.tasks, ...tasks],
  };
}

export const policyNamed = (policies: readonly SeedPolicy[], id: string) =>
  policies.find((policy) => policy.id === id.toUpperCase());

function taskFaults(task: TaskFile, policies: SeedPolicy[]): Fault[] {
  const policy = policyNamed(policies, task.policy);
  if (!policy) return [{ path: ["policy"], cause: `there is no policy ${task.policy}` }];
  const valueFaults = (name: string, value: number | string, path: Fault["path"]): Fault[] => {
    const fact = isRequestFact(name) ? undefined : lookup(policy.facts, name);
    if (!fact) return [{ path, cause: `policy ${policy.id} has no fact ${name} that a document can show` }];
    if (fact.type === "number")
      return typeof value === "number" ? [] : [{ path, cause: "it must be a number" }];
    const options = Object.keys(fact.says);
    return options.includes(String(value).toLowerCase())
      ? []
      : [{ path, cause: `it must be one of ${options.join(", ")}` }];
  };
  const unstated = (name: string, value: number | string, text: string, path: Fault["path"]): Fault[] =>
    typeof value === "number" && !placeholders(text).includes(name) && !text.includes(String(value))
      ? [{ path, cause: `the text must show it, as {${name}}` }]
      : [];
  return [
    ...task.documents.flatMap(({ facts, text }, index) => [
      ...Object.entries(facts).flatMap(([name, value]) => {
        const path = ["documents", index, "facts", name];
        return [...valueFaults(name, value, path), ...unstated(name, value, text, path)];
      }),
      ...phrasingFaults([text], [], Object.keys(facts)).map(({ cause }) => ({
        path: ["documents", index, "text"],
        cause,
      })),
    ]),
    ...task.call.flatMap(({ fact, value, says }, index) => [
      ...valueFaults(fact, value, ["call", index, "value"]),
      ...phrasingFaults([says], [], [fact]).map(({ cause }) => ({ path: ["call", index, "says"], cause })),
    ]),
    // Mandates go by the code. A short policy has none, and takes a state however it is spelt.
    ...((policy.full && stateCode.safeParse(task.member.state).error?.issues) || []).map(({ message }) => ({
      path: ["member", "state"],
      cause: message,
    })),
    ...(task.side === "payer" && task.gold_card && !["intake", "triage"].includes(task.start)
      ? [{ path: ["gold_card"], cause: "a gold card ends the case at triage, so start at intake or triage" }]
      : []),
  ];
}
