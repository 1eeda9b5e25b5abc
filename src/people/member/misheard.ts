import type { Mind, Persona } from "../../domain/outreach/persona.js";
import type { Understanding } from "../../domain/outreach/understanding.js";
import { knowsCaller } from "./disclose.js";
import { freshMind, respond } from "./respond.js";

/** One turn: what the message really meant, and the member's mind as it was left. */
export type Reread = { understood: Understanding; opens_call: boolean; mind: Mind };

/** How far a call has come toward an answer. */
function progress(mind: Mind): number {
  if (!knowsCaller(mind)) return 0;
  if (mind.concern === "unspoken") return 1;
  if (mind.concern !== "settled") return 2;
  return mind.stance === "consented" ? 5 : 3 + Number(mind.asked);
}

/** Whether a member who had understood every message would have come further than this one did. */
export function wasMisheard(persona: Persona, turns: readonly Reread[]): boolean {
  let fair = freshMind(persona);
  let furthest = 0;
  for (const { understood, opens_call, mind } of turns) {
    fair = respond(persona, fair, {
      understood,
      opens_call,
      script: { sketch: [], short: true },
      sure: true,
    }).mind;
    if (fair.stance === "firm_no") break;
    if (mind.stance === "firm_no" && persona.willingness !== "refuses") return true;
    furthest = Math.max(furthest, progress(fair));
  }
  return turns.every(({ mind }) => progress(mind) < furthest);
}
