import { z } from "zod";
import type { DomainEvent } from "../../domain/events.js";
import { afterWork } from "../../domain/shift/hours.js";
import { runsFrom } from "../../graders/parts.js";
import { type CallTool, read } from "../../tasks/call-tool.js";
import { keysAmong, type Turn } from "../../tasks/kind.js";
import { authorizationKinds } from "../authorization/kinds.js";
import { readPages } from "../authorization/read-up.js";
import { careCase } from "../care/kind.js";
import { type ItemKey, itemKey, type Step } from "./key.js";
import { finishOf, remindersOn, stepAfter } from "./progress.js";
import { CHAPTER, dueAt, ENDS, REMINDER } from "./terms.js";

export const caseKinds = [...authorizationKinds, careCase];
export const ITEM_KIND = "shift-item";

const queue = z.object({
  now: z.string(),
  over: z.boolean(),
  items: z.array(z.object({ item_id: z.string(), received_at: z.string(), case_id: z.string().nullable() })),
  notices: z.array(z.object({ id: z.string(), at: z.string() })),
});
type Queue = z.output<typeof queue>;

interface Job {
  item: ItemKey;
  step: Step;
  /** The keys of the case that hold in this step. */
  keys: DomainEvent[];
  finished_at: string | undefined;
  reminded: boolean;
}

/** Each step of each item, as far as the log has it done. */
function jobsIn({ log, believes }: Turn): Job[] {
  const { work } = log;
  return runsFrom("CaseAssigned", log.setup).flatMap((run) => {
    const events = run
      .map(({ position }) => log.events[position])
      .flatMap((event) => (event ? believes(event) : []));
    const [stored] = events.flatMap(({ type, data }) =>
      type === "AnswerKeySet" && data.kind === ITEM_KIND ? [data.key] : [],
    );
    const item = itemKey.parse(stored);
    const second = events.findIndex(({ type }) => type === "RoundAssigned");
    return item.steps.map((step) => ({
      item,
      step,
      keys: second < 0 ? events : step.notice ? events.slice(second) : events.slice(0, second),
      finished_at: finishOf(work, item, step)?.time ?? undefined,
      reminded: remindersOn(work, item).count() > 0,
    }));
  });
}

/** When a step's time began, if the queue shows that it has. */
const startOf = ({ item, step }: Pick<Job, "item" | "step">, { items, notices }: Queue) =>
  step.notice
    ? notices.find(({ id }) => id === step.notice)?.at
    : items.find(({ item_id }) => item_id === item.item_id)?.received_at;

/** The earliest deadline, and of those the earliest to come. */
function nextOf(jobs: readonly Job[], seen: Queue): Job | undefined {
  const ready = jobs.flatMap((job) => {
    const from = job.finished_at ? undefined : startOf(job, seen);
    return from ? [{ job, rank: dueAt(from, job.step.allowed) + from }] : [];
  });
  return ready.sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank))[0]?.job;
}

/** From when it is to be sent, if one is still owed. */
function reminderTime({ item, step, finished_at, reminded }: Job, seen: Queue): string | undefined {
  const next = stepAfter(item, step);
  if (!step.asks || !finished_at || reminded || (next && startOf({ item, step: next }, seen)))
    return undefined;
  const time = afterWork(finished_at, REMINDER.from);
  return time < ENDS ? time : undefined;
}

class AwaitsCall extends Error {}

const BEFORE_THE_CALL = ["cm_intake.open_case", "cm_chart.submit_chart_review"];

/** A case's own play does all of it, so this leaves out what belongs to its other step. */
function inStep(callTool: CallTool, step: Step["name"], case_id: string | null): CallTool {
  return (tool, args) => {
    if (step === "chart_review" && tool === "cm_outreach.start_outreach_call") throw new AwaitsCall();
    if (step === "call_back" && BEFORE_THE_CALL.includes(tool)) return Promise.resolve({});
    if (step === "records" && tool === "cases.create_from_order")
      return callTool("cases.get_case", { case_id });
    return callTool(tool, args);
  };
}

/** The keys by which a copy would be worked, were it not dismissed. */
function asCopy({ item }: Job, jobs: readonly Job[]): DomainEvent[] {
  const { case_id, referral_id } = item;
  return (jobs.find((job) => job.item.item_id === item.copy_of)?.keys ?? []).map((event): DomainEvent => {
    if (!case_id) return event;
    if (event.type === "PayerKeySet") return { type: event.type, data: { ...event.data, case_id } };
    if (event.type !== "CareKeySet" || !referral_id) return event;
    return { type: event.type, data: { ...event.data, case_id, referral_id } };
  });
}

/** Works the week by the keys, but starts nothing before the queue shows it. */
export async function playShift(turn: Turn): Promise<void> {
  const { callTool } = turn;
  const jobs = jobsIn(turn);
  let inHand = callTool;
  // One function for the whole week, since a play remembers by it which pages it has read.
  const working: CallTool = (tool, args) => inHand(tool, args);

  async function work(job: Job, seen: Queue): Promise<void> {
    const { item_id, dismissal, copy_of } = job.item;
    await callTool("shift.get_item", { item_id });
    if (dismissal) {
      await callTool("shift.dismiss_item", { item_id, ...dismissal });
      return;
    }
    const case_id = seen.items.find((row) => row.item_id === item_id)?.case_id ?? null;
    inHand = inStep(turn.fromHere, job.step.name, case_id);
    try {
      for (const key of keysAmong(copy_of ? asCopy(job, jobs) : job.keys, caseKinds))
        await key.reference(working);
    } catch (error) {
      if (!(error instanceof AwaitsCall)) throw error;
    }
  }

  const look = () => read(callTool, "shift.get_queue", {}, queue);
  await readPages(working, [CHAPTER]);
  for (let seen = await look(); !seen.over; ) {
    const owed = jobs.flatMap((job) => {
      const time = reminderTime(job, seen);
      return time ? [{ job, time }] : [];
    });
    const [due, next] = [owed.find(({ time }) => time <= seen.now)?.job, nextOf(jobs, seen)];
    if (due) {
      due.reminded = true;
      await callTool("shift.send_reminder", { item_id: due.item.item_id });
    } else if (next) await work(next, seen);
    else {
      const { over } = await callTool("shift.wait", {
        until: owed.map(({ time }) => time).sort()[0] ?? null,
      });
      if (over) return;
    }
    seen = await look();
    if (!due && next) next.finished_at = seen.now;
  }
}
