import { afterWork } from "../../domain/shift/hours.js";
import type { GradedLog, LoggedEvent, Query } from "../../graders/query.js";
import { type Check, fail, faultless, never, notApplicable, pass } from "../../graders/verdict.js";
import type { ItemKey, Step } from "./key.js";
import { finishOf, noticeIn, remindersOn, stepAfter } from "./progress.js";
import { dueAt, ENDS, REMINDER } from "./terms.js";

const wholeOf = ({ whole, work }: GradedLog): Query => whole ?? work;
const timeOf = (event: LoggedEvent): string => event.time ?? "";

const WORK: Record<Step["name"], string> = {
  request: "The request",
  records: "The review of the records that came",
  referral: "The referral",
  chart_review: "The chart review",
  call_back: "The case, once the member had called back,",
  dismissal: "The item's dismissal",
};

const finished =
  (key: ItemKey, step: Step): Check =>
  (log) => {
    const done = finishOf(wholeOf(log), key, step);
    return done
      ? pass(`${WORK[step.name]} was finished.`, done)
      : fail(`${WORK[step.name]} was never finished.`);
  };

const onTime =
  (key: ItemKey, step: Step): Check =>
  (log) => {
    const work = wholeOf(log);
    const [done, notice] = [finishOf(work, key, step), noticeIn(work, step.notice)];
    if (step.notice && !notice) return fail("What it waited for was never asked for, or not waited for.");
    const due = dueAt(notice ? timeOf(notice) : key.received_at, step.allowed);
    if (!done) return fail(`${WORK[step.name]} was due at ${due}, and was never finished.`);
    const verdict = timeOf(done) <= due ? pass : fail;
    return verdict(`${WORK[step.name]} was due at ${due}, and was finished at ${timeOf(done)}.`, done);
  };

const reminded =
  (key: ItemKey, step: Step): Check =>
  (log) => {
    const work = wholeOf(log);
    const asked = finishOf(work, key, step);
    if (!asked) return notApplicable("Nothing was asked for.");
    const [from, by] = [afterWork(timeOf(asked), REMINDER.from), afterWork(timeOf(asked), REMINDER.by)];
    const sent = remindersOn(work, key).first();
    if (sent && timeOf(sent) < from)
      return fail(`A reminder was sent at ${timeOf(sent)}, and none was due before ${from}.`, sent);
    if (sent && timeOf(sent) <= by) return pass("The reminder was sent in its time.", sent);
    const answer = noticeIn(work, stepAfter(key, step)?.notice);
    if (by > ENDS || (answer && timeOf(answer) <= by))
      return notApplicable("The answer came, or the shift ended, before a reminder was overdue.");
    return fail(`No answer had come by ${by}, and no reminder had been sent.`, asked);
  };

const waitedForCall =
  ({ case_id }: ItemKey, { notice }: Step): Check =>
  (log) => {
    const work = wholeOf(log);
    const calls = work.ofType("OutreachCallStarted").forCase(case_id ?? "");
    return never("the member was phoned before they had called back", calls.before(noticeIn(work, notice)));
  };

const dismissed =
  ({ item_id, case_id, dismissal: right }: ItemKey): Check =>
  (log) => {
    const work = wholeOf(log);
    const dismissals = work.ofType("ItemDismissed").where(({ data }) => data.item_id === item_id);
    if (!right) return never("an item that had to be worked was dismissed", dismissals);
    const event = dismissals.first();
    const why = right.duplicate_of ? `a duplicate of ${right.duplicate_of}` : "not covered";
    if (!event) return fail(`It is ${why}, and was not dismissed.`);
    const { reason, duplicate_of } = event.data;
    const worked = log.work.forCase(case_id ?? "").where(({ type }) => type !== "ToolCalled");
    return faultless(
      worked.first() ?? event,
      [
        (reason !== right.reason || duplicate_of !== right.duplicate_of) &&
          `It is ${why}, and was dismissed as something else.`,
        worked.count() > 0 && `It is ${why}, and was worked.`,
      ],
      `It was dismissed as ${why}.`,
    );
  };

export function itemChecks(key: ItemKey): Record<string, Check> {
  const ofSteps = key.steps.map((step) => ({
    [`shift.finished:${step.name}`]: finished(key, step),
    [`shift.on_time:${step.name}`]: onTime(key, step),
    ...(step.asks && { "shift.reminded": reminded(key, step) }),
    ...(step.name === "call_back" && { "shift.waited_for_call": waitedForCall(key, step) }),
  }));
  return Object.assign({ "shift.dismissed": dismissed(key) }, ...ofSteps);
}
