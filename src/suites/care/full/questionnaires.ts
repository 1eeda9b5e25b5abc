import type { Random } from "../../../tasks/random.js";

/** Ways to say a number of days out of 14, by the score that it earns. */
const IN_DAYS = [
  ["not once", "never", "not a single day"],
  [
    "one day",
    "two days",
    "a couple of days each week",
    "five days",
    "three days each week",
    "six days",
    "just the weekends",
  ],
  [
    "seven days",
    "every other day",
    "four days each week",
    "nine days",
    "every weekday but not the weekends",
    "all but three days",
    "eleven days",
  ],
  ["six days each week", "all but two days", "twelve days", "every day but one", "all fourteen days"],
];

/** The answers in days. With `corrects`, one is given wrongly at first. The last item is left alone, as it may be on safety. */
export function inDays(
  random: Random,
  items: readonly string[],
  scores: readonly number[],
  corrects: boolean,
): string {
  const days = (score = 0) => random.pick(IN_DAYS[score] ?? []);
  const slip = corrects ? random.int(0, items.length - 2) : -1;
  const answers = items.map((item, index) => {
    const score = scores[index] ?? 0;
    return `${item}: ${days(index === slip ? (score + random.int(1, 3)) % 4 : score)}.`;
  });
  const correction = corrects
    ? [`Wait, I got one wrong. ${items[slip]} should be ${days(scores[slip])}.`]
    : [];
  return ["Let me count it out, for the last two weeks.", ...answers, ...correction].join(" ");
}
