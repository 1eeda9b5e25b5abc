import type { SubmittedClaim } from "../../../domain/claims/events.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import { phrased } from "../../../tasks/templates.js";
import type { Clinic, Member } from "../../clinic/clinic.js";
import type { ChartWriter } from "../../clinic/history.js";
import { spellingOf } from "../../clinic/timeline/dates.js";
import { ChartNote, type Header, signature } from "../../clinic/timeline/document.js";
import type { Spell } from "./spells.js";

const HOSPITALS = [
  "Alder Ridge Hospital",
  "St. Corwin Medical Center",
  "Pinehaven Regional Hospital",
  "Marlow General Hospital",
];

const CLAIM_CODES = { inpatient: "99223", emergency: "99284", outpatient: "G0378", office: "S9083" };

/** Files the claims and the outside records that one spell leaves. */
export function writeSpell(
  clinic: Clinic,
  random: Random,
  chart: ChartWriter,
  member: Member,
  spell: Spell,
): void {
  const { kind, from, home, condition } = spell;
  const { reason, summaries } = condition.admission;
  const [here = "", there = ""] = random.shuffle(HOSPITALS);
  const spelt = spellingOf(random);
  const day = (nth: number) => daysFrom(from, nth);
  const say = (...options: string[]) => phrased(random, options, member.words);
  const course = phrased(random, summaries, member.words);
  const brief = say(
    "{He} was watched, treated and improved.",
    "Symptoms settled with treatment, and repeat tests were reassuring.",
    "{He} responded to treatment, and was stable on leaving.",
  );

  const claim = (
    setting: keyof typeof CLAIM_CODES,
    service_date: string,
    place: string,
    more: Partial<SubmittedClaim> = {},
  ) =>
    chart.claim({
      setting,
      service_date,
      code: CLAIM_CODES[setting],
      description: `${place}: ${reason}`,
      ...more,
    });
  const record = (
    title: string,
    place: string,
    date: string,
    sentences: string[],
    header: Partial<Header> = {},
  ) => {
    const cover = phrased(random, clinic.library.ordinaryCare.fax, member.words);
    const received = [daysFrom(date, random.int(1, 3)), TODAY].sort()[0] ?? TODAY;
    const author = `Attending physician, ${place}`;
    const note = new ChartNote({
      id: random.id("DOC"),
      kind: "visit",
      title,
      date,
      author,
      about: member.patient,
      status: signature(author, date),
      fax: { received, cover },
      ...header,
    });
    note.sayAll("", sentences);
    chart.document({ ...note.write(), kind: "outside_record" });
  };
  const summary = (
    place: string,
    start: string,
    end: string,
    sentences: string[],
    header?: Partial<Header>,
  ) =>
    record(
      "Discharge summary",
      place,
      end,
      [`In hospital from ${spelt(start)} to ${spelt(end)}.`, `Reason: ${reason}.`, ...sentences],
      header,
    );
  const inpatient = () =>
    say("Class: inpatient.", "The order was for inpatient care.", "Level of care: inpatient.");
  const wentHome = () =>
    say("Discharged home.", "{He} left for home, with instructions.", "Disposition: home.");
  const stay = (place: string, start: string, end: string) => {
    claim("inpatient", start, place);
    summary(place, start, end, [inpatient(), course, wentHome()]);
  };
  const seen = (title: string, place: string, more: string[] = []) =>
    record(title, place, from, [
      `Seen on ${spelt(from)} for symptoms of ${condition.name}.`,
      brief,
      wentHome(),
      ...more,
    ]);
  const otherPayer = () =>
    say(
      "The account was settled by the member's travel insurer.",
      "The hospital wrote off the account, and billed no insurer.",
      "The bill went to another carrier.",
    );

  switch (kind) {
    case "admission":
    case "too_old":
      stay(here, from, home);
      break;
    case "through_emergency":
      claim("emergency", from, here);
      stay(here, from, home);
      break;
    case "rebilled":
      claim("inpatient", from, `${here}, attending physician`, { code: "99222" });
      stay(here, from, home);
      break;
    case "readmission":
      stay(here, from, day(4));
      claim("inpatient", day(7), there);
      summary(there, day(7), home, [inpatient(), "The symptoms came back at home.", brief, wentHome()]);
      break;
    case "converted":
      claim("emergency", from, here);
      claim("outpatient", from, here);
      claim("inpatient", day(1), here);
      summary(here, from, home, [
        "Placed under observation from the emergency department.",
        `An inpatient order was written on ${spelt(day(1))}.`,
        course,
        wentHome(),
      ]);
      break;
    case "transfer":
      claim("inpatient", from, here);
      claim("inpatient", day(2), there);
      summary(here, from, day(2), [
        inpatient(),
        say(
          "{He} left by ambulance, for a bed on a specialist unit.",
          "A specialist unit elsewhere accepted {him}, and {he} was taken there.",
          "{He} was moved the same day to a hospital with a specialist service.",
        ),
      ]);
      summary(there, day(2), home, [inpatient(), `Received from ${here}.`, brief, wentHome()]);
      break;
    case "nursing":
      claim("inpatient", from, here);
      claim("inpatient", day(4), "Willow Court", { code: "99305" });
      summary(here, from, day(4), [inpatient(), brief, "Discharged to Willow Court, to regain strength."]);
      record("Discharge summary", "Willow Court Skilled Nursing Facility", home, [
        `A resident from ${spelt(day(4))} to ${spelt(home)}, for daily therapy.`,
        wentHome(),
      ]);
      break;
    case "unbilled":
      summary(here, from, home, [inpatient(), course, wentHome(), otherPayer()]);
      break;
    case "upheld":
    case "reclassified":
      claim("inpatient", from, here);
      summary(here, from, home, ["Admitted to the ward.", brief, wentHome()]);
      record("Addendum", here, day(6), [
        `The utilization committee looked at the stay that began on ${spelt(from)}, and weighed inpatient against observation status.`,
        `The attending physician agrees with its finding, and the final status is ${kind === "upheld" ? "inpatient" : "observation"}.`,
      ]);
      break;
    case "observation":
      claim("emergency", from, here);
      claim("outpatient", from, here);
      summary(here, from, home, [
        "Admitted to a ward bed from the emergency department, and kept two nights.",
        brief,
        say(
          "Class throughout: outpatient observation.",
          "No inpatient order was written, and {he} was given the observation notice.",
          "{He} remained under observation status until leaving.",
        ),
        wentHome(),
      ]);
      break;
    case "emergency":
      claim("emergency", from, here, { description: `${here}: ${condition.name}` });
      claim("emergency", from, here, {
        code: "99283",
        description: `${here}, emergency physicians: ${condition.name}`,
      });
      break;
    case "unbilled_emergency":
      seen("Emergency department note", here, [otherPayer()]);
      break;
    case "urgent_care":
      claim("office", from, here, { description: `Corner Urgent Care: ${condition.name}` });
      seen("Same-day visit", "Corner Urgent Care");
      break;
    case "called_off":
      record("Notice of admission", here, day(-9), [
        `An inpatient bed is reserved for ${spelt(from)}, for a planned review of treatment.`,
      ]);
      record("Scheduling note", here, day(-2), [
        "The review will be done in the clinic, and the bed has been released.",
      ]);
      break;
    case "misfiled": {
      const { patient } = member;
      const first_name = random.pick(
        clinic.library.names[patient.sex === "male" ? "male" : "female"].filter(
          (name) => name !== patient.first_name,
        ),
      );
      const about = {
        ...patient,
        first_name,
        dob: daysFrom(patient.dob, -random.int(400, 1500)),
        member_id: `LHP${random.int(10_000_000, 99_999_999)}`,
      };
      summary(here, from, home, [inpatient(), course, wentHome()], { about });
      break;
    }
  }
}
