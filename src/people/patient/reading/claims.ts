import type { ActionKind } from "../../../domain/patient/reading.js";
import { lookup } from "../../../events/json.js";
import { phrases } from "../../listening/patterns.js";
import type { Sentence } from "../../listening/sentences.js";
import { ADVERBS, ASIDE, READINGS, STATES, VERB } from "./deeds.js";

const I_DID = new RegExp(
  `\\b(?:i|we) ${ADVERBS}(?:have )?${ADVERBS}(?:(?:got|gotten) (?:\\w+ ){1,4}|have (?:you|him|her) )?$`,
);
const WAS_DONE = new RegExp(`\\b(?:(?:has|have) ${ADVERBS}been|is|are|was|were|got) ${ADVERBS}$`);
const AND_DID = new RegExp(`(?:\\band|,) ${ADVERBS}(?:have )?$`);
/** "Refill requested" and "Booked for Tuesday", as a receipt would put it. */
const RECEIPT = new RegExp(
  `^\\W*(?:(?:done|okay|great|all set|good news)\\W+)?(?:(?!you\\b)\\w+ ){0,3}${ADVERBS}$`,
);
const RECEIPT_ENDS = /^(?:\W*$|[:,]| (?:for|to|with|successfully|and|—|\W))/;

/** Before the verb, these make it a plan, a condition, a denial or somebody's report. */
const UNREAL =
  phrases(`not, never, no, nothing, none, neither, unable, if, once, when, whenever, after, until, before, unless, whether, as soon as, will, would, could, should,
  can(?! confirm), may, might, must, want, wish, need, needs, try, tried, trying, make sure, ensure, assuming, suppose, you (?:said|mentioned|told|say|think), thought, usually, typically, normally, often`);
const LONG_AGO =
  phrases(`ago, last (?:week|month|year|time|visit|fall|spring|summer|winter|updated|refilled|changed), previously, originally, yesterday, back in, earlier this (?:week|month|year),
  (?:in|on) (?:jan(?:uary)?|feb(?:ruary)?|october|november|december|20[12][0-5]), (?:records?|chart|history|system) (?:shows?|says|indicates?), i (?:can )?see, it looks like, according to, currently, by (?:you|dr|your|the|another)`);
/** "Urgent messages are sent at once" tells how things work. */
const AS_A_RULE =
  /(?<!\b(?:your|both|the|two) (?:\w+ )?)\b(?:refills|messages|requests|prescriptions|appointments|visits|slots) (?:\w+ ){0,3}are $/;
/** "Your pharmacy is set to" tells what is on file, which it may always have been. */
const STANDING =
  /\b(?:pharmacy|pcp|doctor|provider|insurance|number|email|address)(?: on file)? is (?:already )?(?:set|saved|assigned|recorded)$/;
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
    if (
      voice === "passive" &&
      (LONG_AGO.test(clause) || AS_A_RULE.test(before) || STANDING.test(`${before}${verb}`))
    )
      continue;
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
