import { addDays, addMinutes, dateOf, hoursBetween, weekdayOf } from "../time.js";

export const OPENS = "09:00:00";
export const CLOSES = "17:00:00";

/** The time after so many minutes of work. What does not fit into a day goes on as the next working day opens. */
export function afterWork(from: string, minutes: number): string {
  if (minutes === 0) return from;
  let left = minutes;
  for (let day = dateOf(from); ; day = dateOf(addDays(day, 1))) {
    if (["Saturday", "Sunday"].includes(weekdayOf(day))) continue;
    const start = from > `${day}T${OPENS}` ? from : `${day}T${OPENS}`;
    const room = Math.max(0, Math.round(hoursBetween(start, `${day}T${CLOSES}`) * 60));
    if (left <= room) return addMinutes(start, left);
    left -= room;
  }
}
