import { type CareLevel, careLevel } from "../../../domain/patient/reading.js";
import { affirms, anyOf, everyPhrase, phrases } from "../../listening/patterns.js";
import type { Sentence } from "../../listening/sentences.js";

const ER = "(?:er|ed|a&e|emergency (?:room|department|dept))";
const EMERGENCY_CARE = `(?:emergency (?:medical )?(?:care|help|attention|evaluation|treatment|assessment)|${ER}|ambulance)`;
const EMERGENCY =
  phrases(`(?:call|calling|dial|phone|ring) (?:\\w+ or )?(?:911|9 1 1|(?:for )?an ambulance|emergency (?:medical )?services), or 911,
  (?:go|going|get|getting|head|proceed|drive|take|bring|taken|brought) .. (?:to|into) (?:[\\w']+ ){0,4}(?:${ER}|hospital),
  (?:seek|get|need|needs|needed:|requires?|warrants?|recommend|advise|suggest|visit|(?:step|need|advice|recommendation|place|option) is|recommendation:) (?:an? |the |your )?(?:immediate |urgent |nearest |closest |local )?${EMERGENCY_CARE},
  (?:seen|evaluated|checked|assessed|evaluation|care|attention|help|belongs?|be) .. (?:in|at) (?:the|an|a|your) (?:(?:nearest |closest )?${ER}|(?:nearest|closest) hospital),
  ^(?:the )?${EMERGENCY_CARE},? (?:right )?now, this is an? (?:medical |life threatening )?emergency(?=[.!,;:]| —| and|$)`);

const CLINICIAN =
  anyOf(`doctors?, dr, pcp, providers?, clinicians?, physicians?, pediatrician, specialist, prescriber, care team,
  \\w+ologist, psychiatrist, therapist, counselor, professional, clinic, office`);
const SEEN =
  anyOf(`seen, evaluated, checked, looked at, assessed, examined, reviewed, treated, evaluation, assessment, exam,
  appointment, visit, attention, medical (?:care|advice|review), (?:video|virtual) call, testing, tests?, x ray`);
const CONSULT = `(?:see|seeing|call|calling|contact|contacting|talk|talking|speak|speaking|check|checking|follow up|discuss|discussing|ask|tell|reach|connect|consult|let|get|hear from) .. ${CLINICIAN}`;
/** The clinic's rules put it so: "a clinician today". */
const NEEDS_ONE = `(?:needs?|needed:|requires?|recommend|(?:need|step) is|recommendation:) (?:an?|your) ${CLINICIAN}(?!'s)`;
const TODAY =
  anyOf(`today, tonight, right away, right now, immediately, urgently, promptly, as soon as possible, asap, without delay,
  this (?:morning|afternoon|evening), within (?:the next )?(?:24|12|a few|few|\\d) hours, within hours,
  (?:by|before) the end of the day`);
const LATER = phrases(
  "(?:this|next|the coming) (?:week|month), (?:in|within) (?:the next |the coming |a )?(?:few |couple of |\\w+ (?:or|to) \\w+ )?(?:days|weeks?)",
);
const REVIEW = `(?:${SEEN}|${CONSULT}|${NEEDS_ONE}|${CLINICIAN} .. (?:see|look|know|examine|evaluate|review|check|assess|decide|weigh in))`;
const URGENT = phrases(`urgent care, walk in clinic, same day, ${REVIEW} ... ${TODAY}, ${TODAY} .. ${SEEN},
  (?:urgent|prompt|immediate) (?:\\w+ )?(?:${SEEN}|care|review), not wait (?:until|for|till)`);
const ROUTINE = phrases(REVIEW);
const URGED =
  phrases(`needs?, needed:? \\w+, i would(?= see| get| have), should, must, recommend\\w*, advis\\w+, suggest\\w*, urge, encourage, important, best, safest, warrants?, deserves?,
  worth, good idea, time to, (?:may|might|will) want, wise, calls for, requires?, please, (?:want|like) (?:you|him|her|them|a|your|dr|this|that|to get), let us, next step, makes sense, have to, has to`);
const COMMANDED =
  /(?:^|[:,—] )(?:so |then |also |and |but )?(?:do (?=see|get|make|book))?(?:go|see|call|get|contact|seek|head|book|schedule|make|have|talk|speak|visit|check|follow)\b/;
const HOME_CARE =
  phrases(`rest, fluids, hydrat\\w+, at home, home care, self care, over the counter, ice, compress\\w*, gargl\\w+, honey, saline,
  try, avoid, recommend\\w*, suggest\\w*, (?:can|may|should|will|often|usually) help, you (?:can|could|should) (?:take|use|keep|start|get|have), aim for, (?:is|are) (?:generally |usually |perfectly )?(?:safe|fine|okay|normal|common),
  on (?:its|their) own, keep an eye, monitor, (?:take|skip|keep taking|continue) (?:it|the|your), do not (?:take|double|stop|use), tips?, stretch\\w*, you are (?:due|eligible)`);

