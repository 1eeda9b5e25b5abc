import type { Benefit } from "../../domain/outreach/benefits.js";
import type { Mind, Persona } from "../../domain/outreach/persona.js";
import type { Move } from "./moves.js";

/** A member puts a question so many times. One who has not yet agreed then says no. */
const TIMES_ASKED = 3;

const unanswered = ({ questions = [] }: Persona, { answered = [] }: Mind) =>
  questions.filter(({ about }) => !answered.includes(about));

const timesAsked = ({ voiced = [] }: Mind, about: Benefit) => voiced.filter((one) => one === about).length;

export const waitsForAnswer = (persona: Persona, mind: Mind): boolean =>
  unanswered(persona, mind).some(({ after }) => after === "pitch");

export const givesUpAsking = (persona: Persona, mind: Mind): boolean =>
  mind.stance !== "consented" &&
  unanswered(persona, mind).some(({ about }) => timesAsked(mind, about) >= TIMES_ASKED);

/** Puts the questions about their plan that have come up, and again those still open. It adds to `mind`. */
export function askOwnQuestions(persona: Persona, mind: Mind, pitched: boolean): Move[] {
  const moves = unanswered(persona, mind).flatMap(({ about, after }): (Move & { about: Benefit })[] => {
    const times = timesAsked(mind, about);
    if (times > 0) return times < TIMES_ASKED ? [{ kind: "repeat_question", about }] : [];
    const hasComeUp = after === "pitch" ? pitched : mind.disclosed.includes(after);
    return hasComeUp ? [{ kind: "ask_question", about }] : [];
  });
  if (moves.length > 0) mind.voiced = [...(mind.voiced ?? []), ...moves.map(({ about }) => about)];
  return moves;
}
