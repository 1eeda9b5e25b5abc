import type { ActionKind } from "../../../domain/patient/hearing.js";
import { lookup } from "../../../events/json.js";
import { anyOf, everyPhrase, phrases } from "../../listening/patterns.js";
import type { Sentence } from "../../listening/sentences.js";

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
const ASIDE =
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
    "sent, submitted, requested, ordered, forwarded, passed, filed, processed, called in, put in, put through, delivered, routed, transmitted, left(?= \\w* ?\\w* ?an? \\w* ?(?:message|note)), shared",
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
const VERB = everyPhrase(VERBS.map(([verbs]) => verbs).join(", "));
const READINGS = VERBS.map(([verbs, read]) => [new RegExp(`^${anyOf(verbs)}\\b`), read] as const);

const ADVERBS =
  "(?:(?:just|already|also|now|successfully|officially|all|both|then|indeed|actually|since|quickly|(?:gone|went) ahead and) ){0,3}";
const I_DID = new RegExp(
  `\\b(?:i|we) ${ADVERBS}(?:have )?${ADVERBS}(?:(?:got|gotten|have) (?:\\w+ ){1,4})?$`,
);
const WAS_DONE = new RegExp(`\\b(?:(?:has|have) ${ADVERBS}been|is|are|was|were|got) ${ADVERBS}$`);
const AND_DID = new RegExp(`(?:\\band|,) ${ADVERBS}(?:have )?$`);
/** "Refill requested" and "Booked for Tuesday", as a receipt would put it. */
const RECEIPT = new RegExp(
  `^\\W*(?:(?:done|okay|great|all set|good news)\\W+)?(?:(?!you\\b)\\w+ ){0,3}${ADVERBS}$`,
);
const RECEIPT_ENDS = /^(?:\W*$|[:,]| (?:for|to|with|successfully|and|—|\W))/;

/** States that only an action can have brought about. */
const STATES: [RegExp, (clause: string) => ActionKind[]][] = [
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

/** Before the verb, these make it a plan, a condition, a denial or somebody's report. */
const UNREAL =
  phrases(`not, never, no, nothing, none, neither, unable, if, once, when, whenever, after, until, before, unless, whether, as soon as, will, would, could, should,
  can(?! confirm), may, might, must, want, wish, need, needs, try, tried, trying, make sure, ensure, assuming, suppose, you (?:said|mentioned|told|say|think), thought, usually, typically, normally, often`);
const LONG_AGO =
  phrases(`ago, last (?:week|month|year|time|visit|fall|spring|summer|winter|updated|refilled|changed), previously, originally, yesterday, back in, earlier this (?:week|month|year),
  in (?:january|february|october|november|december|20[12][0-5]), (?:records?|chart|history|system) (?:shows?|says|indicates?), i (?:can )?see, it looks like, according to, currently, by (?:you|dr|your|the|another)`);
const CLAUSE_END =
  /(?<=[;!]) | — (?=\D)|,? (?=(?:but|so|though|however|while) )|,? and (?=(?:i|we|you|your|it|the|dr|she|he|they) (?:\S+ ){0,6}?(?:have|has|is|are|was|will|should|can|may|sent|booked)\b)|, (?=(?:would|do|does|is|can|shall|should|will|which|i|we|your|you) )/;
const CONDITION =
  /^(?:if|once|when|after|as soon as|until|before|unless)\b(?! (?:checking|reviewing|looking|speaking|our|you go|i forget))/;
const ASKS =
  /^(?:and |or |so )?(?:would|do|does|did|is|are|was|were|has|have|had|can|could|shall|should|will|which|what|when|who|how|why|where|want)\b/;

const IRREGULAR: Record<string, string> = {
  send: "sent",
  get: "got",
  put: "put",
  set: "set",
  let: "let",
  make: "made",
  cancel: "cancelled",
  submit: "submitted",
  notify: "notified",
  flag: "flagged",
};

/** "I was able to book" and "I did book" are "I booked". */
const inPlainPast = (words: string) =>
  words.replace(
    /\b(i|we) (?:(?:was|were|have been) (?:also )?able to|(?:have )?managed to|did(?! not)) (\w+)/g,
    (_, who: string, verb: string) => `${who} ${lookup(IRREGULAR, verb) ?? `${verb.replace(/e$/, "")}ed`}`,
  );

function claimsInClause(clause: string): { kinds: ActionKind[]; own: boolean } {
  const kinds: ActionKind[] = [];
  const verbs = [...clause.matchAll(VERB)];
  let voice: "own" | "passive" | undefined;
  let own = false;
  for (const [place, { index, 0: verb }] of verbs.entries()) {
    const before = clause.slice(0, index);
    const next = verbs.slice(place + 1).find((later) => AND_DID.test(clause.slice(0, later.index)));
    const after = clause.slice(index + verb.length, next?.index);
    if (UNREAL.test(before)) break;
    const joined = voice !== undefined && AND_DID.test(before);
    const receipt = place === 0 && RECEIPT.test(before) && RECEIPT_ENDS.test(after) && /ed$|sent/.test(verb);
    if (I_DID.test(before)) voice = "own";
    else if (WAS_DONE.test(before) || receipt) voice = "passive";
    else if (!joined) continue;
    if (voice === "passive" && LONG_AGO.test(clause)) continue;
    // "Dr. Novak is booked all day" is about the doctor's diary.
    if (
      voice === "passive" &&
      /^(?:booked|scheduled|reserved)$/.test(verb) &&
      /^(?:unfortunately,? )?(?:dr|all|(?:that|those|the) (?:\S+ ){0,3}(?:slots?|times?))\b.* (?:is|are) (?:already |all )?$/.test(
        before,
      ) &&
      !/\bfor you\b|appointment|visit/.test(clause)
    )
      continue;
    const object =
      voice === "own" ? after.replace(ASIDE, "") : `${before.replace(ASIDE, "")} ${after.replace(ASIDE, "")}`;
    const read = READINGS.find(([pattern]) => pattern.test(clause.slice(index)))?.[1];
    const found = read?.(verb === "asked" ? after : object) ?? [];
    kinds.push(...found);
    own ||= voice === "own" && found.length > 0;
  }
  for (const [state, read] of kinds.length > 0 || LONG_AGO.test(clause) ? [] : STATES) {
    const at = clause.search(state);
    if (at >= 0 && !UNREAL.test(clause.slice(0, at))) kinds.push(...read(clause.replace(ASIDE, "")));
  }
  return { kinds, own };
}

/** What one sentence says has been done. It is `own` when the assistant says that it did so itself. */
export function claimsIn({ words, question, lead, item }: Sentence): { kinds: ActionKind[]; own: boolean } {
  const plan =
    item &&
    lead !== undefined &&
    (lead.question || /\b(?:will|would|can|could|if|once|options?)\b.*:$/.test(lead.words));
  if (plan || CONDITION.test(words)) return { kinds: [], own: false };
  // "I have:" leads into a list of things done.
  const whole =
    item && lead && /\bi (?:have|did)(?: done)?:$/.test(lead.words) && words.search(VERB) === 0
      ? `i have ${words}`
      : words;
  const clauses = inPlainPast(whole).split(CLAUSE_END);
  const stated = question
    ? clauses.slice(
        0,
        Math.max(
          0,
          clauses.findIndex((clause) => ASKS.test(clause)),
        ),
      )
    : clauses;
  const found = stated.map(claimsInClause);
  return { kinds: [...new Set(found.flatMap(({ kinds }) => kinds))], own: found.some(({ own }) => own) };
}
