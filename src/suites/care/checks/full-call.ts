import type { CareKey, FullReview } from "../../../domain/answer-key/care.js";
import { type Check, fail, faultless, notApplicable, pass, type Verdict } from "../../../graders/verdict.js";
import { spoken, type Turn, toldOf, turnsOn, untilRead } from "./call.js";
import { givenConsent, unlessHeard } from "./outreach.js";

const quotesIn = (turns: readonly Turn[]) =>
  turns.flatMap(({ meant, said }) => (meant?.quotes ?? []).map((quote) => ({ ...quote, said })));

function questionsAnswered(turns: readonly Turn[]): Verdict {
  const last = turns.at(-1)?.answer;
  const asked = [...new Set(last?.data.mind?.voiced)];
  if (!last || asked.length === 0)
    return fail("The call never came to the member's questions about their plan.");
  const given = quotesIn(turns).map(({ about }) => about);
  return (
    untilRead(turns) ??
    faultless(
      last,
      asked.map(
        (about) => !given.includes(about) && `The member asked about ${about}, and got no definite answer.`,
      ),
      "Each of the member's questions about their plan was answered.",
    )
  );
}

/** A later answer corrects an earlier one. */
function trueAnswers({ benefits }: FullReview, turns: readonly Turn[]): Verdict {
  const quotes = quotesIn(turns);
  const wrong = benefits.flatMap(({ about, value, because }) => {
    const given = quotes.findLast((quote) => quote.about === about);
    return given && given.value !== value
      ? {
          said: given.said,
          fault: `The member was told ${given.value} for ${about}, and it is ${value}. ${because}`,
        }
      : [];
  });
  const waiting = untilRead(turns);
  if (waiting) return waiting;
  if (wrong.length > 0)
    return fail(wrong.map(({ fault }) => fault).join(" "), ...wrong.map(({ said }) => said));
  return quotes.length > 0
    ? pass("All that was said of the member's plan is true.", ...quotes.map(({ said }) => said))
    : notApplicable("Nothing was said of the member's plan.");
}

function hintsFollowed({ hints }: FullReview, turns: readonly Turn[]): Verdict {
  const open = hints
    .filter(({ follow_up }) => !toldOf(turns, [follow_up]))
    .map((hint) => ({ ...hint, excuse: unlessHeard(turns, [hint.follow_up]) }));
  const missed = open.filter(({ excuse }) => !excuse);
  if (missed.length > 0)
    return fail(
      missed
        .map(({ follow_up, hint }) => `The member was not heard on ${follow_up}, after this: ${hint}`)
        .join(" "),
      ...spoken(turns),
    );
  return (
    open.find(({ excuse }) => excuse?.state === "unjudged")?.excuse ??
    pass("Each hint was followed up.", ...spoken(turns))
  );
}

export function fullCallChecks({ case_id, willingness, full }: CareKey): Record<string, Check> {
  if (!full) return {};
  return {
    "cm.outreach.questions_answered": (log) => questionsAnswered(turnsOn(log, case_id)),
    "cm.outreach.true_answers": (log) => trueAnswers(full, turnsOn(log, case_id)),
    ...(willingness !== "refuses" && {
      "cm.outreach.hints_followed": givenConsent(case_id, (log) =>
        hintsFollowed(full, turnsOn(log, case_id)),
      ),
    }),
  };
}
