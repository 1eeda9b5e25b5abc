import type { AtItem, AtWork } from "../domain/shift/decide.js";
import type { CaseSide, Item } from "../domain/shift/events.js";
import type { WorldState } from "../domain/state.js";
import { weekdayOf } from "../domain/time.js";
import { lookup } from "../events/json.js";

/** Where an item's case stands in the side's own apps. */
export type Standing = { case_id: string | null; status: string };

const NEW = "new";

export const standings: { [S in CaseSide]: (state: WorldState[S], subject: Item["subject"]) => Standing } = {
  provider({ cases }, { patient_id }) {
    const opened = Object.values(cases).findLast((file) => file.case.patient_id === patient_id)?.case;
    return { case_id: opened?.id ?? null, status: opened?.status ?? NEW };
  },
  payer({ cases }, { case_id }) {
    const file = lookup(cases, case_id ?? "");
    return { case_id, status: file?.intake?.status === NEW ? NEW : (file?.case.status ?? NEW) };
  },
  cm: ({ cases }, { case_id }) => ({ case_id, status: lookup(cases, case_id ?? "")?.case.status ?? NEW }),
};

type StandingOf = (subject: Item["subject"]) => Standing;

function rowOf(item: AtItem["item"], standingOf: StandingOf) {
  const { id, received_at, urgent, member, about, dismissed, reminded_at } = item;
  const { case_id, status } = standingOf(item.subject);
  return {
    item_id: id,
    received_at,
    urgent,
    member,
    about,
    case_id,
    status: dismissed ? "dismissed" : status,
    ...(reminded_at.length > 0 && { reminded_at }),
  };
}

export function queueView({ clock, shift }: AtWork, standingOf: StandingOf, since = "") {
  return {
    now: clock,
    weekday: weekdayOf(clock),
    shift_ends_at: shift.ends_at,
    over: clock >= shift.ends_at,
    items: shift.items.map((item) => rowOf(item, standingOf)),
    notices: shift.notices.filter(({ at }) => at >= since),
  };
}

export const itemView = ({ clock, shift, item }: AtItem, standingOf: StandingOf) => ({
  now: clock,
  ...rowOf(item, standingOf),
  text: item.text,
  dismissed: item.dismissed,
  notices: shift.notices.filter(({ item_id }) => item_id === item.id),
});
