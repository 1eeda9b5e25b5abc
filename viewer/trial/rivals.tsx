import { useData } from "../data.js";
import { useKeys } from "../keys.js";
import { Select } from "../parts/select.js";
import { agentOf, areOpposite, outcomeOf } from "../parts/verdict.js";
import { go, Link, to } from "../router.js";
import type { TrialRow } from "../shapes.js";

const describe = (trial: TrialRow) =>
  [
    agentOf(trial),
    trial.run !== trial.agent && trial.run,
    (trial.attempt ?? 1) > 1 && `attempt ${trial.attempt}`,
    outcomeOf(trial),
  ]
    .filter(Boolean)
    .join(" · ");

/** Offers the trial that best explains this one: another of the same task, with the other outcome. */
export function Rivals({ trial }: { trial: TrialRow }) {
  const rivals = useData("rivals", { id: trial.id }).data;
  const unlike = rivals?.filter((rival) => areOpposite(trial, rival));
  const best = unlike?.find(({ agent }) => agent === "reference") ?? unlike?.[0] ?? rivals?.[0];
  useKeys({ c: () => best && go(to.compare(trial.id, best.id)) });
  if (!rivals) return null;
  if (!best) return <span class="muted">No other trial of this task to compare</span>;
  return (
    <div class="rivals">
      <Link class="button primary" href={to.compare(trial.id, best.id)}>
        Compare with {agentOf(best)} ({outcomeOf(best)})
      </Link>
      {rivals.length > 1 && (
        <Select
          label="Compare with another trial"
          none="Another…"
          value={undefined}
          options={rivals.map((rival) => [rival.id, describe(rival)])}
          onChoose={(id) => id && go(to.compare(trial.id, id))}
        />
      )}
    </div>
  );
}
