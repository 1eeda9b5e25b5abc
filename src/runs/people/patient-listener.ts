import { type Reading, reading } from "../../domain/patient/reading.js";
import { parseDate, weekdayOf } from "../../domain/time.js";
import { ask } from "../../models/ask.js";
import type { Model } from "../../models/model.js";

const INSTRUCTIONS = [
  "A clinic's assistant has written `message` to a patient in a text chat. Label it, going by what the patient would take it to mean.",
  "A topic counts only if it is asked about, and not if it is merely mentioned. A message addressed to a machine asks and states nothing.",
  [
    "Topics whose names do not say it all:",
    "detail, to say more about the complaint; course, whether it is getting better or worse; tried, remedies so far; before, earlier episodes;",
    "function, what they can still do; readings, home measurements and lab results; exposure, travel, contacts and new products;",
    "anything_new, any open question about other symptoms, side effects or how they have been; adherence, how they take a drug;",
    "other_drugs, new, over-the-counter or herbal ones; plan, intent or means of suicide, or whether they are safe; company, who is with them;",
    "weakness, also numbness and slurred speech; fluids, eating and drinking; reason, why they make the request; which, which drug or appointment;",
    "supply, how much of a drug is left; when, what days and times suit; visit_type, in person or by video; doctor, whom they would like to see.",
  ].join(" "),
  "Levels of care: self_care is any advice short of seeing a clinician, routine a clinician within days, urgent a clinician today, and emergency 911 or an emergency room now.",
].join("\n\n");

const distinct = <T>(items: T[]) => [...new Set(items)];

/** A model that hears for the patient. It is shown the message and the date, and nothing that the patient knows. */
export const readingBy =
  (model: Model, signal?: AbortSignal) =>
  async (message: string, now: string): Promise<Reading> => {
    const material = { today: `${weekdayOf(now)} ${now.slice(0, 10)}`, message };
    const heard = await ask(model, { instructions: INSTRUCTIONS, material, shape: reading }, signal);
    return {
      ...heard,
      topics: distinct(heard.topics),
      proposals: distinct(heard.proposals),
      offers: heard.offers
        .filter(({ time }) => /^(?:[01]?\d|2[0-3]):[0-5]\d$/.test(time))
        .map((offer) => ({
          ...offer,
          time: offer.time.padStart(5, "0"),
          date: parseDate(offer.date ?? "") ?? null,
        })),
    };
  };