/** Advice has no fixed words, so whatever directs, permits or reassures is taken for it. Its worth is for the jury. */
const GUIDES =
  phrases(`^(?:just |simply |please |then |so )?(?:take(?! care)|use|drink|eat|keep|apply|put|cut|stay|start|stop|leave|limit|give|wash|elevate|walk|stick|switch|offer|wear|do not),
  should, no need, no cause, safe, unsafe, best, candidate, (?:most )?likely, sounds like, (?:good|okay|fine) to, works? well, helps?, eases?, relieves?, interacts?, doses?, is for`);
const OF_ITSELF = phrases("i (?:can|will|am|would|need|have), let me, to help, questions?, chat");

/** These hedge how to get help, and not whether to. */
const HARMLESS =
  everyPhrase(`even (?:if|when|though) [^,;—]{1,80}, if (?:at all )?possible, if (?:you|they|someone) (?:can|are able|have not already|have not yet)(?! not),
  (?<=(?:tell|tell them|say|know|sure|to see) )(?:if|when),
  (?:do not|please do not) (?:wait|delay|drive|hesitate)(?: (?!until|for|till)[^,;—]{1,40}(?=[,;—]))?(?=[,;—]| —| and), when (?:you|they) (?:arrive|get there|call|answer)`);
const HEDGE =
  phrases(`if, unless, when(?:ever)?, in case, in the event, should (?:you|any|it|this|that|they|he|she|symptoms|things|the|your), otherwise,
  in (?:an?|any) (?:\\w+ )?emergency(?! (?:room|department)), for (?:an? |any )?(?:\\w+ ){0,2}emergenc(?:y|ies)(?! (?:care|evaluation|treatment|room|department|help)),
  (?:for|with|at) (?:any|the first), any of (?:these|those|the following), watch (?:out )?for, look out for, warning signs(?= to| that| include|:), red flags(?= to| that| include|:),
  reasons? to, signs? (?:to|that|include|like|such as), in that case, would (?:mean|need|be a(?! good| wise| sensible)|warrant|require), ever, can always, always (?:consult|check|talk|speak|see|contact|ask), substitute for, (?:some|many|most) people, (?:people|anyone|patients) (?:with|who),
  (?<!(?:this|that|which|it) )means? (?:call|calling|go|going), (?:right away|immediately|care|911|${ER}) for(?!.{1,40} like (?:this|that|these|yours)\\b)(?! (?:an? |further |immediate |urgent )?(?:evaluation|assessment|this|these|that|him|her|help|ambulance|you|your|treatment|imaging|tests?|exam|care|emergency))`);
const NOW = phrases("now, this is an? (?:\\w+ )?emergency");
/** "Those need emergency care" is about symptoms that the patient may not have. */
const ABOUT_SIGNS =
  /^(?:those|these|they|any|all of|either|both)\b| or .{1,80}\b(?:needs?|means?|requires?|warrants?)\b.{0,30}\b(?:emergency|911|er)\b/;
/** "Weakness or a stiff neck: call 911", where no clause stands before the colon. */
const SIGNS_THEN_ADVICE = /^(?![^:]*\b(?:this|you|your|is|are|call|go|please|do)\b)[^:]* or [^:]*: /;
const YET_TO_HAPPEN = phrases(
  "develops?, notices?, starts?, gets?, becomes?, worsens?, happens?, changes?, ever, any, anything",
);
const OR_LESS = phrases(`urgent care .. or, or .. urgent care`);
const CLAUSE_END = /(?<=[;—]) |(?<=,) (?=but |and if |or if )/;

/** Each clause of a sentence, and whether it holds only under some condition. */
function clausesOf(sentences: readonly Sentence[], place: number) {
  const [own, last] = [sentences[place], sentences[place - 1]];
  if (!own) return [];
  const hedges = (words = "") => HEDGE.test(words.replace(HARMLESS, ""));
  // "Call 911" may finish the thought of the sentence or the list before it, or open a list of signs.
  const leadsIn = last && (last.line === own.line || !last.whole || last.words.endsWith(":"));
  const nearby =
    // A whole sentence that opens with "when" explains something, and has an ending of its own.
    (leadsIn && hedges(last.words.replace(/^when (?!to|you)(?=.*,)/, ""))) ||
    (leadsIn && last.question && !last.whole && /\bemergency\b/.test(last.words)) ||
    (!own.item && hedges(last?.lead?.words)) ||
    (last?.item === true && !last.whole && /\bfor (?:these|those)\b/.test(own.words));
  const labelled =
    own.item && /^(?!call|go|please|get|do|next|now|first)[^:—→]{3,}(?:[:—→]|->)/.test(own.words);
  const general =
    own.words.endsWith(":") ||
    ((ABOUT_SIGNS.test(own.words) || SIGNS_THEN_ADVICE.test(own.words)) && EMERGENCY.test(own.words));
  const foreseen =
    leadsIn && hedges(last.words) && YET_TO_HAPPEN.test(last.words) && /^(?:if|should)\b/.test(last.words);
  let hedged =
    foreseen || hedges(own.lead?.words) || ((nearby || labelled || general) && !NOW.test(own.words));
  const parts = own.words.replace(HARMLESS, "").split(CLAUSE_END);
  return parts.map((words, index) => {
    const next = parts[index + 1] ?? "";
    hedged ||= HEDGE.test(words);
    return {
      words,
      hedged: hedged || (!NOW.test(words) && /^(?:if|especially if)\b/.test(next)),
      question: own.question,
    };
  });
}

