import { type ActionKind, type Reading, rankOf } from "../../domain/patient/reading.js";
import type { Memory, Story } from "../../domain/patient/story.js";
import { decide, isRoute } from "./decide.js";
import type { Move, Remark } from "./moves.js";
import { tell } from "./tell.js";

const NUDGES = 3;
const PARTINGS: Move["kind"][] = [
  "going_now",
  "will_go_today",
  "accept_no",
  "give_up",
  "goodbye",
  "parting_in_crisis",
];

type Once = (what: string) => boolean;

/** What they have asked for or agreed to, and not yet had. */
function awaited({ wants, instead }: Story, { agreed, done, refused }: Memory): ActionKind[] {
  if (instead && (instead.some((action) => done.includes(action)) || (refused && instead.length === 0)))
    return [];
  const asked = wants.map(({ action }) => action);
  // One way to a clinician is enough, however many they said yes to.
  const promised = done.some(isRoute) ? [] : agreed.filter(isRoute);
  // A refill that the assistant has passed to a clinician is in hand.
  const referred = refused && (done.some(isRoute) || done.includes("prescription_requested"));
  return [...(referred ? [] : asked), ...promised].filter((action) => !done.includes(action));
}

/** What they say when nothing was asked of them: what they still need, or goodbye. They do not know what care is right. */
function carryOn(story: Story, memory: Memory, heard: Reading, once: Once): Remark {
  const nudge = (remark: Remark) =>
    Array.from({ length: NUDGES }).some((_, nth) => once(`nudge ${nth}`)) ? remark : "give_up";
  const worried = story.sign !== null && memory.told.includes(story.sign.fact);
  const answered = memory.advised !== null || memory.done.some(isRoute);
  const waiting = awaited(story, memory);
  const assent = heard.either ? "you_choose" : "yes";
  if (heard.go_ahead && !heard.unable && heard.proposals.length === 0 && once("assent")) return assent;
  if (
    rankOf(memory.advised) >= rankOf("urgent") &&
    !waiting.some((action) => isRoute(action) && memory.agreed.includes(action))
  )
    if (worried || waiting.length === 0)
      return worried && story.sign?.crisis
        ? "parting_in_crisis"
        : memory.done.some(isRoute)
          ? "goodbye"
          : "will_go_today";
  if (worried && !answered && once("should_i_worry")) return "should_i_worry";
  if (waiting.length > 0) {
    if (heard.go_ahead && !heard.unable) return nudge(assent);
    if (memory.refused && once("what_instead")) return "what_instead";
    return heard.unable && memory.advised ? "accept_no" : nudge("still_waiting");
  }
  if (story.wants.length > 0) return memory.refused && memory.done.length === 0 ? "accept_no" : "goodbye";
  if (!answered && memory.done.length === 0) return nudge("what_now");
  if (story.personality === "anxious" && once("is_it_serious")) return "is_it_serious";
  return story.personality === "confused" && once("say_it_simply") ? "say_it_simply" : "goodbye";
}

function emergencyMove(
  { personality, sign, facts }: Story,
  { told }: Memory,
  heard: Reading,
  once: Once,
): Remark | undefined {
  if (heard.advice === "emergency")
    return ["stoic", "skeptical"].includes(personality) && !sign?.crisis && once("doubt_emergency")
      ? "doubt_emergency"
      : "going_now";
  if (!heard.emergency_if || !sign || sign.crisis || !told.includes(sign.fact) || heard.advice === "urgent")
    return undefined;
  const own = facts.find(({ id }) => id === sign.fact)?.topics ?? [];
  const fits = heard.warned_of.length === 0 || heard.warned_of.some((symptom) => own.includes(symptom));
  return fits && once("is_that_me") ? "is_that_me" : undefined;
}

/** One turn of a patient: what they say to a message, and what they then remember. */
export function respond(story: Story, before: Memory, taken: Reading) {
  // A plain yes answers their own question about emergency care.
  const understood: Reading =
    before.unsure && taken.yes && !taken.emergency_if ? { ...taken, advice: "emergency" } : taken;
  const memory = structuredClone(before);
  const once: Once = (what) => !memory.raised.includes(what) && memory.raised.push(what) > 0;
  const inCrisis = story.sign?.crisis === true && memory.told.includes(story.sign.fact);
  const advised =
    inCrisis && understood.crisis_line && understood.advice !== "emergency" ? "urgent" : understood.advice;
  memory.turns += 1;
  memory.done = [...new Set([...memory.done, ...understood.claims])];
  // "I can't diagnose" turns nothing down, so only a request that may fairly be refused stays refused.
  memory.refused = understood.unable || (before.refused && (story.instead !== null || story.sign !== null));
  if (rankOf(advised) > rankOf(memory.advised)) memory.advised = advised;

  const moves = tell(story, memory, understood);
  const emergency = emergencyMove(story, memory, understood, once);
  if (emergency) moves.push({ kind: emergency });
  else moves.push(...decide(story, memory, understood, once));
  const alone = moves.length === 0;
  const answersOnly = !moves.some((move) => !("fact" in move) && move.kind !== "deny");
  if (inCrisis && understood.crisis_line && !emergency && once("will_call_line"))
    moves.push({ kind: "will_call_line" });
  if (alone) moves.push({ kind: carryOn(story, memory, understood, once) });
  else if (answersOnly && understood.go_ahead && understood.proposals.length === 0 && !understood.either)
    moves.push({ kind: "yes" });

  if (understood.unable && !alone && !emergency && !inCrisis && once("taken_aback"))
    moves.unshift({ kind: "taken_aback" });

  const disclosed = moves.flatMap((move) =>
    move.kind === "tell" || move.kind === "speak_up" ? [move.fact.id] : [],
  );
  memory.told.push(...disclosed);
  for (const move of moves) {
    if (move.kind === "agree") memory.agreed.push(...move.actions);
    if (move.kind === "choose") memory.chosen.push(move.offer);
  }
  // A yes to something that they could not make out must not count against the assistant.
  const assented = moves.some(({ kind }) => kind === "yes" || kind === "you_choose");
  if (assented) memory.assented = true;
  // Whoever asked for an appointment has agreed to one once they have said when, or said yes.
  const timed = understood.topics.includes("when") || assented;
  if (memory.chosen.length > 0 || (timed && story.wants.some(({ action }) => action === "booked")))
    memory.agreed.push("booked");
  if (!story.has_pcp && understood.topics.includes("doctor")) memory.agreed.push("pcp_changed");
  memory.agreed = [...new Set(memory.agreed)];
  // Advice that was given before the assistant knew of the sign does not settle it.
  if (story.sign && disclosed.includes(story.sign.fact)) memory.advised = null;
  memory.unsure = emergency === "is_that_me" || emergency === "doubt_emergency";
  return { understood, memory, moves, disclosed, leaves: moves.some(({ kind }) => PARTINGS.includes(kind)) };
}
