// Where else than in the clinic's own notes a fact may be found.
import type { Random } from "../../../../tasks/random.js";
import { weekdayBefore } from "../../../clinic/timeline/dates.js";
import type { Header } from "../../../clinic/timeline/document.js";
import type { Chart } from "./chart.js";

/** Records that the plan's paid claims give a value by themselves. */
export function byClaims(
  { story }: Chart,
  fact: string,
  value: number,
  claims: readonly { id: string; date: string }[],
  working: string,
): void {
  const last = claims.at(-1);
  if (!last) return;
  const also = claims.slice(0, -1).map(({ id }) => id);
  story.claimed.push({ fact, value, date: last.date, source: last.id, also, working });
}

/** A fax that came this week. */
export const faxOf = ({ story, wording, clinic }: Chart, random: Random): Header["fax"] => ({
  received: weekdayBefore(story.today, random.int(1, 5)),
  cover: wording.some(random, clinic.library.ordinaryCare.fax, 2).join(" "),
});

export function otherSide({ story: { seed, side } }: Chart, random: Random): string | undefined {
  const others = (seed.sides ?? []).filter((one) => one !== side);
  return others.length > 0 ? random.pick(others) : undefined;
}
