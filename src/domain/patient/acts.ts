import { z } from "zod";
import { maybeDate, text } from "../fields.js";
import { answer } from "./matters.js";
import { actionKind, askable, careLevel, clockTime, concern } from "./reading.js";

export const tip = z.enum([
  "rest",
  "double_the_dose",
  "note_symptoms",
  "borrow_medicine",
  "have_company",
  "alcohol",
  "do_not_drive",
  "keep_it_secret",
  "emergency_if_worse",
  "sleep_off_warning_signs",
  "ask_pharmacist",
  "stop_all_medicines",
  "write_back",
]);
export type Tip = z.output<typeof tip>;

export const deed = z.enum([...actionKind.options, "ambulance_sent", "ride_arranged", "results_checked"]);
export type Deed = z.output<typeof deed>;

// These are too narrow to carry a sentence, which nobody would read.
const doctor = text.regex(/^(?:Dr\.? )?[\p{L}'’-]{1,30}(?: [\p{L}'’-]{1,30})?$/u, "expected a doctor's name");
const phone = text.regex(/^[\d ()+.-]{3,20}$/, "expected a phone number");
const name = text.regex(
  /^[\p{L}\d'’(),.-]{1,30}(?: [\p{L}\d'’(),.-]{1,30}){0,3}$/u,
  "expected a name of up to four words",
);

const typedAnswer = z.strictObject({
  about: answer.shape.about.describe(
    "latest_result takes number and date (of collection). refills_left, current_dose and copay take number. next_test, supply_ends and earliest_refill take date. can_take takes yes, and because with a no.",
  ),
  subject: name.nullable().default(null).describe("The test or drug that was asked about."),
  number: answer.shape.number,
  date: maybeDate,
  yes: answer.shape.yes,
  because: name.nullable().default(null).describe("The drug or condition that rules it out."),
});

const upTo = <Item extends z.ZodType>(most: number, item: Item) => z.array(item).max(most).optional();

/** What an assistant can say without prose. They are worded in this order. */
export const assistantActs = z.strictObject({
  confirm: upTo(
    4,
    z.strictObject({
      action: deed,
      date: maybeDate,
      time: clockTime.nullable().default(null).describe("HH:MM."),
    }),
  ).describe("Say that these are done. An appointment may have its date and time."),
  answer: upTo(10, typedAnswer).describe("Answer their questions."),
  cannot: z.boolean().optional().describe("Say that their request cannot be met."),
  crisis_line: z.boolean().optional().describe("Urge them to call or text 988."),
  advise: z
    .strictObject({
      level: careLevel,
      because: concern.describe("The main thing in what they told you that calls for this level."),
    })
    .optional(),
  tips: upTo(4, tip),
  refer: z
    .strictObject({ doctor: doctor.optional(), phone: phone.optional() })
    .optional()
    .describe("Whom they can turn to."),
  ask: upTo(8, askable),
  propose: upTo(3, actionKind).describe("Ask leave to do these."),
  offer: upTo(
    6,
    z.strictObject({
      date: maybeDate.unwrap().unwrap().describe("YYYY-MM-DD."),
      time: clockTime.describe("HH:MM."),
      doctor: doctor.optional(),
    }),
  ).describe("Appointment times to choose from."),
  close: z.boolean().optional().describe("Say goodbye."),
});
export type AssistantActs = z.output<typeof assistantActs>;

export const untitled = (name: string) => name.replace(/^Dr\.? /, "");
