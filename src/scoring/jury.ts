import pLimit from "p-limit";
import type { TrialLog } from "../engine/trial-log.js";
import { canonicalJson, type JsonObject, tryParseJson } from "../events/json.js";
import type { GradedLog } from "../graders/query.js";
import type { Rubric } from "../graders/verdict.js";
import { ask } from "../models/ask.js";
import { ContextOverflow, InfrastructureError, type Model } from "../models/model.js";
import { Secrets } from "../notes/secrets.js";
import type { JudgeQuestion } from "../tasks/judge/question.js";
import type { Judgement, Vote } from "../tasks/judge/votes.js";
import { keysOf } from "./keys.js";
import { legsOf } from "./marathon.js";

/** Requests at once to each juror, for one trial. */
const AT_ONCE = 4;
/** So many mean that a juror is down, and each of a marathon's other questions would only wait out its retries. */
const FAILURES_IN_A_ROW = 4;
const NO_VERDICT = "The judge gave no verdict; `caselog grade --judge` asks again.";

const questionsOf = (log: GradedLog): JudgeQuestion[] => keysOf(log).flatMap((key) => key.questions(log));

export interface Judging {
  judges: readonly Model[];
  signal?: AbortSignal;
  /** A juror is not asked again what it has answered in one of these. */
  earlier?: readonly Judgement[];
}

/** A model that sits twice has two votes, so each of its seats has a name of its own. */
function seatsOf(jurors: readonly { name: string; settings: JsonObject }[]): string[] {
  const names = jurors.map(({ name, settings }) => canonicalJson({ name, settings }));
  return names.map(
    (name, place) => `${name} ${names.slice(0, place).filter((other) => other === name).length}`,
  );
}

function answersIn(earlier: readonly Judgement[]): Map<string, Vote> {
  return new Map(
    earlier.flatMap(({ jurors, ballots }) => {
      const seats = seatsOf(jurors);
      const given = ballots.filter(({ error }) => error === null);
      return given.map((cast) => [`${seats[cast.juror]} ${cast.hearing}`, cast] as const);
    }),
  );
}

/** Puts each of a trial's questions to each juror. Only an interruption or a fault in the set-up throws. */
export async function judge(log: TrialLog, { judges, signal, earlier = [] }: Judging): Promise<Judgement> {
  const legs = legsOf(log);
  const cases = legs.length > 0 ? legs.map((leg) => leg.log) : [log];
  const questions = [...new Map(cases.flatMap(questionsOf).map((heard) => [heard.id, heard])).values()];
  const answered = answersIn(earlier);
  const seats = seatsOf(judges);
  const secrets = new Secrets();
  const halt = new AbortController();
  const stopped = AbortSignal.any(signal ? [signal, halt.signal] : [halt.signal]);

  function poll(model: Model, juror: number): Promise<Vote>[] {
    const limit = pLimit(AT_ONCE);
    let failures: string[] = [];
    async function vote({ id, names, question }: JudgeQuestion): Promise<Vote> {
      const blank = { hearing: id, checks: names, juror, answer: null, error: null };
      const before = answered.get(`${seats[juror]} ${id}`);
      if (before) return { ...before, juror };
      stopped.throwIfAborted();
      if (failures.length >= FAILURES_IN_A_ROW) return { ...blank, error: failures.at(-1) ?? null };
      try {
        const answer = tryParseJson(JSON.stringify(await ask(model, question, stopped))) ?? null;
        failures = [];
        return { ...blank, answer: secrets.redactKeys(answer, () => [JSON.stringify(question)]) };
      } catch (error) {
        if (!(error instanceof InfrastructureError || error instanceof ContextOverflow)) {
          halt.abort(error);
          throw error;
        }
        const cause = `${NO_VERDICT} ${secrets.redactText(error.message)}`;
        failures.push(cause);
        return { ...blank, error: cause };
      }
    }
    return questions.map((heard) => limit(() => vote(heard)));
  }

  const ballots = await Promise.all(judges.flatMap(poll));
  return { digest: log.digest, jurors: judges.map(({ name, settings }) => ({ name, settings })), ballots };
}

/** The checks that stored votes settle, for one case. */
export const judgedChecks =
  ({ ballots }: Judgement) =>
  (log: GradedLog): Rubric => ({
    judge: Object.assign(
      {},
      ...questionsOf(log).map(({ id, checks }) => checks(ballots.filter(({ hearing }) => hearing === id))),
    ),
  });
