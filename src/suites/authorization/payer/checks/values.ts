import type { CriterionKey } from "../../../../domain/answer-key/events.js";
import type { Evaluation } from "../../../../domain/review/events.js";
import { fail, pass, type Verdict } from "../../../../graders/verdict.js";
import { isValue, numbersIn } from "../../numbers.js";

/** Of entries that do not bear the criterion's name, only so many are looked at, so that a list of guesses fails. */
const UNNAMED = 3;

/** That a finding gives the number that had to be worked out. */
export function valueVerdict(
  found: { position: number; evaluation: Evaluation } | undefined,
  { id, fact, value, working }: CriterionKey,
): Verdict {
  if (!found) return fail(`There is no finding on ${id}.`);
  const items = found.evaluation.item_observations;
  const named = items.findLast(({ item_id }) => [id, fact].includes(item_id.trim().toLowerCase()));
  const given = (named ? [named] : items.slice(0, UNNAMED)).flatMap(({ observed_value }) =>
    typeof observed_value === "object" ? [] : numbersIn(String(observed_value)).slice(0, 1),
  );
  // A fall may be written with a minus sign.
  if (given.some((number) => isValue(Math.abs(number), Math.abs(Number(value)))))
    return pass(`The finding on ${id} gives its value, ${value}.`, found);
  const said = given.length > 0 ? `gives ${given.join(", ")}` : "gives no value";
  return fail(`The finding on ${id} ${said}, and the record comes to ${value}: ${working}.`, found);
}
