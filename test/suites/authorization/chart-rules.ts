// What must hold of every generated chart, checked from its text.
import { expect } from "vitest";
import { loadLibrary } from "../../../src/suites/clinic/seeds/library.js";
import {
  asidesIn,
  cellsOf,
  dayOf,
  fromFills,
  fromVisits,
  headerOf,
  statementsIn,
  valueIn,
} from "./chart-reader.js";

const { asides } = loadLibrary().chartProse;

/** Whether some passages tell of a supply that no claim shows, or of one that was not used up. */
export const isBeyondClaims = (passages = []) =>
  asidesIn(
    passages.map(({ quote }) => quote),
    [...asides.samples, ...asides.stopped],
  ).length > 0;

/** A finding's passages stand in final documents of the member, give its value, and that value gives its result. */
export function expectToFollow(finding, criterion, { seed, documents, member, side, service_date }) {
  const { passages, value, result } = finding;
  const headers = passages.map(({ source, quote }) => {
    const { content } = documents.find(({ id }) => id === source);
    expect(content).toContain(quote);
    const voided = asidesIn(
      documents.map((document) => document.content),
      asides.withdrawn,
    ).map(({ title, date }) => [title, dayOf(date)]);
    expect(voided).not.toContainEqual([
      documents.find(({ id }) => id === source).title,
      dayOf(headerOf(content).written),
    ]);
    return headerOf(content);
  });
  for (const header of headers)
    expect(header).toMatchObject({ born: member.patient.dob, member: member.patient.member_id, final: true });
  const [{ written }] = headers;
  expect(dayOf(service_date) - dayOf(written)).toBeLessThanOrEqual(criterion.within_days ?? Infinity);

  const context = { side, sides: seed.sides, service: service_date, written, asides };
  const quotes = passages.map(({ quote }) => quote);
  const read = valueIn(quotes, seed.facts[criterion.fact], context);
  expect(read, `${seed.id} ${criterion.id}:\n${quotes.join("\n")}`).toBe(value);
  const { is, at_least = -Infinity, at_most = Infinity } = criterion;
  const meets = is === undefined ? read >= at_least && read <= at_most : [is].flat().includes(read);
  expect(result).toBe(meets ? "met" : "not_met");
}

/** Any sentence that gives a fact a value other than the key's is one that the key lists. */
export function expectNoUnlistedStatement(name, value, disagreements, { seed, documents }) {
  for (const { id, content } of documents)
    for (const said of statementsIn(content, seed.facts[name], seed.sides)) {
      const listed = disagreements.some(({ source, quote }) => source === id && quote.includes(said.quote));
      expect(
        listed || said.value === value,
        `${seed.id} ${name} is ${value}, but ${id} says: ${said.quote}`,
      ).toBe(true);
    }
}

const rowsOf = ({ content }) =>
  content
    .split("\n")
    .filter((line) => line.startsWith("| "))
    .map(cellsOf);

/** The pharmacy's record, logs, notes, chart entries and claims tell one story. */
export function expectRecordsToAgree({ documents, member, disagreements }, chart, claims) {
  const own = documents.filter(({ content }) => headerOf(content).member === member.patient.member_id);
  const paid = claims.filter(({ status }) => status === "paid");
  const listed = own
    .filter(({ title }) => title === "Pharmacy fill history")
    .flatMap((it) => rowsOf(it).slice(1));
  for (const [date, drug, dose, days, status] of listed) {
    const isClaimed = paid.some(
      (claim) =>
        dayOf(claim.service_date) === dayOf(date) &&
        claim.description === `${drug} ${dose}` &&
        claim.days_supply === Number(days),
    );
    expect(isClaimed, `${date} ${drug}, ${status}`).toBe(status === "Sold");
    expect(chart.medications.map(({ medication_name }) => medication_name)).toContain(drug);
  }
  for (const { description, service_date } of paid.filter(({ setting }) => setting === "pharmacy"))
    if (listed.some(([, drug, dose]) => description === `${drug} ${dose}`))
      expect(listed.map(([date]) => dayOf(date))).toContain(dayOf(service_date));

  for (const document of own) {
    const { content, encounter_id } = document;
    const { written } = headerOf(content);
    const isListed = ([date]) =>
      disagreements.some(({ source, quote }) => source === document.id && cellsOf(quote)[0] === date);
    for (const [date] of rowsOf(document).filter((cells) => cells.includes("Attended") && !isListed(cells)))
      expect(paid.map(({ service_date }) => dayOf(service_date))).toContain(dayOf(date));
    if (encounter_id)
      expect(chart.encounters.find(({ id }) => id === encounter_id).occurred_at.slice(0, 10)).toBe(written);
    const itemsUnder = (heading) =>
      content.split(`## ${heading}\n\n- `)[1]?.split("\n\n")[0].split("\n- ") ?? [];
    for (const line of itemsUnder("Medicines").filter((item) => !item.startsWith("Allergy"))) {
      const prescribed = chart.medications.filter((it) =>
        line.startsWith(`${it.medication_name} ${it.dose}`),
      );
      expect(
        prescribed.some(({ authored_on }) => authored_on.slice(0, 10) <= written),
        line,
      ).toBe(true);
    }
    for (const line of itemsUnder("Problem list"))
      expect(chart.conditions.map(({ display, code }) => `${display} (${code})`)).toContain(line);
    for (const line of itemsUnder("Measurements").filter((item) => !item.startsWith("Weight"))) {
      const that = chart.observations.filter(({ observed_at }) => observed_at.startsWith(written));
      expect(that.map((it) => `${it.display}: ${it.value_quantity} ${it.value_unit}`)).toContain(line);
    }
  }
}

/** The value that the plan's paid claims alone give a fact. Undefined if they show none of its treatment. */
export function valueInClaims({ from }, claims, { side, seed }) {
  const paid = claims.filter(({ status }) => status === "paid");
  if (from?.kind === "sessions") {
    const names = [from.name, ...(seed.sides ? [`${from.name}, ${side}`] : [])];
    const days = paid
      .filter(({ description }) => names.includes(description))
      .map((it) => dayOf(it.service_date));
    return days.length > 0 ? fromVisits(from, days) : undefined;
  }
  if (from?.kind !== "fills" || from.measure !== "weeks") return undefined;
  const sold = paid
    .filter(({ description }) => description === `${from.drug} ${from.dose}`)
    .map((claim) => ({ day: dayOf(claim.service_date), supply: claim.days_supply }));
  return sold.length > 0 ? fromFills(from, sold) : undefined;
}
