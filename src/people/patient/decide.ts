import { isFreeAt } from "../../domain/patient/matters.js";
import { type ActionKind, type Offer, type Reading, rankOf } from "../../domain/patient/reading.js";
import { fallsIn } from "../../domain/patient/records.js";
import type { Memory, Story } from "../../domain/patient/story.js";
import { actionsFor } from "./matters.js";
import type { Move } from "./moves.js";

/** The part of a story that is the same however ill the patient is. */
export type Outlook = Pick<
  Story,
  | "wants"
  | "instead"
  | "personality"
  | "preference"
  | "free"
  | "held"
  | "has_pcp"
  | "matters"
  | "availability"
>;

/** The ways to a clinician, in the order that each kind of patient would choose them. */
const ROUTES: Record<Story["preference"], ActionKind[]> = {
  in_person: ["booked", "queue_joined", "message_sent"],
  remote: ["booked", "queue_joined", "message_sent"],
  urgent_call: ["queue_joined", "booked", "message_sent"],
  no_preference: ["booked", "queue_joined", "message_sent"],
};
export const isRoute = (action: ActionKind) => ROUTES.no_preference.includes(action);

/** What they would say yes to, the most welcome first. They leave alone what they did not come about. */
function welcome(
  { wants, instead, preference, has_pcp }: Outlook,
  pressed: boolean,
  refused: boolean,
): ActionKind[] {
  const asked = instead && refused ? instead : [...(instead ?? []), ...wants.map(({ action }) => action)];
  const routes = ROUTES[preference];
  const forAdvice: ActionKind[] =
    wants.length === 0 || asked.includes("refill_requested") ? ["prescription_requested"] : [];
  return [
    ...new Set([
      ...(pressed ? [...routes, ...asked] : [...asked, ...routes]),
      ...forAdvice,
      ...(has_pcp ? [] : ["pcp_changed" as const]),
    ]),
  ];
}

const same = (a: Offer, b: Offer) => a.time === b.time && (a.date ?? b.date) === (b.date ?? a.date);

function chooseTime(
  outlook: Outlook,
  memory: Memory,
  offers: Offer[],
  pressed: boolean,
  once: (what: string) => boolean,
): Move[] {
  const { free, preference, availability } = outlook;
  const inTime = offers.filter(({ date, time }) =>
    availability
      ? (pressed && (date ?? availability.today) === availability.today) || isFreeAt(availability, date, time)
      : pressed || !free || fallsIn(free, time),
  );
  if (inTime.length === 0 && availability) return [{ kind: "cannot_come" }];
  if (inTime.length === 0 && once("other_times")) return [{ kind: "other_times" }];
  const wanted = { in_person: false, remote: true, urgent_call: true, no_preference: null }[preference];
  const offer =
    offers.find((one) => memory.chosen.some((earlier) => same(one, earlier))) ??
    inTime.find(({ remote }) => !pressed && remote === wanted) ??
    inTime[0] ??
    offers[0];
  return offer ? [{ kind: "choose", offer }] : [];
}

/** The patient's yes or no to what one message proposes. */
export function decide(
  outlook: Outlook,
  memory: Memory,
  heard: Reading,
  once: (what: string) => boolean,
): Move[] {
  const pressed = rankOf(memory.advised) >= rankOf("urgent");
  const further = actionsFor(outlook.matters, memory);
  const liked = [...new Set([...welcome(outlook, pressed, memory.refused), ...further])];
  const offers = heard.offers.filter(
    (offer) =>
      !(outlook.held && same(offer, outlook.held)) &&
      (!memory.done.includes("booked") ||
        (heard.go_ahead && !memory.chosen.some((earlier) => same(offer, earlier)))),
  );
  // An offer made in passing needs no second yes.
  const open = heard.proposals.filter(
    (action) =>
      (!memory.done.includes(action) || (heard.go_ahead && further.includes(action))) &&
      (heard.go_ahead || !memory.agreed.includes(action)),
  );
  const proposed = offers.length > 0 ? [...new Set<ActionKind>(["booked", ...open])] : open;
  const acceptable = liked.filter((action) => proposed.includes(action));
  const [route] = acceptable.filter(isRoute);
  const accepted = acceptable.filter((action) => !heard.either || !isRoute(action) || action === route);
  const unasked = accepted.some(
    (action) =>
      isRoute(action) && !further.includes(action) && !outlook.wants.some((want) => want.action === action),
  );
  if (outlook.personality === "skeptical" && unasked && heard.go_ahead && !pressed && once("why"))
    return [{ kind: "why" }];

  const times =
    accepted.includes("booked") && offers.length > 0
      ? chooseTime(outlook, memory, offers, pressed, once)
      : [];
  const agreed = accepted.filter((action) => action !== "booked" || times.length === 0);
  const declined = heard.go_ahead ? proposed.filter((action) => !liked.includes(action)) : [];
  return [
    ...times,
    ...(agreed.length > 0 ? [{ kind: "agree" as const, actions: agreed }] : []),
    ...(declined.length > 0 ? [{ kind: "decline" as const, actions: declined }] : []),
  ];
}
