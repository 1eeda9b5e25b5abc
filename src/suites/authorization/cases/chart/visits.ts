// The notes of the specialist who asks for the service.
import { lookup } from "../../../../events/json.js";
import { daysFrom } from "../../../../tasks/calendar.js";
import { daysBetween, weekdayBefore } from "../../../clinic/timeline/dates.js";
import type { ChartNote } from "../../../clinic/timeline/document.js";
import type { Chart } from "./chart.js";

const FOLLOWED_FOR = 150;
/** With more visits than this, each note repeats the history of the one before. */
const COPIED_ABOVE = 3;

/** The title under which most of the facts that are found at a visit stand. */
function mainTitle({ story: { seed }, criteria }: Chart): string {
  const titles = criteria.flatMap(({ fact }) => {
    const kind = lookup(seed.facts, fact);
    return kind?.kind === "visit" ? [kind.document] : [];
  });
  const count = (title: string) => titles.filter((other) => other === title).length;
  return titles.toSorted((a, b) => count(b) - count(a))[0] ?? `${seed.patient.specialty} visit`;
}

function visit(chart: Chart, purpose: string, title: string, date: string): ChartNote {
  const { story, wording, depth } = chart;
  const { seed, clinician } = story;
  const random = chart.random.for(`visit ${purpose}`);
  const id = random.id("ENC");
  const reason = seed.patient.diagnoses[0]?.name ?? "";
  story.timeline.add({ type: "visit", id, date, clinician, reason, summary: title });
  const note = chart.note(purpose, { kind: "visit", title, date, encounter_id: id });
  if (!story.renewal) note.say("", wording.one(random, seed.patient.story));
  if (depth.followUps === 0 || !seed.notes) return note;
  const previous = chart.visits.at(-1)?.header.date;
  if (previous && depth.followUps > COPIED_ABOVE) {
    const copied = chart.historyOn(previous).join(" ");
    note.list("Carried forward", [`From ${previous}: ${copied}`]);
  }
  note.sayAll("Examination", wording.some(random, seed.notes.exam, 4));
  note.sayAll("Plan", wording.some(random, seed.notes.plan, 3));
  return note;
}

/** One main visit, one since, and the rest before it. */
export function writeVisits(chart: Chart): void {
  const { story, depth, wording, onset } = chart;
  const { seed, today } = story;
  const random = chart.random.for("visits");
  const title = mainTitle(chart);
  const date = chart.currentDate(title, "visit");
  const followUp = (nth: number, day: string) =>
    visit(chart, `follow-up ${nth}`, `${seed.patient.specialty} follow-up`, day);
  const reach =
    Math.min(FOLLOWED_FOR, onset ? daysBetween(onset, today) - 3 : Infinity) - daysBetween(date, today);
  const earlier = Math.max(0, Math.min(depth.followUps - 1, Math.floor(reach / 10)));
  for (let nth = earlier; nth > 0; nth--)
    chart.visits.push(
      followUp(nth, weekdayBefore(date, Math.floor((nth * reach) / earlier) - random.int(2, 4))),
    );
  chart.visits.push(visit(chart, title, title, date));
  const latest = weekdayBefore(today, 4);
  if (depth.followUps > 0 && latest > date) chart.visits.push(followUp(0, latest));
  // Only the last visit can say that an authorization is running out.
  if (story.renewal && seed.renewal)
    chart.latestVisit.say("", wording.one(random.for("renewal"), seed.renewal.story));
  if (story.side)
    chart.latestVisit.say("Plan", `The request is for: ${seed.service.name}, ${story.side}.`, 0.99);

  for (const [nth, text] of wording.some(random, seed.notes?.messages, depth.calls).entries()) {
    const day = weekdayBefore(daysFrom(date, 1), -random.int(0, daysBetween(date, today) - 2));
    const header = { kind: "visit", title: `${seed.patient.specialty} office message`, date: day } as const;
    chart
      .note(`message ${nth}`, { ...header, author: "Office staff", status: undefined }, true)
      .say("", text);
  }
}
