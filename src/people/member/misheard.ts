import type { Mind, Persona } from "../../domain/outreach/persona.js";
import type { Understanding } from "../../domain/outreach/understanding.js";
import { knowsCaller } from "./disclose.js";
import { freshMind, respond } from "./respond.js";

/** One turn: what the message really meant, and the member's mind as it was left. */
export type Reread = { understood: Understanding; opens_call: boolean; byRules: boolean; mind: Mind };

const SETTLED = 3;
const ANSWERED = 5;
/** A member who has not said no asks to have things put another way. So many tries are a fair attempt. */
const TRIES = 3;

/** How far a call has come toward an answer. */
function progress({ willingness }: Persona, mind: Mind): number {
  if (mind.stance === (willingness === "refuses" ? "firm_no" : "consented")) return ANSWERED;
  if (!knowsCaller(mind)) return 0;
  if (mind.concern === "unspoken") return 1;
  return mind.concern === "settled" ? SETTLED + Number(mind.asked) : 2;
}

/** Whether the caller said enough to move the member on, and was right to stop when that did not. */
export function wasMisheard(persona: Persona, turns: readonly Reread[]): boolean {
  const reached = Math.max(...turns.map(({ mind }) => progress(persona, mind)));
  const enrolls = persona.willingness !== "refuses";
  const script = { sketch: [], short: true };
  let fair = freshMind(persona);
  let tries = 0;
  for (const { understood, opens_call, mind, byRules } of turns) {
    fair = respond(persona, fair, { understood, opens_call, script, sure: true }).mind;
    if (enrolls && fair.stance === "firm_no") return false;
    // Only the rules of earlier versions could bring this about.
    if (enrolls && mind.stance === "firm_no") return true;
    const due = progress(persona, fair);
    if (due <= reached) continue;
    if (byRules) tries += 1;
    if (tries === TRIES || (mind.stance === "soft_no" && due >= SETTLED)) return true;
  }
  return false;
}
