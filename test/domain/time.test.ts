import { describe, expect, test } from "vitest";
import { hasZone, isTime, respelled, spanOf, unzoned, zoned } from "../../src/domain/fhir/dates.js";
import { maybeDate } from "../../src/domain/fields.js";
import { byId, careId, recordId } from "../../src/domain/ids.js";
import { addDays, ageOn, hoursBetween, parseDate, parseTime, weekdayOf } from "../../src/domain/time.js";

describe("the world's time", () => {
  test.each([
    "2026-03-05",
    " 3/5/2026 ",
    "03-05-2026",
    "2026-03-05T00:00:00Z",
    "2026-03-05T00:00:00",
    "3/5/2026 00:00",
  ])("%j is the fifth of March", (text) =>
    expect([parseDate(text), maybeDate.parse(text)]).toEqual(["2026-03-05", "2026-03-05"]),
  );

  test.each([
    ...["2026-02-29", "13/1/2026", "2026-3-5", "3/5/26", "2026-03", "", "103/5/2026", "3/5/20261"],
    ...["on 2026-03-05", "2026-03-05T09:00:00", "2026-03T00:00-05", "+002026-03-05"],
  ])("%j is no date", (text) =>
    expect([parseDate(text), maybeDate.safeParse(text).success]).toEqual([undefined, false]),
  );

  test.each([
    ["2026-03-05", "2026-03-05T00:00:00"],
    [" 2026-03-05 09:30 ", "2026-03-05T09:30:00"],
    ["2026-03-05T09:30:15.250Z", "2026-03-05T09:30:15"],
    ["2026-03-05T22:30:00-05:00", "2026-03-06T03:30:00"],
    ["2026-03-05T09:30:00+0530", "2026-03-05T04:00:00"],
    ["2026-02-30T09:00:00", undefined],
    ["2026-03-05T25:00:00", undefined],
    ["9999-12-31T23:00:00-05:00", undefined],
    ["by 2026-03-05T09:30:00", undefined],
    ["2026-03-05T09:30:00 or later", undefined],
  ])("%j is the time %s", (text, time) => expect(parseTime(text)).toBe(time));

  test("a time with no zone is UTC, whatever the machine's zone", () => {
    const zone = process.env.TZ;
    process.env.TZ = "America/Chicago";
    try {
      expect(addDays("2026-03-07T09:00:00", 2)).toBe("2026-03-09T09:00:00");
      expect(hoursBetween("2026-03-07T09:00:00", "2026-03-09T10:30:00Z")).toBe(49.5);
      expect(parseTime("2026-03-07T09:00")).toBe("2026-03-07T09:00:00");
      expect(zoned("2026-03-07T09:00:00")).toBe("2026-03-07T09:00:00+00:00");
    } finally {
      if (zone === undefined) delete process.env.TZ;
      else process.env.TZ = zone;
    }
  });

  test("the week runs from Sunday", () => {
    const week = [15, 16, 17, 18, 19, 20, 21].map((day) => weekdayOf(`2026-03-${day}`));
    expect(week.join(" ")).toBe("Sunday Monday Tuesday Wednesday Thursday Friday Saturday");
  });

  test("a person is a year older on their birthday, and not the day before", () => {
    expect(
      ["2026-05-03T23:59:00", "2026-05-04", "2026-12-01"].map((day) => ageOn("1960-05-04", day)),
    ).toEqual([65, 66, 66]);
  });
});

describe("FHIR's time", () => {
  test.each([
    ["2023", "2023-01-01T00:00:00Z", "2024-01-01T00:00:00Z"],
    ["2023-02", "2023-02-01T00:00:00Z", "2023-03-01T00:00:00Z"],
    ["2024-02-29", "2024-02-29T00:00:00Z", "2024-03-01T00:00:00Z"],
    ["2023-12-31T23:59", "2023-12-31T23:59:00Z", "2024-01-01T00:00:00Z"],
    ["2023-11-30T10:15-05:00", "2023-11-30T15:15:00Z", "2023-11-30T15:16:00Z"],
    ["2023-10-09T10:15:30+14:00", "2023-10-08T20:15:30Z", "2023-10-08T20:15:31Z"],
    ["1999-01-31T00:00:59.123456Z", "1999-01-31T00:00:59.123Z", "1999-01-31T00:00:59.124Z"],
  ])("%s covers all of its last unit", (text, start, end) => {
    expect(spanOf(text)).toEqual({ start: Date.parse(start), end: Date.parse(end) });
  });

  test.each([
    ...[
      "",
      "0999",
      "23-11-13",
      " 2023",
      "2023-00",
      "2023-13",
      "2023-11-00",
      "2023-02-29",
      "1900-02-29",
      "2023-11-31",
    ],
    ...[
      "2023-11-13T24:00",
      "2023-11-13T10",
      "2023-11-13T10:60",
      "2023-11-13T10:15:60",
      "2023-11-13T10:15+15:00",
    ],
    ...["2023-11-13Z", "2023-11-13T10:15:00."],
  ])("%j is none", (text) =>
    expect([isTime(text), spanOf(text), unzoned(text)]).toEqual([false, undefined, undefined]),
  );

  test.each([
    ["2023-11-13 10:15:00+0000", "2023-11-13T10:15:00+00:00"],
    ["2023-11-13T10:15:00.5-0530", "2023-11-13T10:15:00.5-05:30"],
    ["2023-11-13 or later", "2023-11-13 or later"],
    ["on 2023-11-13 10:15", "on 2023-11-13 10:15"],
    ["2023-11-13T10:15+00000", "2023-11-13T10:15+00000"],
  ])("%j is respelled as %j", (text, spelled) => expect(respelled(text)).toBe(spelled));

  test("a zone is added to a time of day that has none, and taken off in UTC", () => {
    expect(["T10:15Z", "T10:15-05:00", "T10:15:00"].map((clock) => hasZone(`2023-11-13${clock}`))).toEqual([
      true,
      true,
      false,
    ]);
    expect([zoned("2023-11-13"), zoned("2023-11-13T10:15:00-05:00")]).toEqual([
      "2023-11-13",
      "2023-11-13T10:15:00-05:00",
    ]);
    expect(unzoned("2023-11-13T22:15:00-05:00")).toBe("2023-11-14T03:15:00");
  });
});

test("an id is its kind and eight hex digits, which differ with the case and the count", () => {
  const ids = [recordId("LET", "C"), recordId("LET", "C", 1), recordId("LET", "D")];
  for (const id of ids) expect(id).toMatch(/^LET-[0-9a-f]{8}$/);
  expect(new Set(ids).size).toBe(3);
  expect(careId("LET", "C", 0)).toBe(ids[0].toUpperCase());
  expect(["a", "b", "c"].map((id) => byId({ id }, { id: "b" }))).toEqual([-1, 0, 1]);
});
