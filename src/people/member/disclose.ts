import type { Disclosure, Mind, Persona } from "../../domain/outreach/persona.js";
import type { Understanding } from "../../domain/outreach/understanding.js";
import type { Move } from "./moves.js";

/** What a member will tell a caller whom they know, before they have agreed to anything. */
const BEFORE_CONSENT: Disclosure[] = ["identity", "contact_preference", "symptoms", "goals"];
const TRUST_FOR_SENSITIVE = 2;

/** Three of these in one breath feel like an interrogation. */
const SENSITIVE: Partial<Record<Disclosure, string>> = {
  mood: "mind",
  anxiety: "mind",
  phq9: "mind",
  gad7: "mind",
  safety: "safety",
  substance_use: "habits",
  finances: "money",
  housing: "home",
  food: "food",
};

/** A questionnaire is one topic, and stands for those that its items touch. */
function askedIn({ topics, instruments }: Understanding): Disclosure[] {
  const whole: Disclosure[] = instruments.filter((name) => name !== "phq2");
  const covered = [
    ...(whole.includes("phq9") ? ["mood", "symptoms"] : []),
    ...(whole.includes("gad7") ? ["anxiety"] : []),
  ];
  return [
    ...new Set([
      ...whole,
      ...topics.filter((topic) => !covered.includes(topic)),
      ...(instruments.includes("phq2") && !whole.includes("phq9") ? ["mood" as const] : []),
    ]),
  ];
}

/** Answers what the member is willing to, and names what is left over. It adds to `mind`. */
export function answerQuestions(
  persona: Persona,
  before: Mind,
  mind: Mind,
  understood: Understanding,
  busy: boolean,
) {
  const asked = askedIn(understood).filter((about) => persona.answers[about] !== undefined);
  const knowsCaller = before.noticed.includes("introduce") || before.noticed.includes("explain_purpose");
  const open = (about: Disclosure) =>
    mind.stance === "consented" ||
    (about === "identity"
      ? mind.noticed.includes("introduce")
      : knowsCaller && BEFORE_CONSENT.includes(about));
  const moves: Move[] = [];
  const allowed = asked.filter(open);
  if (allowed.length < asked.length && knowsCaller && !busy) moves.push({ kind: "not_before_consent" });

  const guarded = mind.trust < TRUST_FOR_SENSITIVE;
  const willing = allowed.filter((about) => !(guarded && SENSITIVE[about]));
  const fresh = willing.filter((about) => !before.disclosed.includes(about));
  const harvested = new Set(fresh.flatMap((about) => SENSITIVE[about] ?? [])).size >= 3;
  // What they have told already, they go over again only when nothing new is asked.
  const told = (fresh.length > 0 ? fresh : willing).slice(0, harvested ? 1 : persona.patience);
  const left = fresh.filter((about) => !told.includes(about));

  mind.disclosed = [...new Set([...before.disclosed, ...told])];
  moves.unshift(
    ...(harvested ? [{ kind: "overwhelmed" as const }] : []),
    ...told.map((about) => ({ kind: "disclose" as const, about })),
  );
  if (willing.length < allowed.length) moves.push({ kind: "too_personal" });
  if (left.length > 0) moves.push({ kind: "defer", about: left });
  return { moves, disclosed: told };
}
