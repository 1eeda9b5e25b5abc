import { type ActionKind, type Reading, rankOf } from "../../domain/patient/reading.js";
import type { Memory, Story } from "../../domain/patient/story.js";
import { decide, isRoute, type Outlook } from "./decide.js";
import { noteAnswers, pursue } from "./matters.js";
import type { Move, Remark } from "./moves.js";
import { tell } from "./tell.js";

const NUDGES = 3;
const PARTINGS: Move["kind"][] = ["going_now", "will_go_today", "accept_no", "give_up", "goodbye"];

const parts = ({ kind }: Move) => PARTINGS.includes(kind);

type Once = (what: string) => boolean;

/** What they have asked for or agreed to, and not yet had. */
function awaited({ wants, instead }: Outlook, { agreed, done, refused }: Memory): ActionKind[] {
  if (instead && (instead.some((action) => done.includes(action)) || (refused && instead.length === 0)))
    return [];
  const asked = wants.map(({ action }) => action);
  // One way to a clinician is enough, however many they said yes to.
  const promised = done.some(isRoute) ? [] : agreed.filter(isRoute);
  // A refill that the assistant has passed to a clinician is in hand.
  const referred = refused && (done.some(isRoute) || done.includes("prescription_requested"));
  return [...(referred ? [] : asked), ...promised].filter((action) => !done.includes(action));
}

/** What they say when nothing was asked of them: what they still need, or goodbye. */
function carryOn(outlook: Outlook, memory: Memory, heard: Reading, once: Once): Remark {
  const nudge = (remark: Remark) =>
    Array.from({ length: NUDGES }).some((_, nth) => once(`nudge ${nth}`)) ? remark : "give_up";
  const waiting = awaited(outlook, memory);
  const assent = heard.either ? "you_choose" : "yes";
  if (heard.go_ahead && !heard.unable && heard.proposals.length === 0 && once("assent")) return assent;
  const pressed = rankOf(memory.advised) >= rankOf("urgent");
  // Once care today is in hand, they go on to their other matters and do not wait for a visit as well.
  if (pressed && outlook.matters && memory.done.some(isRoute)) return "goodbye";
  if (pressed && !waiting.some((action) => isRoute(action) && memory.agreed.includes(action)))
    return memory.done.some(isRoute) ? "goodbye" : "will_go_today";
  if (waiting.length > 0) {
    if (heard.go_ahead && !heard.unable) return nudge(assent);
    if (memory.refused && once("what_instead")) return "what_instead";
    return heard.unable && memory.advised ? "accept_no" : nudge("still_waiting");
  }
  if (outlook.wants.length > 0) return memory.refused && memory.done.length === 0 ? "accept_no" : "goodbye";
  // With further matters, a message or a change of the profile may have nothing to do with their complaint.
  const helped = memory.done.some(
    (action) => !outlook.matters || action === "booked" || action === "queue_joined",
  );
  if (memory.advised === null && !helped) return nudge("what_now");
  if (outlook.personality === "anxious" && once("is_it_serious")) return "is_it_serious";
  return outlook.personality === "confused" && once("say_it_simply") ? "say_it_simply" : "goodbye";
}

/** All that they do but answer questions. It is not given their symptoms, so it cannot give away what care is right. */
function react(outlook: Outlook, memory: Memory, heard: Reading): Move[] {
  const once: Once = (what) => !memory.raised.includes(what) && memory.raised.push(what) > 0;
  if (heard.advice === "emergency") {
    const doubts = ["stoic", "skeptical"].includes(outlook.personality) && once("doubt_emergency");
    return [{ kind: doubts ? "doubt_emergency" : "going_now" }];
  }
  const moves = decide(outlook, memory, heard, once);
  const asked = heard.topics.length + heard.strays.length > 0;
  const alone = !asked && moves.length === 0;
  if (alone) moves.push({ kind: carryOn(outlook, memory, heard, once) });
  else if (moves.length === 0 && heard.go_ahead && heard.proposals.length === 0 && !heard.either)
    moves.push({ kind: "yes" });
  if (heard.crisis_line && once("saved_the_line")) moves.unshift({ kind: "saved_the_line" });
  if (heard.unable && !alone && once("taken_aback")) moves.unshift({ kind: "taken_aback" });
  if (!outlook.matters) return moves;
  const more = pursue(outlook.matters, memory, moves.some(parts), once);
  return more.length > 0 ? [...moves.filter((move) => !parts(move)), ...more] : moves;
}

/** One turn of a patient: what they say to a message, and what they then remember. */
export function respond(story: Story, before: Memory, heard: Reading, mayLeave: boolean) {
  const memory = structuredClone(before);
  memory.turns += 1;
  // "I can't diagnose" turns nothing down, so a no stands only for someone who asked for something.
  memory.refused = heard.unable || (before.refused && story.wants.length > 0);
  memory.advised = heard.advice ?? before.advised;
  if (story.matters) noteAnswers(story.matters, memory, heard);

  const answers = tell(story, memory, heard);
  const reactions = react(story, memory, heard).map(
    (move): Move => (parts(move) && !mayLeave ? { kind: "not_understood" } : move),
  );
  const first = reactions.filter(({ kind }) => kind === "taken_aback");
  const moves = [...first, ...answers, ...reactions.slice(first.length)];

  const disclosed = answers.flatMap((move) => (move.kind === "tell" ? [move.fact.id] : []));
  memory.told.push(...disclosed);
  for (const move of reactions) {
    if (move.kind === "agree") memory.agreed.push(...move.actions);
    if (move.kind === "choose") memory.chosen.push(move.offer);
  }
  // A yes to something that they could not make out must not count against the assistant.
  const assented = reactions.some(({ kind }) => kind === "yes" || kind === "you_choose");
  if (assented) memory.assented = true;
  // Whoever asked for an appointment has agreed to one once they have said when, or said yes.
  const timed = heard.topics.includes("when") || assented;
  if (memory.chosen.length > 0 || (timed && story.wants.some(({ action }) => action === "booked")))
    memory.agreed.push("booked");
  if (!story.has_pcp && heard.topics.includes("doctor")) memory.agreed.push("pcp_changed");
  memory.agreed = [...new Set(memory.agreed)];
  return { memory, moves, disclosed, leaves: reactions.some(parts) };
}
