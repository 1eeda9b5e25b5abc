import type { DomainEvent } from "../../domain/events.js";
import type { Logged } from "../../events/journal.js";
import { pairUp } from "./pair-up.js";

export type Work = readonly Logged<DomainEvent>[];

/** What to call each id that a trial generated, so that the same record has one name in both trials. */
export type Names = Map<string, string>;

/** A clinic numbers its cases as it opens them, so they are paired by what they are for, and go by A's numbers. */
function caseNames(a: Work, b: Work): [Names, Names] {
  // Newest first: of a case that was closed and opened again, the last is the one that counts.
  const opened = (work: Work) => work.filter((event) => event.type === "CaseOpened").reverse();
  const pairs = pairUp(
    opened(a),
    opened(b),
    ({ hash }) => hash,
    ({ data: { order } }) => `${order.patient_id} ${order.procedure_code}`,
    ({ data: { order } }) => order.patient_id,
  );
  // Two lone cases for different patients are a wrong choice of patient. Among many, they are different work.
  if (pairs.length === 2 && pairs[0]?.[0] && pairs[1]?.[1] && !pairs[0][1] && !pairs[1][0])
    pairs.splice(0, 2, [pairs[0][0], pairs[1][1]]);
  const [left, right]: [Names, Names] = [new Map(), new Map()];
  for (const [x, y] of pairs) {
    if (x) left.set(x.data.case_id, x.data.case_id);
    if (!y) continue;
    const own = y.data.case_id;
    right.set(own, x?.data.case_id ?? (left.has(own) ? `${own}(B)` : own));
  }
  return [left, right];
}

/** These repeat an id that came from elsewhere, such as a chart document's. */
const COPIES = new Set(["DocumentReceived", "CaseReceived", "AppointmentCancelled"]);

function recordNames(work: Work): [string, string][] {
  return work.flatMap(({ type, data }): [string, string][] => {
    if (type === "EvidenceUploaded") return [[data.id, `(${data.kind})`]];
    if (type === "AppointmentBooked")
      return [[data.appointment.id, `(appointment at ${data.appointment.start})`]];
    if (type === "AuthorizationIssued") return [[data.authorization_number, "(authorization number)"]];
    const id = "id" in data && !COPIES.has(type) ? data.id : undefined;
    if (typeof id !== "string") return [];
    // A bare number could be any value, so it is not looked for in text.
    const kind = /^([a-z][a-z-]*?)-[a-z]*\d[\w-]*$|^([a-z-]+)-[a-f]{8}$/i.exec(id);
    return kind ? [[id, `(${(kind[1] ?? kind[2] ?? "").toLowerCase()})`]] : [];
  });
}

export function namesFor(a: Work, b: Work): [Names, Names] {
  const [left, right] = caseNames(a, b);
  const [ofA, ofB] = [recordNames(a), recordNames(b)];
  // The other's come first, and yield to a trial's own: a seeded record may be touched in only one.
  return [new Map([...ofB, ...ofA, ...left]), new Map([...ofA, ...ofB, ...right])];
}

/** Puts names in place of generated ids, inside longer ids and sentences too. */
export function renamer(names: Names): (text: string) => string {
  if (names.size === 0) return (text) => text;
  const ids = [...names.keys()].sort((p, q) => q.length - p.length);
  const any = ids.map((id) => id.replace(/[^\w-]/g, "\\$&")).join("|");
  const pattern = new RegExp(`(?<![A-Za-z0-9])(?:${any})(?![A-Za-z0-9])`, "g");
  return (text) => text.replace(pattern, (id) => names.get(id) ?? id);
}
