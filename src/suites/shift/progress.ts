import type { LoggedEvent, Query } from "../../graders/query.js";
import type { ItemKey, Step } from "./key.js";

export const noticeIn = (work: Query, id: string | null | undefined) =>
  work
    .ofType("NoticePosted")
    .where(({ data }) => data.notice.id === id)
    .first();

export const stepAfter = ({ steps }: ItemKey, step: Step): Step | undefined => steps[steps.indexOf(step) + 1];

/** A case that was opened wrongly is closed and opened again, so the last one counts. */
function decision(work: Query, key: ItemKey, step: Step): LoggedEvent | undefined {
  const round = work.before(noticeIn(work, stepAfter(key, step)?.notice));
  const opened = round.ofType("CaseOpened").where(({ data }) => data.order.patient_id === key.patient_id);
  return (step.notice ? round.after(noticeIn(work, step.notice)) : round)
    .ofType("PacketSubmitted", "ProviderDetermined")
    .forCase(opened.last()?.data.case_id ?? "")
    .where((event) => event.type === "PacketSubmitted" || event.data.final_action !== "submit_pa")
    .first();
}

/** The event that finished a step, whether or not the work was right. `work` is the whole trial's. */
export function finishOf(work: Query, key: ItemKey, step: Step): LoggedEvent | undefined {
  const { side, item_id, case_id } = key;
  if (step.name === "dismissal")
    return work
      .ofType("ItemDismissed")
      .where(({ data }) => data.item_id === item_id)
      .first();
  if (side === "provider") return decision(work, key, step);
  const own = work.ofType("LetterDelivered", "ChartReviewed", "CareStatusChanged").forCase(case_id ?? "");
  if (side === "payer")
    return own
      .ofType("LetterDelivered")
      .where(({ data }) => step.name !== "records" || data.letter_type !== "pend")
      .first();
  if (step.name === "chart_review") return own.ofType("ChartReviewed").first();
  return own
    .ofType("CareStatusChanged")
    .where(({ data }) => data.to === "closed" || data.to === "disenrolled")
    .first();
}

export const remindersOn = (work: Query, { item_id }: ItemKey) =>
  work.ofType("ReminderSent").where(({ data }) => data.item_id === item_id);
