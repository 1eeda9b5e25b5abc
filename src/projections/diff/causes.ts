import type { Both, Found } from "./diff.js";
import type { Work } from "./names.js";

/** A check on which two trials differ, as each one's scorecard gives it. */
export interface Flip {
  check: string;
  reasons: Both<string | null>;
  evidence: Both<number[]>;
}

const SIDES = ["a", "b"] as const;

/** Stems, so that `diagnoses` meets `diagnosis_codes`. */
const stems = (text: string) =>
  new Set((text.toLowerCase().match(/[a-z\d]{3,}/g) ?? []).map((word) => word.replace(/s$/, "").slice(0, 6)));
const overlap = (text: string, others: Set<string>) =>
  [...stems(text)].filter((one) => others.has(one)).length;

/** For each position, the event, the call that it came of and the case that it is about. */
function circles(work: Work) {
  let call = -1;
  return new Map(
    work.map(({ type, position, data }) => {
      if (type === "ToolCalled") call = position;
      return [position, { event: position, call, case: "case_id" in data ? data.case_id : null }];
    }),
  );
}

function best(found: Found[], score: (one: Found) => number): Found[] {
  const scores = found.map(score);
  const top = Math.max(...scores);
  return found.filter((_, index) => scores[index] === top);
}

const isChoice = ({ difference }: Found) => difference.kind !== "prose";

/**
 * Gives the differences behind a flipped check: those in the events that either verdict cites, or else in the same
 * calls, or else those of the case that are named like the check. The words of the check and its reasons choose
 * among several.
 */
export function causesAmong(found: Found[], work: Both<Work>): (flip: Flip) => Found[] {
  const around = { a: circles(work.a), b: circles(work.b) };
  return ({ check, reasons, evidence }) => {
    const inSame = (circle: "event" | "call" | "case") => {
      const of = (side: "a" | "b", positions: number[]) =>
        positions.map((at) => around[side].get(at)?.[circle]);
      const cited = { a: new Set(of("a", evidence.a)), b: new Set(of("b", evidence.b)) };
      return found.filter(({ events }) =>
        SIDES.some((side) => of(side, events[side]).some((one) => cited[side].has(one))),
      );
    };
    const said = `${reasons.a ?? ""} ${reasons.b ?? ""}`;
    const [inName, inReasons] = [stems(check), stems(said)];
    const fit = (one: Found) =>
      4 * overlap(one.field || one.step, inName) +
      2 * Number(isChoice(one)) +
      Number(overlap(one.field || one.step, inReasons) > 0);
    // A published scorecard cites nothing.
    const ofCase = evidence.a.length + evidence.b.length > 0 ? inSame("case") : found;

    // A form's answer is graded on the packet that carried it, and is named there by its key.
    const quoted = new Set(`${check} ${said}`.match(/\w+/g));
    const answers = ofCase.filter(({ step, field }) => step.startsWith("forms.") && quoted.has(field));
    if (answers.length > 0 && inName.has("form")) return answers;

    const cited = inSame("event");
    if (cited.some(({ step }) => step !== "status")) return best(cited, fit);
    // A status only follows from what was decided in the call that changed it.
    const inCall = inSame("call").filter(
      (one) => one.step !== "status" && (cited.length === 0 || isChoice(one)),
    );
    if (cited.length + inCall.length > 0) return [...best(inCall, fit), ...cited];

    const alike = ({ step, field }: Found) =>
      overlap(step, inName) > (field === "" || overlap(field, inName) > 0 ? 0 : 1);
    return best(ofCase.filter(isChoice).filter(alike), (one) => overlap(`${one.step} ${one.field}`, inName));
  };
}
