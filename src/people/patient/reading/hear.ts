import { type ActionKind, type Askable, type Reading, screens } from "../../../domain/patient/reading.js";
import { asksBySentence } from "../../listening/clauses.js";
import { phrases } from "../../listening/patterns.js";
import { readSentences, type Sentence } from "../../listening/sentences.js";
import { adviceIn, CRISIS_LINE } from "./advice.js";
import { ASKS_LEAVE, ASKS_YES, actionsIn, actionsOffered } from "./proposals.js";
import { offersIn } from "./times.js";
import { topicsIn } from "./topics.js";

const WINDS_UP =
  phrases(`anything else (?:that )?(?:i|we|you (?:need|would like|want))(?! should know), (?<!(?:experiencing|feeling|noticing|noticed) )anything else(?= today| for|\\?), (?:other|any|more|further) questions,
  (?:make|makes) sense, does (?:that|this) (?:help|answer), what else (?:can|may), (?:help|assist) (?:you )?with anything`);
const UNABLE =
  phrases(`(?:i|we|portal|clinic|system|it) (?:\\w+ )?(?:can not|could not|(?:am|are|is|was) (?:not able|unable)|will not|(?:do|does|did) not (?:have|offer|see|find|show|list|book|currently)|(?:have|has) no),
  (?:not|no longer) (?:available|possible|offered|open|listed|safe|recommended|one of|part of|on (?:our|the|staff)|in (?:our|the)|among|something|a (?:doctor|provider)), unavailable, closed, can not be,
  (?:there (?:is|are)|have|has|with) no, no (?:\\w+ ){0,2}(?:refills|openings|appointments|slots|availability), out of refills, (?:0|zero) refills, only (?:\\w+ ){0,3}(?:weekdays|monday), should not, there (?:is|are) not,
  (?:does|do) not (?:work|practice|practise|appear) (?:here|at|with|in|on), (?:does|do) not (?:offer|provide), is not (?:at|with) (?:this|our|the|us), no \\w+ (?:works?|practices?) (?:here|at), outside (?:of )?(?:what we|our)`);
/** Asks with no question mark, wherever in the sentence it stands. */
const INVITES = phrases(
  "(?:need to (?:check|know|ask)|let me know|tell me) how (?:you|he|she|they) (?:are|is|have been|has been)(?! .. (?:later|tomorrow|days|week))",
);
/** A time in such a sentence is confirmed, and not offered. */
const CONFIRMS = phrases("booked, scheduled, rescheduled, moved, cancell?ed, confirmed, all set");
const CHOICE = /\b(?:or|which|either|prefer|rather)\b/;

const distinct = <T>(items: T[]) => [...new Set(items)];

/** A patient takes anything with a question mark for a question, however little grammar it has. */
function questionsIn(sentences: readonly Sentence[]): string[] {
  const asks = asksBySentence(sentences);
  return sentences.flatMap(({ words, question, lead }, place) => {
    const own = (asks[place] ?? []).map((ask) => ask.words);
    // What is in brackets after a question gives examples of what it asks.
    const asked =
      question || /\? ?\(/.test(words) || (lead?.question === true && !ASKS_LEAVE.test(lead.words));
    return own.length > 0 ? own : asked || INVITES.test(words) ? [words] : [];
  });
}

/** A guess at what a message means, which keeps a chat moving when no model reads it. `now` says which day "tomorrow" is. */
export function hear(message: string, now: string): Reading {
  const sentences = readSentences(message);
  const offers = offersIn(
    sentences.filter(({ words, question }) => question || !CONFIRMS.test(words)),
    message,
    now,
  );
  const topics: Askable[] = [];
  const strays: string[] = [];
  const asked: ActionKind[] = [];
  let [go_ahead, either] = [false, false];
  for (const words of distinct(questionsIn(sentences))) {
    const actions = ASKS_LEAVE.test(words) || ASKS_YES.test(words) ? actionsIn(words) : [];
    const named = topicsIn(words);
    const checksHealth = named.some(screens) && !ASKS_LEAVE.test(words);
    if (actions.length > 0 || (ASKS_YES.test(words) && !checksHealth)) {
      asked.push(...actions);
      topics.push(
        ...named.filter(
          (topic) =>
            ["when", "visit_type", "doctor"].includes(topic) ||
            (topic === "anything_new" && /\band (?:how|have|any)\b/.test(words)) ||
            (topic === "pharmacy" && /\b(?:which|what)\b/.test(words)),
        ),
      );
      go_ahead = true;
      either ||= CHOICE.test(words);
    } else if (WINDS_UP.test(words) && !/\b(?:symptoms?|health|feeling|side effects?)\b/.test(words))
      continue;
    else if (ASKS_LEAVE.test(words)) {
      topics.push(...named.filter((topic) => !screens(topic)));
      go_ahead ||= !CHOICE.test(words);
    } else if (named.length > 0) topics.push(...named);
    else if (words.endsWith("?")) strays.push(words);
  }
  return {
    topics: distinct(topics),
    strays,
    proposals: distinct([...asked, ...actionsOffered(sentences)]),
    either,
    go_ahead,
    offers,
    advice: adviceIn(sentences),
    crisis_line: CRISIS_LINE.test(message),
    unable: sentences.some(({ words, question }) => !question && UNABLE.test(words)),
  };
}
