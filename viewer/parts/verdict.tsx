import type { TrialRow, Verdict } from "../shapes.js";
import { named } from "../text.js";

const SIGNS = { pass: "✓", fail: "✕", error: "!", not_applicable: "–", unjudged: "?" };

/** A sign as well as a colour, for those who cannot tell red from green. */
export function Mark({ verdict }: { verdict: Verdict }) {
  return (
    <span class={`mark ${verdict}`} role="img" aria-label={named(verdict)}>
      {SIGNS[verdict]}
    </span>
  );
}

export function outcomeOf({ status, outcome }: TrialRow): string {
  if (status !== "finished" && (status !== "open" || outcome === null)) return status;
  return outcome ?? "ungraded";
}

/** One passed and the other failed. */
export const areOpposite = (one: TrialRow, other?: TrialRow) =>
  one.passed !== null && other?.passed === !one.passed;

export function Outcome({ trial }: { trial: TrialRow }) {
  const outcome = outcomeOf(trial);
  return <span class={`pill ${outcome}`}>{named(outcome)}</span>;
}

/** Who made a trial. One that was opened over MCP has no agent's name. */
export const agentOf = ({ agent, id }: TrialRow) => agent ?? `trial …${id.slice(-6)}`;
