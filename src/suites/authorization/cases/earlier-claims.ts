// The plan's earlier claims for the service, which make a request a renewal and use up a yearly limit.

import { criteriaOf } from "../../../domain/policy/editions.js";
import { governing } from "../../../domain/policy/findings.js";
import { isVisits, RENEWAL_DAYS, testsFact } from "../../../domain/policy/in-force.js";
import { daysFrom } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import { DAYS_IN, derivationOf } from "../../clinic/seeds/facts.js";
import { factOf } from "../../clinic/seeds/requirements.js";
import { weekdayBefore } from "../../clinic/timeline/dates.js";
import { ChartNote } from "../../clinic/timeline/document.js";
import { evidenceOf, type Story, serviceClaims } from "./story.js";
import type { Draw } from "./traps.js";

const MOST_CLAIMS = 11;

/** The criteria whose logs are of the service itself, so that each visit is one of its claims. */
export const serviceLogs = ({ seed, policy }: Pick<Story, "seed" | "policy">) =>
  criteriaOf(policy)
    .filter(testsFact)
    .flatMap((criterion) => {
      const from = derivationOf(factOf(seed, criterion.fact));
      if (from?.kind !== "sessions") return [];
      return criterion.fact === seed.renewal?.logged || from.code === seed.service.code
        ? [{ criterion, from }]
        : [];
    });

/** Whether the claims that are yet to be drawn could use up a yearly limit, and so end the case otherwise than planned. */
export function mayRunOut(draw: Draw): boolean {
  const { seed, policy, values, at } = draw;
  if (!policy.yearly) return false;
  const logged = serviceLogs(draw).map(({ criterion, from }) => {
    const value = Number(values.get(criterion.fact) ?? 0);
    // A log of weeks has a few visits beside its course.
    return from.measure === "visits" ? value : (7 * value) / from.every_days + 6;
  });
  const unlogged = policy.renews ? (seed.renewal?.count?.[1] ?? MOST_CLAIMS) : 0;
  return Math.max(...logged, logged.length > 0 ? 0 : unlogged) >= policy.yearly.left + at.claims.length;
}

/** The day of the event from which a fact is counted. */
function dayOf(story: Story, fact: string | undefined): string | undefined {
  const from = fact === undefined ? undefined : derivationOf(factOf(story.seed, fact));
  const seen = fact && governing({ id: fact, text: fact, fact }, evidenceOf(story, { call: true }));
  if (from?.kind !== "since" || !seen) return undefined;
  const days = Number(seen.value) * DAYS_IN[from.unit];
  const stated = daysFrom(story.service_date, -days - (from.unit === "months" ? 14 : 0));
  return /^\d{4}-\d\d-\d\d/.exec(seen.working ?? "")?.[0] ?? stated;
}

/** The days of a log whose visits are the service itself. Where a note gives only their number or span, days to fit. */
function loggedDays(random: Random, story: Story): string[] | undefined {
  const { timeline, today } = story;
  const [log] = serviceLogs(story);
  const value = log ? Number(governing(log.criterion, evidenceOf(story))?.value ?? 0) : 0;
  if (!log || value === 0) return undefined;
  const { code, measure, every_days } = log.from;
  const attended = timeline.of("treatment").filter((entry) => entry.code === code);
  if (attended.length > 0) return attended.map(({ date }) => date);
  const latest = weekdayBefore(today, random.int(8, 14));
  const span = measure === "visits" ? (value - 1) * every_days : 7 * value;
  const gaps = Math.ceil(span / every_days);
  return Array.from({ length: gaps + 1 }, (_, nth) => daysFrom(latest, -Math.min(span, nth * every_days)));
}

/** The days of counted events that are the service itself. */
function countedDays(story: Story): string[] | undefined {
  const { logged: fact } = story.seed.renewal ?? {};
  const from = fact === undefined ? undefined : derivationOf(factOf(story.seed, fact));
  const seen = fact && governing({ id: fact, text: fact, fact }, evidenceOf(story));
  if (from?.kind !== "episodes" || !seen) return undefined;
  const count = Number(seen.value);
  const apart = Math.floor((Math.min(from.over_days, RENEWAL_DAYS) - 90) / count);
  const spread = Array.from({ length: count }, (_, nth) => weekdayBefore(story.today, 45 + nth * apart));
  return seen.working?.match(/\d{4}-\d\d-\d\d/g)?.slice(0, count) ?? spread;
}

function claimDates(random: Random, story: Story): string[] {
  const { every_days, count, first, last, restarts } = story.seed.renewal ?? {};
  const series = (latest: string, length: number) =>
    Array.from({ length: every_days ? length : 1 }, (_, nth) =>
      nth === 0 ? latest : weekdayBefore(latest, nth * (every_days ?? 0)),
    );
  if (!story.renewal) {
    const stopped = weekdayBefore(story.service_date, RENEWAL_DAYS + random.int(5, 90));
    return restarts && random.chance(30) ? series(stopped, random.int(2, 4)) : [];
  }
  const logged = loggedDays(random, story) ?? countedDays(story);
  if (logged) return logged;
  const began = dayOf(story, first);
  if (began && every_days) {
    const dates = [began];
    for (let next = daysFrom(began, every_days); next < story.today; next = daysFrom(next, every_days))
      dates.push(weekdayBefore(next, 0));
    return dates;
  }
  const due = Math.min(RENEWAL_DAYS - 40, Math.max(4, (every_days ?? 28) - 20));
  const latest = dayOf(story, last) ?? weekdayBefore(story.today, due + random.int(0, 5));
  const most = Math.min(MOST_CLAIMS, Math.ceil(RENEWAL_DAYS / (every_days ?? RENEWAL_DAYS)));
  return series(latest, random.int(...(count ?? [Math.ceil(most / 2), most])));
}

/** Adds the claims to the timeline, and to the chart the plan's answer to the clinic's inquiry about them. */
export function addEarlierClaims(random: Random, story: Story): void {
  const { seed, member, timeline, today } = story;
  if (!seed.renewal && !(seed.benefit && isVisits(seed))) return;
  const { code, name } = seed.service;
  if (serviceClaims(story).length === 0)
    for (const date of new Set(claimDates(random.for("dates"), story)))
      timeline.add({ type: "treatment", id: random.for(date).id("CLM"), date, code, name });

  const note = new ChartNote({
    id: random.id("DOC"),
    kind: "form",
    title: "Claims inquiry",
    date: today,
    author: "Authorization desk",
    about: member.patient,
  });
  const claims = serviceClaims(story);
  note.say(
    "",
    `The plan's portal was asked for every claim that it holds for this member under ${code}, ${name}.`,
  );
  if (claims.length === 0) note.say("", "It returned none.", 1);
  else
    note.table(
      "Claims",
      ["Date of service", "Code", "Status"],
      claims.map((claim) => [claim.service_date, code, claim.status]),
    );
  story.documents.push({ ...note.write(), shows: [] });
}
