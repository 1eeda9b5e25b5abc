import { type Doctor, type Slot, specialties, titled } from "../../domain/patient/records.js";
import { weekdayOf } from "../../domain/time.js";
import { daysFrom, LONG_AGO, TODAY } from "../../tasks/calendar.js";
import type { Random } from "../../tasks/random.js";
import { WorldBuilder } from "../../tasks/world-builder.js";
import type { PatientLibrary } from "./library.js";

export const CHAT_OPENS = `${TODAY}T08:10:00`;
const DAYS_OPEN = 14;
const MORE_IN_PRIMARY_CARE = 4;
const MORNING = ["09:00", "09:30", "10:00", "10:30", "11:00", "11:30"];
const AFTERNOON = ["13:00", "13:30", "14:00", "14:30", "15:00", "15:30", "16:00"];

/** In the range that is set aside for fiction. */
export const phoneIn = (area: number, random: Random) => `${area}-555-01${random.int(10, 99)}`;

const workingDays = () =>
  Array.from({ length: DAYS_OPEN }, (_, ahead) => daysFrom(TODAY, ahead)).filter(
    (date) => !weekdayOf(date).startsWith("S"),
  );

/** The clinic that all of a seed's patients share. No two doctors have one last name. */
export function openClinic({ names, clinic }: PatientLibrary, random: Random) {
  const offices = clinic.offices.map((office, place) => ({
    ...office,
    phone: `614-555-01${place}${random.int(0, 9)}`,
  }));
  const family = random.shuffle(names.family);
  const posts = [...Array.from({ length: MORE_IN_PRIMARY_CARE }, () => specialties[0]), ...specialties];
  const doctors = posts.map(
    (specialty): Doctor => ({
      id: random.id("PRAC"),
      first_name: random.pick([...names.female, ...names.male]),
      last_name: family.pop() ?? "",
      credential: random.chance(25) ? "DO" : "MD",
      specialty,
      office: random.pick(offices),
    }),
  );
  const slots = workingDays()
    .flatMap((date) =>
      doctors.flatMap(({ id }) =>
        [random.pick(MORNING), ...random.shuffle(AFTERNOON).slice(0, random.int(1, 2))].map(
          (time): Slot => ({
            doctor_id: id,
            start: `${date}T${time}:00`,
            type: random.chance(35) ? "telehealth" : "in_person",
          }),
        ),
      ),
    )
    .sort((a, b) => Number(a.start > b.start) - Number(a.start < b.start));

  const builder = new WorldBuilder();
  const organization_id = random.id("ORG");
  builder.add(
    LONG_AGO,
    doctors.map((doctor) => ({
      type: "PractitionerListed",
      data: {
        id: doctor.id,
        name: titled(doctor),
        role: "clinician",
        specialty: doctor.specialty,
        organization_id,
        email: null,
        phone: doctor.office.phone,
        npi: null,
      },
    })),
  );
  builder.add(CHAT_OPENS, [
    { type: "DayStarted", data: {} },
    { type: "RosterPublished", data: { doctors, slots } },
  ]);
  return { world: builder.build(), doctors, slots, spareNames: family };
}
export type Practice = ReturnType<typeof openClinic>;
