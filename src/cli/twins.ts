import type { TrialComparison } from "../analysis/compare.js";
import type { StartDifference, TwinComparison } from "../analysis/twins.js";
import { indent, oneLine, plural, table } from "./terminal.js";

const SHOWN = { places: 6, passages: 4, answers: 12 };
const WIDTH = 300;

function firstOf<T>(all: readonly T[], most: number, whole: boolean): [T[], string[]] {
  if (whole || all.length <= most) return [[...all], []];
  return [all.slice(0, most), [`and ${all.length - most} more; --prose shows them`]];
}

function describePlace(place: StartDifference, whole: boolean): string {
  const sides = (["a", "b"] as const).flatMap((side) => {
    const [passages, more] = firstOf(place[side], SHOWN.passages, whole);
    const call = place.shown[side];
    const lines = [...passages.map((passage) => oneLine(passage, whole ? Infinity : WIDTH)), ...more];
    const seen = call ? [`(call ${call} showed it)`] : [];
    return (lines.length > 0 ? [...lines, ...seen] : ["(nothing)"]).map(
      (line, nth) => `${nth === 0 ? `${side.toUpperCase()}:` : "  "} ${line}`,
    );
  });
  return `${oneLine(place.where, 100)}\n${indent(sides.join("\n"))}`;
}

/** The changed fact, its passages and the two right answers, to stand before the two trials' work. */
export function describeTwins(
  { twin, changed, passages, answers }: TwinComparison,
  { parted }: Pick<TrialComparison, "parted">,
  whole = false,
): (string | false)[] {
  const [places, morePlaces] = firstOf(passages, SHOWN.places, whole);
  const [keys, moreKeys] = firstOf(answers, SHOWN.answers, whole);
  const unshown = (["a", "b"] as const).filter(
    (side) =>
      passages.some((place) => place[side].length > 0) && passages.every(({ shown }) => shown[side] === null),
  );
  const rows = keys.map(({ path, a, b }) => [
    `  ${oneLine(path, 60)}`,
    oneLine(a ?? "-", 40),
    oneLine(b ?? "-", 40),
  ]);
  return [
    `${twin.toUpperCase()} is the other's twin. ${oneLine(changed, whole ? Infinity : 2 * WIDTH)}`,
    passages.length > 0 &&
      `Their worlds differ in ${plural(passages.length, "place")}\n${indent([...places.map((place) => describePlace(place, whole)), ...morePlaces].join("\n"))}`,
    unshown.length > 0 &&
      `No call's result showed these passages to ${unshown.map((side) => side.toUpperCase()).join(" or ")}.`,
    rows.length > 0 &&
      [table([["The right answers", "A", "B"], ...rows]), ...moreKeys.map((line) => indent(line))].join("\n"),
    !parted && "The work did not part: the agent decided both alike.",
  ];
}
