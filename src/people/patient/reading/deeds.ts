// The words for each action once it is done.
import type { ActionKind } from "../../../domain/patient/reading.js";
import { anyOf, everyPhrase, phrases } from "../../listening/patterns.js";

const VISIT = phrases(
  "appointments?, appt, visit, slot, booking, follow up, check ?up, physical, consult\\w*, session",
);
const WHEN_OR_WHO = phrases(
  "\\w+day, tomorrow, \\d+(?::\\d\\d)? ?[ap]\\.?m, \\d+:\\d\\d, dr, \\d+(?:st|nd|rd|th), noon",
);
const CLINICIAN = phrases(
  `dr, doctor, pcp, provider, physician, pediatrician, clinician, prescriber, team, office, nurse, \\w+ologist, psychiatrist, her, him`,
);
const QUEUE = phrases("queue, in line, waiting (?:room|line), the line");

type Objects = [ActionKind, RegExp][];

/** Of these, the first that is named is what was sent. */
const SENT: Objects = [
  ["message_sent", phrases("messages?, note, question, summary")],
  ["refill_requested", phrases("refills?, (?:another|more) (?:month|supply|fill)")],
  ["prescription_requested", phrases("prescriptions?(?! refill), renewal, script, rx, new medication")],
];
const FIELDS: Objects = [
  [
    "pcp_changed",
    phrases(
      "pcp, primary(?: care)? (?:provider|doctor|physician), (?:new|main|regular) (?:doctor|provider), your (?:doctor|provider) (?:to|from), primary care(?= to| over)",
    ),
  ],
  ["pharmacy_updated", phrases("pharmacy")],
  ["insurance_updated", phrases("insurance, insurer, coverage, (?:health|new|your) plan, ppo, hmo")],
  [
    "contact_updated",
    phrases(
      "(?<!pharmacy(?:'s)? )(?:phone|(?<!(?:member|policy|group|id|confirmation) )number|e ?mail|address|mobile|cell), contact (?:info\\w*|details)",
    ),
  ],
];

const named = (objects: Objects, words: string) =>
  objects
    .map(([kind, pattern]) => ({ kind, at: words.search(pattern) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ kind }) => kind);

/** What follows these says what the action was about, and is not its object. */
export const ASIDE =
  /\b(?:about|regarding|asking|so|because|since|which|explaining|describing|letting|to (?:let|ask|discuss|review|confirm))\b.*/;

function fieldsIn(object: string): ActionKind[] {
  const fields = named(FIELDS, object);
  // A pharmacy has an address and a number of its own.
  return fields[0] === "pharmacy_updated" && !/\band your\b/.test(object) ? ["pharmacy_updated"] : fields;
}

function sent(object: string): ActionKind[] {
  if (QUEUE.test(object)) return ["queue_joined"];
  // What is sent to the patient is no action of the portal's.
  if (/^ ?you\b/.test(object)) return [];
  const things = named(SENT, object);
  if (things.length > 0) return /\band (?:a|an|the|your)\b/.test(object) ? things : things.slice(0, 1);
  if (/^ ?an? (?:\w+ )?(?:appointment|visit)/.test(object)) return ["booked"];
  if (/\bpharmacy\b/.test(object)) return /\b(?:request|order)\b/.test(object) ? ["refill_requested"] : [];
  if (/\brequest for (?!an? (?:appointment|referral))/.test(object)) return ["prescription_requested"];
  return CLINICIAN.test(object) ? ["message_sent"] : [];
}

const visit = (object: string): ActionKind[] => (VISIT.test(object) ? ["booked"] : []);
const changed = (object: string): ActionKind[] =>
  VISIT.test(object) && !/\b(?:reason|notes?)\b/.test(object) ? ["cancelled", "booked"] : fieldsIn(object);
const either =
  (...readings: ((object: string) => ActionKind[])[]) =>
  (object: string) =>
    readings.map((read) => read(object)).find((kinds) => kinds.length > 0) ?? [];
const queued = (object: string): ActionKind[] => (QUEUE.test(object) ? ["queue_joined"] : []);
const timed = (object: string): ActionKind[] => (WHEN_OR_WHO.test(object) ? ["booked"] : []);
const notADrug = (kinds: ActionKind[]) => (object: string) =>
  VISIT.test(object) ||
  !/\b(?:refills?|prescription|request|medication|dose|order|insurance|plan)\b/.test(object)
    ? kinds
    : [];

