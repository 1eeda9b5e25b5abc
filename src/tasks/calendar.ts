import { addDays, dateOf } from "../domain/time.js";

export const TODAY = "2026-03-16";
/** Seeded work on today's cases is done by the time that the agent starts. */
export const EARLY = `${TODAY}T05:00:00`;
export const START = `${TODAY}T13:00:00`;
export const LONG_AGO = "2024-01-01T00:00:00";

export const daysFrom = (date: string, days: number) => dateOf(addDays(date, days));
