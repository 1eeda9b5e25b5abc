import { useRef } from "preact/hooks";
import { useData } from "../data.js";
import { useKeys } from "../keys.js";
import { Select } from "../parts/select.js";
import { Notice } from "../parts/states.js";
import { areOpposite, Outcome, outcomeOf } from "../parts/verdict.js";
import { adjust, Link, to, useRoute } from "../router.js";
import type { ListedTrial } from "../shapes.js";
import { counted, named } from "../text.js";
import { useRowKeys } from "./rows.js";

const PAGE = 200;
const CHECKS_SHOWN = 2;

/** Another run's trials by task and attempt. `versus` is `RUN/AGENT`; a run's name has no slash. */
function useRivals(versus: string | undefined): Map<string, ListedTrial> {
  const [name, ...agent] = versus?.split("/") ?? [];
  const { data } = useData("run", name ? { name } : undefined, () => 5000);
  const trials = data?.trials.filter(
    (trial) => trial.run === name && trial.agent === agent.join("/") && trial.status !== "abandoned",
  );
  return new Map(trials?.map((trial) => [attemptOf(trial), trial]));
}

const attemptOf = ({ task, attempt }: ListedTrial) => `${attempt} ${task}`;

function Row({ trial, rival, versus }: { trial: ListedTrial; rival?: ListedTrial; versus: boolean }) {
  const { id, task, attempt, domain, difficulty, cause, failed_checks: failed, error } = trial;
  return (
    <tr>
      <td>
        <Link class="row-link" href={to.trial(id)}>
          {task}
        </Link>
        {(attempt ?? 1) > 1 && <span class="muted"> attempt {attempt}</span>}
        {trial.run === null && <span class="muted"> …{id.slice(-6)}</span>}
      </td>
      <td>
        {named(domain)} <span class="muted">{difficulty}</span>
      </td>
      <td>
        <Outcome trial={trial} />
      </td>
      {versus && (
        <td class="versus">
          {rival && <Outcome trial={rival} />} {rival && <Link href={to.compare(id, rival.id)}>Diff</Link>}
        </td>
      )}
      <td>{cause && named(cause)}</td>
      <td class="failed-checks">
        {failed.slice(0, CHECKS_SHOWN).map((check) => (
          <Link key={check} href={to.trial(id, { check })}>
            <code>{check}</code>
          </Link>
        ))}
        {failed.length > CHECKS_SHOWN && <span class="muted">and {failed.length - CHECKS_SHOWN} more</span>}
        {error && <span class="muted">{error}</span>}
      </td>
    </tr>
  );
}

export function Trials({
  run,
  agent,
  trials,
}: {
  run: string | null;
  agent?: string;
  trials: ListedTrial[];
}) {
  const { q = "", outcome, cause, check, versus, rows } = useRoute().query;
  const others = (useData("runs", run === null ? undefined : {}).data?.runs ?? [])
    .flatMap(({ name, agentResults }) => agentResults.map((standing) => ({ name, agent: standing.agent })))
    .filter((other) => other.name !== run || other.agent !== agent);
  const rivals = useRivals(versus);
  const search = useRef<HTMLInputElement>(null);
  useRowKeys();
  useKeys({ "/": () => search.current?.focus() });

  const differs = (trial: ListedTrial) => areOpposite(trial, rivals.get(attemptOf(trial)));
  const kept = trials.filter(
    (trial) =>
      (!outcome || (outcome === "differs" ? differs(trial) : outcomeOf(trial) === outcome)) &&
      (!cause || trial.cause === cause) &&
      (!check || trial.kinds.includes(check)) &&
      [trial.task, trial.id, ...trial.failed_checks].some((text) =>
        text.toLowerCase().includes(q.toLowerCase()),
      ),
  );
  const limit = Number(rows) || PAGE;
  const outcomes = [...new Set(trials.map(outcomeOf))].sort().map((name) => [name, named(name)] as const);
  return (
    <section aria-label="Trials">
      <div class="filters">
        <h2>
          {kept.length < trials.length
            ? `${kept.length} of ${counted(trials.length, "trial")}`
            : counted(kept.length, "trial")}
        </h2>
        {(cause ?? check) && (
          <Link
            class="button"
            href={to.same({ cause: undefined, check: undefined })}
            title="Remove this filter"
          >
            {cause ? named(cause) : check} ✕
          </Link>
        )}
        <input
          type="search"
          ref={search}
          aria-label="Filter by task or check"
          placeholder="Filter by task or check"
          value={q}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
          onInput={({ currentTarget }) => adjust({ q: currentTarget.value || undefined })}
        />
        <Select
          label="Outcome"
          none="Any outcome"
          value={outcome}
          options={versus ? [...outcomes, ["differs", "Only one passed"]] : outcomes}
          onChoose={(chosen) => adjust({ outcome: chosen })}
        />
        {others.length > 0 && (
          <Select
            label="Compare with a run"
            none="Compare with…"
            value={versus}
            options={others.map(({ name, agent }) => [
              `${name}/${agent}`,
              name === agent ? `Against ${name}` : `Against ${name} · ${agent}`,
            ])}
            onChoose={(chosen) =>
              adjust({ versus: chosen, ...(outcome === "differs" && !chosen && { outcome: undefined }) })
            }
          />
        )}
      </div>
      <div class="card wide">
        {kept.length === 0 ? (
          <Notice title={trials.length === 0 ? "No trials yet" : "No trial matches"} />
        ) : (
          <table class="list">
            <thead>
              <tr>
                <th>Task</th>
                <th>Domain</th>
                <th>Outcome</th>
                {versus && <th>The other run</th>}
                <th>Cause</th>
                <th>Failed checks</th>
              </tr>
            </thead>
            <tbody>
              {kept.slice(0, limit).map((trial) => (
                <Row
                  key={trial.id}
                  trial={trial}
                  rival={rivals.get(attemptOf(trial))}
                  versus={Boolean(versus)}
                />
              ))}
            </tbody>
          </table>
        )}
      </div>
      {kept.length > limit && (
        <p>
          <Link class="button" href={to.same({ rows: limit + PAGE })}>
            Show more
          </Link>
        </p>
      )}
    </section>
  );
}
