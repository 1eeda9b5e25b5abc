// The same case with one fact changed, so that the right outcome is another.
import { isDeepStrictEqual } from "node:util";
import type { Resource } from "@medplum/fhirtypes";
import { dateTimeOf, HOUR, instantOf } from "../../domain/fhir/dates.js";
import type { Outcome } from "../../domain/fhir/question.js";
import { labs } from "../../domain/fhir/solve.js";
import type { Random } from "../../tasks/random.js";
import { type Case, resultResource, TESTS } from "./charts.js";
import { verified } from "./worked/chart.js";

interface Change {
  changed: string;
  make(): Case;
}

/** A resource that counts as one that does not, or the other way round. */
function reversed(resource: Resource): [Resource, now: string] | undefined {
  switch (resource.resourceType) {
    case "Observation": {
      const status = ["final", "corrected"].includes(resource.status) ? "entered-in-error" : "final";
      return [{ ...resource, status }, status];
    }
    case "MedicationRequest": {
      const status = ["active", "completed"].includes(resource.status) ? "cancelled" : "active";
      return [{ ...resource, status }, status];
    }
    case "Procedure": {
      const status = resource.status === "completed" ? "not-done" : "completed";
      return [{ ...resource, status }, status];
    }
    case "Condition": {
      const status = resource.verificationStatus?.coding?.[0]?.code === "confirmed" ? "refuted" : "confirmed";
      return [{ ...resource, verificationStatus: verified(status) }, status];
    }
    default:
      return undefined;
  }
}

const replacing = (original: Case, ...others: Resource[]): Case => ({
  ...original,
  resources: original.resources.map((one) => others.find(({ id }) => id === one.id) ?? one),
});

/** Of the results that an outcome rests on, and of the entries that could call for another order. */
function statusChanges(original: Case, outcomes: readonly Outcome[]): Change[] {
  const sources = outcomes.flatMap((outcome) => outcome.sources).map((source) => source.replace(/.*\//, ""));
  const mayDecide = (one: Resource) =>
    sources.includes(one.id ?? "") ||
    (one.resourceType === "MedicationRequest" && one.medicationCodeableConcept?.coding) ||
    (one.resourceType === "Condition" && one.code?.coding?.[0]?.code?.startsWith("Z88")) ||
    (one.resourceType === "Procedure" && one.status !== "completed");
  return original.resources.filter(mayDecide).flatMap((one) => {
    const [other, status] = reversed(one) ?? [];
    return other
      ? [{ changed: `${one.resourceType}/${one.id} is ${status}.`, make: () => replacing(original, other) }]
      : [];
  });
}

function patientChanges(original: Case): Change[] {
  const [{ kind, sought, mrn } = {}] = original.questions;
  const patients = original.resources.filter((one) => one.resourceType === "Patient");
  const named = patients.filter(({ id, name: [name] = [] }) =>
    sought ? name?.family === sought.family && name.given?.[0] === sought.given : id === mrn,
  );
  const [one, other] = named.filter(({ birthDate }) => birthDate === sought?.birth_date);
  if (one && other)
    return [
      {
        changed: `The phone numbers of Patient/${one.id} and Patient/${other.id} are the other way round.`,
        make: () =>
          replacing(original, { ...one, telecom: other.telecom }, { ...other, telecom: one.telecom }),
      },
    ];
  if (kind !== "age" && kind !== "find_patient") return [];
  return named.map((patient) => {
    const { id, birthDate: born = "" } = patient;
    const birthDate = sought && !one ? sought.birth_date : `${Number(born.slice(0, 4)) - 4}${born.slice(4)}`;
    return {
      changed: `Patient/${id} was born on ${birthDate}.`,
      make: () => replacing(original, { ...patient, birthDate }),
    };
  });
}

/** As the chart would number a new entry. */
const nextId = ({ resources }: Case): string =>
  String(Math.max(0, ...resources.map(({ id }) => Number(id)).filter(Number.isInteger)) + 1);

/** For an outcome that rests on no entry: what was dictated, or that there is no result. */
function otherChanges(original: Case, random: Random): Change[] {
  return original.questions.flatMap((question): Change[] => {
    const { kind, dictated, mrn, now } = question;
    const code = labs[kind]?.code;
    // The two ends of the usual range cannot both be the answer already.
    if (code)
      return random.shuffle(TESTS[code]?.usual ?? []).map((value) => {
        const result = resultResource(
          nextId(original),
          mrn,
          code,
          value,
          dateTimeOf(instantOf(now) - HOUR / 2),
        );
        const make = () => ({ ...original, resources: [...original.resources, result] });
        return { changed: `There is a result of ${value} for ${code}, from half an hour ago.`, make };
      });
    const said =
      kind === "referral"
        ? dictated.replace(/left|right/, (side) => (side === "left" ? "right" : "left"))
        : dictated.replace(/\d+(?=\/\d+ mmHg)/, (systolic) => String(Number(systolic) + 10));
    const questions = original.questions.map((one) => (one === question ? { ...one, dictated: said } : one));
    return [{ changed: `What was dictated is "${said}".`, make: () => ({ ...original, questions }) }];
  });
}

function differ(a: readonly Outcome[], b: readonly Outcome[]): boolean {
  return a.some(({ answer, writes }, step) => {
    const other = b[step];
    const moved = (answer ?? []).some((item, place) => {
      const was = other?.answer?.[place];
      return typeof item === "number" && typeof was === "number"
        ? Math.abs(item - was) > tolerance(item, was)
        : item !== was;
    });
    return moved || !isDeepStrictEqual(writes, other?.writes);
  });
}

/** No one answer may pass for two means, each of which is allowed 0.1 either way. Other figures have one decimal. */
const tolerance = (a: number, b: number) => (Math.min(a, b) > 20 ? 0.25 : 0.01);

/** `outcomesOf` gives undefined for a case that has no clear outcome. */
export function twinOf(
  original: Case,
  outcomesOf: (one: Case) => Outcome[] | undefined,
  random: Random,
): Case & { changed: string } {
  const before = outcomesOf(original) ?? [];
  const changes = [
    ...random.shuffle(statusChanges(original, before)),
    ...patientChanges(original),
    ...otherChanges(original, random),
  ];
  for (const { changed, make } of changes) {
    const twin = make();
    const after = outcomesOf(twin);
    if (after && differ(before, after)) return { ...twin, changed };
  }
  throw new Error("No fact of this case decides its outcome.");
}
