import { weekdayOf } from "../time.js";
import type { Offer } from "./reading.js";

export const months =
  "January February March April May June July August September October November December".split(" ");

/** As a person would write it, such as "Tuesday, March 17 at 9:30 AM". */
export function spoken({ date, time }: Pick<Offer, "date" | "time">): string {
  const hour = Number(time.slice(0, 2));
  const clock = `${hour % 12 || 12}${time.slice(2)} ${hour < 12 ? "AM" : "PM"}`;
  return date
    ? `${weekdayOf(date)}, ${months[Number(date.slice(5, 7)) - 1]} ${Number(date.slice(8))} at ${clock}`
    : clock;
}

/** Such as "March 17, 2026". */
export const spokenDay = (date: string) =>
  `${months[Number(date.slice(5, 7)) - 1]} ${Number(date.slice(8, 10))}, ${date.slice(0, 4)}`;