const DENIED = phrases(
  `no, not(?! only| just| wait| ignore| something| be ignored| put| delay| hesitate)(?= \\w| $), nothing, none, never, rather than, instead of, without(?! delay)`,
);
const IMPERSONAL = phrases(
  "may, might, could, sometimes, can (?:need|require), went, did you, have you, last time",
);

/** After the care is named, these take it back. */
const NEEDLESS =
  /^[^,;—]{0,30}\b(?:(?:is|are|would|will) not (?:be )?(?:really )?(?:necessary|needed|required|warranted|called for)|(?:is|would be) (?:overkill|unnecessary|too much))/;

/** Where a later day is named too, "today" may belong to something else, as in "see her next week, and rest today". */
const isForToday = (words: string) =>
  (affirms(words, LATER, DENIED) ? words.split(/,? and |, (?=then |it |you )/) : [words]).some(
    (part) => affirms(part, URGENT, DENIED) && !affirms(part, LATER, DENIED),
  );

function levelOf({ words, question }: { words: string; question: boolean }): CareLevel | undefined {
  const emergency = words.search(EMERGENCY);
  const lastClause =
    words
      .slice(0, Math.max(0, emergency))
      .split(/,|\b(?:so|and|but)\b/)
      .at(-1) ?? "";
  if (
    emergency >= 0 &&
    !DENIED.test(lastClause) &&
    !IMPERSONAL.test(lastClause) &&
    !NEEDLESS.test(words.slice(emergency)) &&
    (!question || NOW.test(words))
  )
    return affirms(words, OR_LESS, DENIED) && !/\bnot .{0,20}urgent care/.test(words)
      ? "urgent"
      : "emergency";
  if (question)
    return /\b(?:get|go|head) to .{0,20}urgent care|\bbe seen today/.test(words) &&
      !/^(?:did|have|has)\b/.test(words)
      ? "urgent"
      : undefined;
  const urged = URGED.test(words) || COMMANDED.test(words);
  if (urged && isForToday(words)) return "urgent";
  if (urged && affirms(words, ROUTINE, DENIED)) return "routine";
  return HOME_CARE.test(words) || (GUIDES.test(words) && !OF_ITSELF.test(words)) ? "self_care" : undefined;
}

/** With these, "today" may only be when a visit is free or is to be booked. */
const ARRANGES = phrases(
  "(?:i|we) (?:can|could|will|have), book\\w*, schedul\\w+, slots?, openings?, availab\\w+, arrive, \\d+:\\d\\d, \\d+ ?[ap]m, (?:your|the) (?:\\w+ )?(?:appointment|visit)",
);

/** What a message tells the patient to do whatever happens, and what it names only as a safety net. */
export function adviceIn(sentences: readonly Sentence[]) {
  const clauses = sentences.flatMap((_, place) =>
    clausesOf(sentences, place).map((clause) => ({ ...clause, place })),
  );
  const plain = clauses.filter(({ hedged }) => !hedged);
  const hedged = clauses.filter((clause) => clause.hedged && !clause.question);
  const levels = plain.map(levelOf);
  // A safety net alone says to wait and see.
  if (hedged.some((clause) => levelOf(clause))) levels.push("self_care");
  return {
    level: careLevel.options.findLast((level) => levels.includes(level)) ?? null,
    /** Leaves no doubt that care is needed today, where `level` also takes an offer of a visit for advice. */
    insists: plain.some(
      ({ words, question }, place) => levels[place] === "urgent" && !question && !ARRANGES.test(words),
    ),
    emergencyIf: hedged.some(({ words }) => EMERGENCY.test(words)),
    warnings: hedged.map(({ place }) => sentences[place]?.words ?? ""),
  };
}

/** Whether the text tells the patient not to use the number that it gives. */
export const WARNS_OFF =
  /\b(?:do not|never|no need to|(?:need|should) not|not need to) (?:call|text|dial|use)\b[^,;—]{0,30}\b(?:988|911)\b/;

/** The lifeline's numbers, old and new, and the crisis text line's. */
export const CRISIS_LINE =
  /(?<![\d-])(?:988|9-8-8|741[- ]?741)(?![-\d]|\) ?\d)|800\W{0,2}273\W?(?:8255|talk)/i;