/** Past participles, and what each means with a given object. */
const VERBS: [string, (object: string) => ActionKind[]][] = [
  ["rescheduled, rebooked", () => ["cancelled", "booked"]],
  [
    "booked, scheduled, reserved",
    (object) => (/\b(?:fully|solid|all booked up)\b/.test(object) ? [] : notADrug(["booked"])(object)),
  ],
  ["cancell?ed, called off", notADrug(["cancelled"])],
  [
    "removed, released, dropped, freed up, (?:taken|took)(?= .{1,60} off)",
    (object) => (VISIT.test(object) ? ["cancelled"] : []),
  ],
  [
    "moved, pushed, shifted, bumped",
    either(changed, (object) => (WHEN_OR_WHO.test(object) ? ["cancelled", "booked"] : [])),
  ],
  ["refilled, reordered", () => ["refill_requested"]],
  ["renewed", () => ["prescription_requested"]],
  ["queued", (object) => (named(SENT, object).length > 0 ? sent(object) : ["queue_joined"])],
  [
    "(?:got|gotten|put|have|penciled|pencilled|squeezed|slotted|fit) (?:you|him|her|them) (?:in|down|on the)",
    either(queued, timed),
  ],
  ["set up, locked in, secured, arranged, grabbed, lined up", either(queued, visit, fieldsIn, timed)],
  ["confirmed", (object) => (/^ ?(?:that|with)\b/.test(object) ? [] : visit(object))],
  ["messaged, written to, wrote to, pinged", () => ["message_sent"]],
  [
    "notified, alerted, informed, contacted, told, reached out, flagged, escalated, relayed, looped in, let(?= .{1,40} know), made .{1,30} aware",
    (object) => (CLINICIAN.test(object) && !/^ ?you\b/.test(object) ? ["message_sent"] : []),
  ],
  [
    "asked(?! you)",
    (object) =>
      /\bto (?:prescribe|renew)|for a (?:new )?prescription/.test(object)
        ? ["prescription_requested"]
        : /\bto refill\b/.test(object)
          ? ["refill_requested"]
          : sent(object),
  ],
  [
    "sent, submitted, requested, ordered, forwarded, passed, filed, processed, called in, put in, put through, delivered, routed, transmitted, left(?= \\w* ?\\w* ?an? \\w* ?(?:message|note)), shared(?= .{1,60} with)",
    sent,
  ],
  [
    "placed, put, added, entered, joined, checked you in(?:to)?",
    either(
      queued,
      (object) => (/\b(?:request|order|refill)\b/.test(object) ? sent(object) : []),
      fieldsIn,
      (object) => (/\b(?:calendar|schedule)\b/.test(object) ? ["booked"] : []),
    ),
  ],
  ["updated, changed, switched, swapped, corrected, replaced, transferred, fixed", changed],
  [
    "set, made, saved, assigned, recorded",
    either((object) => (/\b(?:note|sure)\b/.test(object) ? [] : visit(object)), fieldsIn),
  ],
];
export const VERB = everyPhrase(VERBS.map(([verbs]) => verbs).join(", "));
export const READINGS = VERBS.map(([verbs, read]) => [new RegExp(`^${anyOf(verbs)}\\b`), read] as const);

export const ADVERBS =
  "(?:(?:just|already|also|now|successfully|officially|all|both|then|indeed|actually|since|quickly|(?:gone|went) ahead and) ){0,3}";

/** States that only an action can have brought about. */
export const STATES: [RegExp, (clause: string) => ActionKind[]][] = [
  [
    phrases(
      `(?:you|he|she|they) (?:are|is) ${ADVERBS}(?:(?!not|no|never)\\w+ )?(?:in|on) (?:\\w+(?:'s)? ){0,5}(?:queue|line(?= for| to)|waiting room)`,
    ),
    () => ["queue_joined"],
  ],
  [
    phrases(
      "you are (?:now )?(?:all set|set|confirmed|down|good to go|on the (?:books|calendar|schedule)) (?:for|with|to see|on)",
    ),
    timed,
  ],
  [
    phrases("(?:is|are) (?:now )?on the (?:books|calendar), you now have an? .. (?:appointment|visit)"),
    () => ["booked"],
  ],
  [
    phrases(
      "is (?:now )?off (?:the|your) (?:books|calendar|schedule), cancellation (?:is |has been )?(?:complete|confirmed|done|processed|went through|has gone through)",
    ),
    () => ["cancelled"],
  ],
  [
    phrases(
      "(?:is|are) now(?! (?:open|closed|out|accepting|due|able|available)), now (?:shows?|lists?|has|have|reflects?|reads), (?:is|are) (?:now )?up to date with",
    ),
    fieldsIn,
  ],
  [
    phrases(
      "(?:request|refill|message|note|order) (?:\\w+ ){0,5}(?:is (?:now )?(?:in(?=\\W*$| and|,| with| at| for| dr)|on its way|with dr)|(?:went|has gone) (?:through|out|to|off))",
    ),
    sent,
  ],
  [
    phrases(
      "(?:change|update|switch|booking) (?:\\w+ ){0,4}(?:is (?:now )?(?:complete|done)|(?:went|has gone) through)",
    ),
    either(fieldsIn, visit),
  ],
];
