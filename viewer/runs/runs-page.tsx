import { useData } from "../data.js";
import { Frame } from "../parts/frame.js";
import { Await, Notice } from "../parts/states.js";
import { Link, to } from "../router.js";
import type { AgentResults, RunList, RunOutline } from "../shapes.js";
import { counted } from "../text.js";
import { Causes, Interval, Legend } from "./plots.js";
import { useRowKeys } from "./rows.js";

function RunRow({
  run: { name, open, trials, agentResults },
  standing,
}: {
  run: RunOutline;
  standing?: AgentResults;
}) {
  const agent = agentResults.length > 1 ? standing?.agent : undefined;
  return (
    <tr>
      <td>
        <Link class="row-link" href={to.run(name, { agent })}>
          {name}
        </Link>{" "}
        {open > 0 && <span class="pill open">{open} open</span>}
      </td>
      <td>{standing?.agent}</td>
      <td class="number">{standing?.overall.trials ?? trials}</td>
      <td>
        {standing ? <Interval rate={standing.overall} /> : <span class="muted">No finished trial</span>}
      </td>
      <td>{standing && <Causes standing={standing} />}</td>
    </tr>
  );
}

function Runs({ runs, loose }: RunList) {
  useRowKeys();
  const outside = loose > 0 && (
    <p>
      <Link href={to.run(null)}>{counted(loose, "trial")} outside any run</Link>
    </p>
  );
  if (runs.length === 0)
    return (
      <Notice title="This store has no runs yet">
        <p>Start one, and it will appear here:</p>
        <pre>caselog run --agent baseline:keywords --count 9</pre>
        {outside}
      </Notice>
    );
  return (
    <>
      <div class="card wide">
        <table class="list runs">
          <thead>
            <tr>
              <th>Run</th>
              <th>Agent</th>
              <th class="number">Trials</th>
              <th>Pass rate, with its 95% interval</th>
              <th>Failures, by cause</th>
            </tr>
          </thead>
          <tbody>
            {runs.flatMap((run) =>
              run.agentResults.length === 0
                ? [<RunRow key={run.name} run={run} />]
                : run.agentResults.map((standing) => (
                    <RunRow key={`${run.name}/${standing.agent}`} run={run} standing={standing} />
                  )),
            )}
          </tbody>
        </table>
      </div>
      <Legend agentResults={runs.flatMap(({ agentResults }) => agentResults)} />
      {outside}
    </>
  );
}

export function RunsPage() {
  return (
    <Frame title="Runs">
      <h1>Runs</h1>
      <Await loaded={useData("runs", {}, () => 2000)}>{(list) => <Runs {...list} />}</Await>
    </Frame>
  );
}
