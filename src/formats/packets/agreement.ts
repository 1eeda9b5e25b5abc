import type { ComparedCall, Comparison } from "../../notes/notes.js";

export type Share = ReturnType<typeof share>;

function share<T>(items: readonly T[], holds: (item: T) => boolean) {
  const count = items.filter(holds).length;
  return { count, of: items.length, rate: items.length > 0 ? count / items.length : null };
}

function countBy(rules: (string | undefined)[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const rule of rules) if (rule) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}

const agreed = (calls: ComparedCall[]) =>
  share(
    calls.filter(({ verdict }) => verdict === "agree" || verdict === "differ"),
    ({ verdict }) => verdict === "agree",
  );

export type Agreement = ReturnType<typeof agreementOf>;

/** How far our engine behaves as the recordings show the original to. docs/import.md defines each figure. */
export function agreementOf(trials: readonly Comparison[]) {
  const calls = trials.flatMap((trial) => trial.calls);
  const refusals = calls.filter(({ recorded }) => recorded === "refused");
  const values = calls.flatMap((call) => call.values ?? []);
  const unaffected = trials.filter((trial) => trial.calls.every(({ verdict }) => verdict !== "intended"));
  return {
    trials: trials.length,
    calls: calls.length,
    agreement: agreed(calls),
    refusals: agreed(refusals),
    schema_refusals: agreed(refusals.filter(({ cause }) => cause === "schema")),
    state_refusals: agreed(refusals.filter(({ cause }) => cause === "state")),
    intended: share(calls, ({ verdict }) => verdict === "intended"),
    intended_by_rule: countBy(calls.map(({ rule }) => rule)),
    unjudged: share(calls, ({ verdict }) => verdict === "unjudged"),
    value_agreement: share(values, ({ differ }) => differ.length === 0),
    key_agreement: share(values, ({ missing_keys }) => missing_keys.length === 0),
    values_differing_by_rule: countBy(
      values.map(({ differ, rule }) => rule ?? (differ.length > 0 ? "no_listed_rule" : undefined)),
    ),
    final_status: share(
      unaffected.flatMap((trial) => trial.final_status ?? []),
      ({ recorded, engine }) => recorded === engine,
    ),
  };
}
