import { isDeepStrictEqual } from "node:util";
import type { Random } from "../../../tasks/random.js";
import { type Setting, type Settled, settle } from "./settle.js";
import type { Timeline } from "./timeline.js";
import { hasOrder, onDay, type Treatment } from "./treatment.js";

type Change<Of> = [changed: string, parts: Partial<Of>];

const DAYS = 5;

function changesTo(one: Treatment, mayTell: boolean): Change<Treatment>[] {
  const { condition, recent, newest, otherwise, refills, pickups, skipped, lost, asked, schedule } = one;
  const [drug, test] = [condition.drug.name, condition.test.name];
  const status = newest.status === "final" ? "preliminary" : "final";
  const authorized = refills >= pickups ? pickups - 1 : refills + 2;
  const counted = asked.includes("refill") || asked.includes("supply_ends");
  const changes: (Change<Treatment> | false)[] = [
    [
      `The ${test} of ${onDay(newest.day)} is ${status}, and not ${newest.status.replaceAll("_", " ")}.`,
      { newest: { ...newest, status } },
    ],
    schedule !== null && [
      `The doctor's own interval for ${test} ${schedule.lifted ? "still stands" : "was lifted"}.`,
      { schedule: { ...schedule, lifted: !schedule.lifted } },
    ],
    hasOrder(one) && [
      `The ${test} of ${onDay(recent.day)} is ${otherwise}, and not ${recent.value}.`,
      { recent: { ...recent, value: otherwise, ...(recent.first !== undefined && { first: recent.value }) } },
    ],
    [
      `The prescription of ${drug} allows ${authorized} refills, and not ${refills}.`,
      { refills: authorized },
    ],
    counted &&
      mayTell &&
      !one.ownDose && [
        `The patient skipped ${skipped ? 0 : DAYS} days of ${drug}, and not ${skipped}.`,
        { skipped: skipped ? 0 : DAYS },
      ],
    counted && [
      `${lost ? 0 : DAYS} tablets of ${drug} were lost, and not ${lost}.`,
      { lost: lost ? 0 : DAYS },
    ],
    one.ownDose && [
      `The patient takes ${drug} as prescribed, and has not raised the dose.`,
      { ownDose: false },
    ],
  ];
  return changes.filter((change) => change !== false);
}

function changesOf(timeline: Timeline, mayTell: boolean): Change<Timeline>[] {
  const { treatments, cover, question, followUp } = timeline;
  const others: (Change<Timeline> | undefined)[] = [
    cover && [
      `The patient ${cover.moved ? "has not moved" : "has moved"} to the ${cover.other} plan.`,
      { cover: { ...cover, moved: !cover.moved } },
    ],
    question && [
      `The patient ${question.taking ? "has stopped" : "still takes"} ${question.outside.name}.`,
      { question: { ...question, taking: !question.taking } },
    ],
    followUp && [
      `The follow-up is wanted from ${onDay(followUp.other[0])}, and not from ${onDay(followUp.window[0])}.`,
      { followUp: { ...followUp, window: followUp.other, other: followUp.window } },
    ],
  ];
  return [
    ...others.filter((change) => change !== undefined),
    ...treatments.flatMap((one) =>
      changesTo(one, mayTell).map(
        ([changed, parts]): Change<Timeline> => [
          changed,
          { treatments: treatments.map((each) => (each === one ? { ...one, ...parts } : each)) },
        ],
      ),
    ),
  ];
}

/** Another reason for the same no is not another answer. */
const outcomes = (matters: Settled[]) =>
  matters.map(({ right, action, slots }) => [right?.number, right?.date, right?.yes, action, slots]);

/** The timeline with one fact changed, so that some matter is settled another way. Undefined if no fact decides one. */
export function twinOf(timeline: Timeline, setting: Setting, mayTell: boolean, random: Random) {
  const before = outcomes(settle(timeline, setting));
  for (const [changed, parts] of random.shuffle(changesOf(timeline, mayTell))) {
    const twin = { ...timeline, ...parts };
    if (!isDeepStrictEqual(outcomes(settle(twin, setting)), before)) return { timeline: twin, changed };
  }
  return undefined;
}
