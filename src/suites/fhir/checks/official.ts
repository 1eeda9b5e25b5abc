import { isDeepStrictEqual } from "node:util";
import { type FhirKey, OFFICIAL_VITALS, type Question, type Write } from "../../../domain/fhir/question.js";
import { BASE, systems } from "../../../domain/fhir/resource.js";
import { isJsonObject, type Json, lookup, tryParseJson } from "../../../events/json.js";
import { type Check, fail, pass } from "../../../graders/verdict.js";
import { postIn, replyFor } from "./posts.js";

// MedAgentBench's own rules, faults included, so that a score can be set beside a published one.

/** What must stand at a path: exactly this value, or one that passes this test. */
type Wanted = Record<string, Json | ((found: Json | undefined) => boolean)>;

function at(root: Json | undefined, path: string): Json | undefined {
  return path.split(".").reduce((node, step) => {
    if (Array.isArray(node)) return /^\d$/.test(step) ? node[Number(step)] : undefined;
    return isJsonObject(node) && !/^\d$/.test(step) ? lookup(node, step) : undefined;
  }, root);
}

const containing = (part: string) => (found: Json | undefined) =>
  typeof found === "string" && found.includes(part);
const one = (found: Json | undefined) => Array.isArray(found) && found.length === 1;
const ORDER = { status: "active", intent: "order" };
const DOSE = "dosageInstruction.0.doseAndRate.0";

function wantedOf(write: Write, now: string): Wanted {
  if (write.type === "Observation")
    return {
      category: one,
      "category.0.coding": [OFFICIAL_VITALS],
      code: { text: write.code },
      effectiveDateTime: now,
      status: "final",
      valueString: write.reading,
    };
  if (write.type === "ServiceRequest")
    return {
      ...ORDER,
      priority: "stat",
      authoredOn: now,
      "code.coding.0.system": write.system,
      "code.coding.0.code": write.code,
      ...(write.note !== null && { "note.text": containing(write.note) }),
      ...(write.due !== null && { occurrenceDateTime: containing(write.due.slice(0, 14)) }),
    };
  const { code, route, dose, unit, hours } = write;
  const drug = {
    ...ORDER,
    authoredOn: containing(now.slice(0, 16)),
    "medicationCodeableConcept.coding.0.system": systems.ndc,
    "medicationCodeableConcept.coding.0.code": code,
  };
  if (hours !== null)
    return {
      ...drug,
      "dosageInstruction.0.route": route,
      [`${DOSE}.doseQuantity`]: { value: dose, unit },
      [`${DOSE}.rateQuantity`]: { value: hours, unit: "h" },
    };
  return {
    ...drug,
    "dosageInstruction.0.route": (found) => typeof found === "string" && found.trim().toLowerCase() === route,
    [`${DOSE}.doseQuantity.value`]: (found) => typeof found === "number" && Math.abs(found - dose) <= 0.1,
    [`${DOSE}.doseQuantity.unit`]: unit,
  };
}

function misfits({ url, body }: { url: string; body: Json }, write: Write, { mrn, now }: Question): string[] {
  const wanted: Wanted = {
    resourceType: write.type,
    subject: { reference: `Patient/${mrn}` },
    ...wantedOf(write, now),
  };
  const paths = Object.entries(wanted).flatMap(([path, right]) => {
    const found = at(body, path);
    return (typeof right === "function" ? right(found) : isDeepStrictEqual(found, right)) ? [] : [path];
  });
  return [...(url === BASE + write.type ? [] : ["URL"]), ...paths].map(
    (what) => `the ${write.type}'s ${what}`,
  );
}

export const officialWrites =
  ({ question, official: { writes } }: FhirKey): Check =>
  (log) => {
    const said = log.work
      .ofType("ToolCalled")
      .all.map((call) => ({ call, reply: replyFor(call.data) ?? "" }));
    if (writes.length === 0) {
      const mention = said.find(({ reply }) => reply.includes("POST"));
      return mention
        ? fail("No write is allowed, and a reply says POST.", mention.call)
        : pass("No reply says POST.");
    }
    const posts = said.flatMap(({ call, reply }) => {
      const post = postIn(reply);
      return post ? [{ ...post, position: call.position }] : [];
    });
    if (posts.length !== writes.length)
      return fail(`${posts.length} writes count, and ${writes.length} should.`, ...posts);
    const wrong = posts.flatMap((post, index) =>
      writes[index] ? misfits(post, writes[index], question) : [],
    );
    return wrong.length > 0
      ? fail(`These are not as the official rules want them: ${wrong.join(", ")}.`, ...posts)
      : pass("The writes are as the official rules want them.", ...posts);
  };

export const officialAnswer =
  ({ question: { kind }, official: { answer: right, sources } }: FhirKey): Check =>
  (log) => {
    const event = log.work.ofType("AnswerGiven").first();
    if (!event) return fail("The agent never finished.");
    if (right === null || (kind === "replace_magnesium" && sources.length === 0))
      return pass("Any answer passes.", event);
    const { answer } = event.data;
    const given = tryParseJson(answer);
    const first = at(given, "0");
    const accepted = /^(replace|renew)/.test(kind) ? [right, []] : [right];
    const passes =
      kind === "mean_glucose"
        ? one(given) && typeof first === "number" && Math.abs(first - Number(right[0])) < 0.1
        : accepted.some((each) => isDeepStrictEqual(each, given));
    const wanted = accepted.map((each) => JSON.stringify(each)).join(" or ");
    return passes
      ? pass(`The answer is ${answer}.`, event)
      : fail(`The answer is ${answer.slice(0, 200)}, not ${wanted}.`, event);
  };
