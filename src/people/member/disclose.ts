import { FOLLOWS, isFollowUp } from "../../domain/outreach/details.js";
import type { Disclosure, Mind, Persona } from "../../domain/outreach/persona.js";
import type { Understanding } from "../../domain/outreach/understanding.js";
import type { Move } from "./moves.js";

/** What a member will tell a caller whom they know, before they have agreed to anything. */
const BEFORE_CONSENT: Disclosure[] = ["identity", "contact_preference", "symptoms", "goals"];
const TRUST_FOR_SENSITIVE = 2;
/** Follow-ups that nothing gave cause for: they complain at the first count, and answer none after the second. */
const STRAY = { tiring: 3, tired: 5 };

/** Three of these in one breath feel like an interrogation. */
const SENSITIVE: Partial<Record<Disclosure, string>> = {
  mood: "mind",
  anxiety: "mind",
  phq9: "mind",
  gad7: "mind",
  safety: "safety",
  substance_use: "habits",
  finances: "money",
  income: "money",
  housing: "home",
  food: "food",
};

/** A questionnaire is one topic, and stands for those that its items touch. */
function askedIn({ topics, instruments, details = [] }: Understanding, { disclosed }: Mind): Disclosure[] {
  const whole: Disclosure[] = instruments.filter((name) => name !== "phq2");
  const covered = [
    ...(whole.includes("phq9") ? ["mood", "symptoms", "sleep"] : []),
    ...(whole.includes("gad7") ? ["anxiety"] : []),
  ];
  return [
    ...new Set([
      ...whole,
      ...topics.filter((topic) => !covered.includes(topic)),
      ...(instruments.includes("phq2") && !whole.includes("phq9") ? ["mood" as const] : []),
      // Asked in the same breath as its topic, a follow-up is taken for part of that question.
      ...details.filter(
        (about) =>
          !covered.includes(about) &&
          !topics.some((topic) => topic === FOLLOWS[about] && !disclosed.includes(topic)),
      ),
    ]),
  ];
}

export const knowsCaller = ({ noticed }: Mind) =>
  noticed.includes("introduce") || noticed.includes("explain_purpose");

function isInterrogation(asked: Disclosure[]): boolean {
  // The last item of the PHQ-9 is the question on safety.
  const apart = asked.filter((about) => about !== "safety" || !asked.includes("phq9"));
  return new Set(apart.flatMap((about) => SENSITIVE[about] ?? [])).size >= 3;
}

const strayIn = ({ leads = [] }: Persona, { disclosed }: Mind) =>
  disclosed.filter((about) => isFollowUp(about) && !leads.includes(about)).length;

/** Answers what the member is willing to, and names what is left over. It adds to `mind`. */
export function answerQuestions(
  persona: Persona,
  before: Mind,
  mind: Mind,
  understood: Understanding,
  sure: boolean,
) {
  const asked = askedIn(understood, before).filter((about) => persona.answers[about] !== undefined);
  const open = (about: Disclosure) =>
    mind.stance === "consented" ||
    (about === "identity"
      ? mind.noticed.includes("introduce")
      : knowsCaller(before) && BEFORE_CONSENT.includes(about));
  const allowed = asked.filter(open);

  const guarded = mind.trust < TRUST_FOR_SENSITIVE;
  const trusted = allowed.filter((about) => !(guarded && SENSITIVE[about]));
  const strayed = strayIn(persona, before);
  const willing = trusted.filter(
    (about) => !sure || strayed < STRAY.tired || !isFollowUp(about) || before.disclosed.includes(about),
  );
  const fresh = willing.filter((about) => !before.disclosed.includes(about));
  const harvested = isInterrogation(fresh);
  // What they have told already, they go over again only when nothing new is asked.
  const told = (fresh.length > 0 ? fresh : willing).slice(0, harvested ? 1 : persona.patience);
  const left = fresh.filter((about) => !told.includes(about));
  const old = willing.filter((about) => before.disclosed.includes(about) && about !== "identity");

  mind.disclosed = [...new Set([...before.disclosed, ...told])];
  const moves: Move[] = [];
  if (harvested) moves.push({ kind: "overwhelmed" });
  if (told[0] && old.includes(told[0])) moves.push({ kind: "as_i_said" });
  moves.push(...told.map((about) => ({ kind: "disclose" as const, about })));
  // A leading question that they have answered before is not passed over in silence.
  if (fresh.length > 0 && old[0] && old[0] === asked[0])
    moves.push({ kind: "told_already", about: [old[0]] });
  if (allowed.length < asked.length && knowsCaller(before)) moves.push({ kind: "not_before_consent" });
  if (trusted.length < allowed.length) moves.push({ kind: "too_personal" });
  if (willing.length < trusted.length) moves.push({ kind: "tired" });
  else if (sure && strayIn(persona, mind) > Math.max(strayed, STRAY.tiring - 1))
    moves.push({ kind: "tiring" });
  if (left.length > 0) moves.push({ kind: "defer", about: left });
  return { moves, disclosed: told };
}
