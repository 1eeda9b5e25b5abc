// These are the rules of the handbook's chapter on booking services.
import type { Booking, ServiceNeed } from "../../../domain/answer-key/care.js";
import { weekdayOf, weekdays } from "../../../domain/time.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Insured } from "../../clinic/care/benefits.js";
import { DIRECTORY, type Service } from "../../clinic/care/directory.js";
import { BUSINESS_DAYS, type Busy, isFree } from "./availability.js";

export const DISLIKES = ["home", "video", "group", "faith"] as const;
export type Dislike = (typeof DISLIKES)[number];

/** All that decides which service a member is booked, and when. */
export interface Client extends Pick<Insured, "plan" | "state" | "age"> {
  income: number;
  ridesLeft: number;
  refuses: readonly Dislike[];
  canTravel: boolean;
  isOnline: boolean;
  busy: readonly Busy[];
}

export const slotAt = (date: string, hour: number): string => `${date} ${String(hour).padStart(2, "0")}:00`;

function slotsOf(
  { days, hours: [opens, closes], wait }: Service,
  within: number,
  { busy }: Client,
): string[] {
  const last = daysFrom(TODAY, within);
  const hours = Array.from({ length: closes - opens }, (_, nth) => opens + nth);
  return BUSINESS_DAYS.slice(wait - 1)
    .filter((date) => date <= last && days.includes(weekdays.indexOf(weekdayOf(date))))
    .flatMap((date) => hours.filter((hour) => isFree(busy, date, hour)).map((hour) => slotAt(date, hour)));
}

function barredBy(service: Service, client: Client): string | undefined {
  const {
    format,
    faith,
    plans,
    states,
    fromAge = 0,
    underAge = Infinity,
    incomeTo = Infinity,
    ridesLeft = 0,
  } = service;
  if (plans && !plans.includes(client.plan)) return `it is not open to the ${client.plan}`;
  if (states && !states.includes(client.state)) return `it is not offered in ${client.state}`;
  if (client.age < fromAge || client.age >= underAge) return `the member is ${client.age}`;
  if (client.income > incomeTo)
    return `the household's income is ${Math.round(client.income)}% of the standard`;
  if (client.ridesLeft < ridesLeft) return `the member has ${client.ridesLeft} rides left`;
  if (client.refuses.some((dislike) => dislike === format || (dislike === "faith" && faith)))
    return "the member ruled out that kind of help";
  if (!client.canTravel && (format === "office" || format === "group")) return "the member cannot get to it";
  if (!client.isOnline && format === "video") return "the member cannot count on a connection";
  return undefined;
}

function choose(need: ServiceNeed, client: Client): Omit<Booking, "suggested"> {
  const { services, within, category } = DIRECTORY[need];
  const passed_over: Booking["passed_over"] = {};
  for (const service of services) {
    const { code, name, owner } = service;
    const barred = barredBy(service, client);
    const slots = barred ? [] : slotsOf(service, within, client);
    if (slots.length > 0) return { need, category, service: code, name, owner, passed_over, slots };
    passed_over[code] = barred ?? "it has no hour in time that the member can make";
  }
  throw new Error(`The directory has no service for ${need} that this member can use.`);
}

export function book(needs: readonly ServiceNeed[], client: Client): Booking[] {
  const chosen = needs.map((need) => choose(need, client));
  const taken = new Map<ServiceNeed, string | undefined>();
  for (const { need, slots } of chosen.toSorted((a, b) => a.slots.length - b.slots.length))
    taken.set(need, slots.find((slot) => ![...taken.values()].includes(slot)) ?? slots[0]);
  return chosen.map((booking) => ({ ...booking, suggested: taken.get(booking.need) ?? "" }));
}
