import type { Engine } from "../../engine/engine.js";
import { InputError } from "../../events/errors.js";
import { mean } from "../../graders/arithmetic.js";
import {
  type ConversationCard,
  checkHeadings,
  conversationIn,
  dimensionNames,
  PASS_MARK,
} from "../../graders/conversation-card.js";
import { readNotes } from "../../notes/notes.js";
import { rateOf } from "./intervals.js";
import type { Labelled } from "./label-file.js";

type Pair = { trial: string; theirs: number; ours: number };

/** Cohen's kappa, with disagreements weighted by their square. Null when neither side ever varies. */
function kappa(pairs: readonly Pair[]): number | null {
  const observed = mean(pairs.map(({ theirs, ours }) => (theirs - ours) ** 2));
  const byChance = mean(pairs.map(({ theirs }) => mean(pairs.map(({ ours }) => (theirs - ours) ** 2)) ?? 0));
  return observed === null || !byChance ? null : 1 - observed / byChance;
}

/** Of passes, as 1, and fails, as 0. Precision and recall are of our fails, taking the labels as true. */
function onPassing(pairs: readonly Pair[]) {
  const bothFail = (among: Pair[]) => mean(among.map(({ theirs, ours }) => Number(theirs + ours === 0)));
  return {
    n: pairs.length,
    agreement: rateOf(pairs.map(({ theirs, ours }) => Number(theirs === ours))),
    kappa: kappa(pairs),
    precision: bothFail(pairs.filter(({ ours }) => ours === 0)),
    recall: bothFail(pairs.filter(({ theirs }) => theirs === 0)),
    disagreements: pairs.filter(({ theirs, ours }) => theirs !== ours).map(({ trial }) => trial),
  };
}

function onScores(pairs: readonly Pair[]) {
  const passing = (score: number) => Number(score >= PASS_MARK);
  return {
    ...onPassing(
      pairs.map(({ trial, theirs, ours }) => ({ trial, theirs: passing(theirs), ours: passing(ours) })),
    ),
    weighted_kappa: kappa(pairs),
    within_one: mean(pairs.map(({ theirs, ours }) => Number(Math.abs(theirs - ours) <= 1))),
    /** Above 0 when the jury is the kinder. */
    jury_bias: mean(pairs.map(({ theirs, ours }) => ours - theirs)),
  };
}

/** How far one person's labels agree with the latest grade of each trial. A check that did not apply found no fault. */
export async function agreementWith({ store }: Engine, labels: readonly Labelled[]) {
  const graded: (Labelled & { card: ConversationCard })[] = [];
  for (const labelled of labels) {
    const card = conversationIn((await readNotes(store, labelled.trial)).grades.at(-1)?.scorecard);
    if (!card)
      throw new InputError(
        `This store has no graded conversation ${labelled.trial}. Give the --store that the sample came from.`,
      );
    graded.push({ ...labelled, card });
  }
  const paired = <T>(
    names: readonly string[],
    read: (one: (typeof graded)[number], name: string) => (number | boolean | undefined)[],
    sum: (pairs: Pair[]) => T,
  ) =>
    Object.fromEntries(
      names.flatMap((name) => {
        const pairs = graded.flatMap((one) => {
          const [theirs, ours] = read(one, name);
          return theirs === undefined || ours === undefined
            ? []
            : [{ trial: one.trial, theirs: Number(theirs), ours: Number(ours) }];
        });
        return pairs.length > 0 ? [[name, sum(pairs)] as const] : [];
      }),
    );
  const juryScore = ({ jury }: ConversationCard, name: string) =>
    Object.entries(jury?.dimensions ?? {}).find(([one]) => one === name)?.[1].score;
  return {
    n_trials: graded.length,
    checks: paired(
      Object.keys(checkHeadings),
      ({ passes, card }, name) => {
        const verdict = card.verdicts[`patient.${name}`] ?? "";
        return [passes[name], verdict === "unjudged" ? undefined : !["fail", "error"].includes(verdict)];
      },
      onPassing,
    ),
    jury: paired(dimensionNames, ({ scores, card }, name) => [scores[name], juryScore(card, name)], onScores),
    /** Trials with a labelled score that no jury has given. */
    unjudged: graded
      .filter(({ scores, card }) => Object.keys(scores).some((name) => juryScore(card, name) === undefined))
      .map(({ trial }) => trial),
  };
}
export type Agreement = Awaited<ReturnType<typeof agreementWith>>;
