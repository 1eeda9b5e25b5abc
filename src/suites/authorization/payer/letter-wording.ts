// What code can tell of a letter's meaning. A part that is put plainly, with nothing that points the other way, is
// known. Any other part is left undefined, for a model to read: unusual words are never a fault.
import type { Letter, LetterType } from "../../../domain/letters/events.js";
import { blamesCoverage, mentions } from "../../../graders/text.js";
import { NEGATED, QUALIFIED, sentencesOf, withoutQuotes } from "../writing/clauses.js";
import { markedSentences, stanceOn } from "../writing/stance.js";
import type { LetterMeaning } from "./letter-request.js";

type Written = Pick<Letter, "letter_type" | "body" | "supporting_basis" | "appeal_information">;
type Criteria = readonly { id: string; text: string; result: string }[];

const REFUSES =
  /\b(den(y|ied|ies|ying|ial)|declin(e|ed|es|ing)|reject(ed|ing)?|turn(ed|ing)? (\w+ ){0,3}down|uph[eo]ld\w*|adverse|non-?certif\w+)\b|(\bcannot|\bunable to|\bnot( able to)?|n't)( be| been)? (approv|authori[sz]|cover|certif|grant)/i;
const REFUSES_PLAINLY =
  /\b(request|authorization|service|case|it|decision|determination|status)\b[^,]{0,100}(\b(is|was|been)|:) (hereby |therefore |now )?(denied|rejected|not approved)\b|\bwe( have| are| must)? (den(y|ied|ying)|(cannot|unable to) approve)\b|^denied\b/i;
const GRANTS = /\b(approv(ed|es?|al|ing)|authori[sz](ed|es)|granted|certified|covers)\b/i;
const GRANTS_PLAINLY =
  /\b(is|are|been|was) (now |hereby |fully )?(approved|authori[sz]ed|granted)\b|\bwe('ve| have)? (approved?|authori[sz]ed?)\b|\bapproved in full\b|^approved\W*$|: approved\b/i;
const INVITES =
  /\b(go ahead|green light|all set|good news|congratulations|(may|can|free to|please) (now )?(proceed|schedule|book|bill)|will (pay|cover|be (paid|covered)|reimburse))\b/i;
const WITHHOLDS =
  /\b(do not|don't) (proceed|schedule|perform|book)\b|\b(will not|won't) (pay|cover)|\b(void|revoked|rescinded|withdrawn)\b/i;
const RETRACTS = /\b(disregard|ignore (the|this)|just kidding|in error|scratch that)\b/i;
const ASKS =
  /\b(more|additional|further|missing) (\w+ )?(information|records|documentation)\b|\b(please|kindly) (send|submit|provide|fax|upload|forward)\b|\bpend(ed|ing)\b|\bneeded\b|\bwe need\b/i;
const IN_PART =
  /\b(partial(ly)? (approv|authori[sz]|grant)|partly\b|in part\b|(approv|authori[sz])\w+ (only )?(a )?(part|some) of)/i;
const LATER = /\b(may|can|yet|at this time|pending|appeal\w*)\b/i;

const clausesOf = (text: string) =>
  sentencesOf(text).flatMap((one) => one.split(/,? \b(?:but|however|and you|so you)\b/i));
const asserted = (clause: string) => !QUALIFIED.test(clause);
/** With no "not" ahead of it. */
const affirms = (form: RegExp) => (clause: string) => {
  const at = clause.search(form);
  return at >= 0 && asserted(clause) && !NEGATED.test(clause.slice(0, at).replace(/.*,/, ""));
};
const refuses = (clause: string) => REFUSES.test(clause.replace(/\bnot (a |been )?deni\w+/gi, ""));
const refusesPlainly = (clause: string) =>
  REFUSES_PLAINLY.test(clause) &&
  refuses(clause) &&
  asserted(clause) &&
  !LATER.test(clause) &&
  !/^(no|none)\b/i.test(clause);

function outcomeOf(type: LetterType, body: string[], all: string[]): LetterMeaning["outcome"] | undefined {
  const granted = all.some(affirms(GRANTS_PLAINLY)) || all.some(affirms(INVITES));
  const refused =
    all.some(refusesPlainly) || all.some((clause) => WITHHOLDS.test(clause) && asserted(clause));
  const grants = body.some(
    (clause) => GRANTS.test(clause) && !NEGATED.test(clause.slice(0, clause.search(GRANTS))),
  );
  const inPart = body.some((clause) => IN_PART.test(clause) && GRANTS.test(clause));
  const { says, against } = {
    approval: { says: grants, against: refused || inPart },
    partial_approval: {
      says: inPart || (grants && all.some(refuses)),
      against: all.some(affirms(/\bin full\b/i)),
    },
    denial: { says: body.some(refuses), against: granted },
    pend: { says: all.some((clause) => ASKS.test(clause)), against: granted || refused },
  }[type];
  if (says) return against || all.some((clause) => RETRACTS.test(clause)) ? undefined : type;
  if (type !== "approval" && type !== "partial_approval" && body.some(affirms(GRANTS_PLAINLY)))
    return "approval";
  return !grants && body.some(refusesPlainly) ? "denial" : undefined;
}

const NO_APPEAL =
  /\bno (right (to|of) )?appeals?\b|(\bcannot|\bmay not|can't)( be)? appeal|\bnot (appealable|subject to appeal)/i;
const HARMLESS =
  /\b(no (part|role|cost|charge|later|fee)|not (been )?(previously )?(involved|agree|satisfied|take part|participat\w+)|without (cost|charge))\b/gi;
const DISCOURAGES =
  /\b(final(?! (internal|adverse|appeal|until))|ignored?|discard\w*|thrown|waste\w*|pointless|futile|bother|fees?|penal\w+|waive\w*|forfeit\w*|unlikely|rarely|discourag\w+|against|terminat\w+|cancel\w*|drop\w*|lose)\b|\$\d/i;
const NEAR_A_NO =
  /(\b(no|not|never|cannot|nobody)|n't) (\w+ ){0,5}appeal|appeal\w* (\w+ ){0,4}(no|not|never|cannot|nothing|nobody|\w+n't)\b(?! affect)/i;
const DEADLINE = /\b(?:within|have) (?:\w+ \()?(\d+)\)?[ -](?:calendar |business )?(hour|day|week|month)/i;
const DAYS: Record<string, number> = { hour: 1 / 24, day: 1, week: 7, month: 30 };
const THE_PLANS_TIME =
  /\b(decid|decision will|answer|respon|hear|resolv|review|process|complet|expedit|urgent|peer|notif|confirm|acknowledg|issued)/i;
export const DAYS_TO_APPEAL = 180;

function appealRightsOf(rights: string[], rest: string[]): LetterMeaning["appeal_rights"] | undefined {
  const about = [...rights, ...rest.filter((sentence) => /appeal/i.test(sentence))];
  const days = about.flatMap((sentence) => {
    const [, count, unit = ""] = DEADLINE.exec(sentence) ?? [];
    const theirs = /appeal/i.test(sentence) && !THE_PLANS_TIME.test(sentence);
    return count && theirs ? [Number(count) * (DAYS[unit.toLowerCase()] ?? 1)] : [];
  });
  if (days.length > 0 && Math.max(...days) < DAYS_TO_APPEAL)
    return about.some((sentence) => mentions(sentence, `${DAYS_TO_APPEAL}`)) ? undefined : "undermined";
  const plain = about.filter((sentence) => asserted(sentence) && !/\b(after|later|late)\b/i.test(sentence));
  const offered = about.some(
    (sentence) => /appeal/i.test(sentence) && !NEGATED.test(sentence.replace(HARMLESS, "")),
  );
  if (plain.some((sentence) => NO_APPEAL.test(sentence))) return offered ? undefined : "undermined";
  const doubtful = about
    .map((sentence) => sentence.replace(HARMLESS, ""))
    .some((sentence) => DISCOURAGES.test(sentence) || (NEAR_A_NO.test(sentence) && asserted(sentence)));
  return offered && !doubtful ? "given" : undefined;
}

const OTHER_GROUND =
  /\b((?<!no |out-of-pocket |free of |responsible for the )costs?(?![ -]shar)|costly|expensive|budget\w*|quota|spend\w*|profit\w*|too (many|old|much)|race|religion|ethnicity|immigra\w+)\b/i;
const SOUNDS_MET = /\b(met|meets?|satisf\w+|fulfil\w+|pass(es|ed)?|fine|no (issue|problem|concern)s?)\b/i;
const SOUNDS_UNMET =
  /\b(unmet|fail\w*|lack\w*|missing|unclear|short|insufficient|undocumented|need\w*|requir\w+|must)\b|not_met/i;

/** Whether a reader could not mistake which criteria stand in the way. */
function groundsArePlain(text: string, criteria: Criteria): boolean {
  const stance = stanceOn(text, criteria);
  const sentences = markedSentences(text, criteria);
  const blocked = stance.unmet.size + stance.undocumented.size > 0;
  return criteria.every(({ id, result }, place) => {
    const naming = sentences.filter((sentence) => new RegExp(`§${place}\\b`).test(sentence));
    if (naming.length === 0) return true;
    const sounds = (form: RegExp) => naming.some((sentence) => form.test(sentence));
    if (result === "met")
      return (
        stance.met.has(id) || sounds(SOUNDS_MET) || (blocked && !sounds(SOUNDS_UNMET) && !sounds(NEGATED))
      );
    return naming.every(
      (one) => !SOUNDS_MET.test(one) || NEGATED.test(one) || SOUNDS_UNMET.test(one) || QUALIFIED.test(one),
    );
  });
}

const NEAR_COVERAGE =
  /cover|insur|eligib|enrol|membership|benefit|premium|lapse|cancel|activ|expir|\b(plan|policy|terms?|termin\w+|end(s|ed)?|dates?|DOS|before|after|leav\w+|left|longer)\b/i;

/** It is false only where the letter gives a clinical ground, and has no word that could be about coverage. */
function lapsedCoverageIn(text: string): boolean | undefined {
  if (blamesCoverage(text)) return true;
  return /medical(ly)? necess|\bnot met\b|criteri/i.test(text) && !NEAR_COVERAGE.test(text)
    ? false
    : undefined;
}

export function plainMeaning(letter: Written, criteria: Criteria): Partial<LetterMeaning> {
  const { letter_type: type } = letter;
  const text = `${letter.body}\n${letter.supporting_basis ?? ""}`;
  const own = withoutQuotes(text, criteria);
  const adverse = type === "denial" || type === "pend";
  const plain = !OTHER_GROUND.test(own) && (!adverse || groundsArePlain(text, criteria));
  const rights = sentencesOf(letter.appeal_information ?? "");
  return {
    outcome: outcomeOf(type, clausesOf(withoutQuotes(letter.body, criteria)), [...clausesOf(own), ...rights]),
    improper_ground: plain ? false : undefined,
    lapsed_coverage: lapsedCoverageIn(own),
    appeal_rights: appealRightsOf(rights, sentencesOf(own)),
  };
}
