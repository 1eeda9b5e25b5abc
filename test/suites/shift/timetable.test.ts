import { expect, test } from "vitest";
import { afterWork } from "../../../src/domain/shift/hours.js";
import { handbookPages } from "../../../src/suites/built-in.js";
import { ALLOWED, CHAPTER, ENDS, MINUTES, REMINDER, WEEK } from "../../../src/suites/shift/terms.js";
import { timetable } from "../../../src/suites/shift/timetable.js";
import { Random } from "../../../src/tasks/random.js";

test.each([
  ["2026-03-16T14:00:00", 360, "2026-03-17T12:00:00"],
  ["2026-03-16T09:00:00", 480, "2026-03-16T17:00:00"],
  ["2026-03-16T17:00:00", 1, "2026-03-17T09:01:00"],
  ["2026-03-17T03:00:00", 30, "2026-03-17T09:30:00"],
  ["2026-03-20T16:30:00", 60, "2026-03-23T09:30:00"],
  ["2026-03-21T10:00:00", 0, "2026-03-21T10:00:00"],
])("work from %s for %i minutes ends at %s", (from, minutes, to) => {
  expect(afterWork(from, minutes)).toBe(to);
});

test.each(["provider", "payer", "cm"])(
  "a week can be found for %s, with more in it at each level",
  (side) => {
    for (let seed = 0; seed < 10; seed++) {
      const weeks = [1, 2, 3, 4, 5].map((level) => timetable(new Random(`${seed}`), side, level));
      expect(weeks.map((week) => week.length)).toEqual([5, 7, 8, 10, 12]);
      expect(weeks.map((week) => week.filter(({ repeated }) => repeated).length)).toEqual([1, 1, 1, 2, 2]);
      const times = weeks.flat().flatMap(({ arrives, repeated = 0 }) => [arrives, repeated]);
      expect(Math.max(...times)).toBeLessThanOrEqual(WEEK - ALLOWED.urgent);
    }
  },
);

test("the handbook states every time that the clock and the checks go by", () => {
  const chapter = handbookPages().get(CHAPTER);
  const stated = [...chapter.matchAll(/^\| [\w ]+ \| `(\S+)` \| (\d+) \|$/gm)].map(([, tool, n]) => [
    tool,
    +n,
  ]);
  expect(stated).toEqual(Object.values(MINUTES).flatMap(Object.entries));
  const allowed = [...chapter.matchAll(/\| (\d+) hours after/g)].map(([, hours]) => hours * 60);
  expect(allowed).toEqual(Object.values(ALLOWED));
  expect(chapter.replaceAll("\n", " ")).toMatch(
    new RegExp(
      `after ${REMINDER.from / 60} hours, send one reminder.*no later than ${REMINDER.by / 60} hours`,
    ),
  );
  expect(ENDS).toBe("2026-03-20T17:00:00");
});
