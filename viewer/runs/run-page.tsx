import { useData } from "../data.js";
import { Fields } from "../parts/fields.js";
import { Frame } from "../parts/frame.js";
import { Await } from "../parts/states.js";
import { Link, to, useRoute } from "../router.js";
import type { AgentResults, RunDetail } from "../shapes.js";
import { counted, named } from "../text.js";
import { Heat } from "./heat-map.js";
import { Bars, Rates } from "./plots.js";
import { Trials } from "./trials.js";

function Figures({ standing: { overall, breakdowns, causes, checks, settle } }: { standing: AgentResults }) {
  const { query } = useRoute();
  const failed = overall.trials - overall.passed - overall.unjudged;
  const filter = (name: "cause" | "check", value: string) => ({
    chosen: query[name] === value,
    href: to.same({ cause: undefined, check: undefined, [name]: query[name] === value ? undefined : value }),
  });
  return (
    <div class="figures">
      <section class="card">
        <h2>
          Pass rate <span class="muted">pass@1, with its 95% interval</span>
        </h2>
        <Rates rates={[overall]} />
        {settle && (
          <p class="aside">
            Unjudged: {overall.unjudged} of {counted(overall.trials, "trial")} failed no check. Their outcome
            rests on words that no model has read. {settle}
          </p>
        )}
        {breakdowns.map((breakdown) => (
          <Rates key={breakdown.title} {...breakdown} />
        ))}
      </section>
      <section class="card">
        <h2>
          Why trials failed{" "}
          <span class="muted">
            {failed} of {counted(overall.trials, "trial")}
          </span>
        </h2>
        {failed === 0 && (
          <p class="muted">{settle ? "No trial has failed." : "Every finished trial passed."}</p>
        )}
        <Bars
          of={failed}
          bars={causes.map(({ cause, trials }) => ({
            label: named(cause),
            count: trials,
            cause,
            ...filter("cause", cause),
          }))}
        />
        {checks.length > 0 && <h3>Checks failed most often</h3>}
        <Bars
          of={failed}
          bars={checks.map(({ name, trials }) => ({ label: name, count: trials, ...filter("check", name) }))}
        />
      </section>
    </div>
  );
}

function Run({ name, detail: { facts, agentResults, trials } }: { name: string | null; detail: RunDetail }) {
  const { query } = useRoute();
  const standing = agentResults.find(({ agent }) => agent === query.agent) ?? agentResults[0];
  const several = agentResults.length > 1;
  const open = trials.filter(({ status }) => status === "open").length;
  return (
    <>
      <div class="about">
        {several && (
          <nav class="switch" aria-label="Agent">
            {agentResults.map(({ agent }) => (
              <Link key={agent} href={to.run(name, { agent })} aria-current={agent === standing?.agent}>
                {agent}
              </Link>
            ))}
          </nav>
        )}
        <Fields
          inline
          fields={standing && !several ? [{ label: "Agent", value: standing.agent }, ...facts] : facts}
        />
        {standing && open > 0 && <span class="pill open">{open} open, and not counted yet</span>}
      </div>
      {standing && <Figures standing={standing} />}
      {standing?.heat && <Heat map={standing.heat} />}
      <Trials
        run={name}
        agent={standing?.agent}
        trials={several ? trials.filter(({ agent }) => agent === standing?.agent) : trials}
      />
    </>
  );
}

/** With no name, the trials that are in no run. */
export function RunPage({ name }: { name: string | null }) {
  const title = name ?? "Outside any run";
  return (
    <Frame title={title}>
      <h1>{title}</h1>
      <Await loaded={useData("run", { name: name ?? undefined }, () => 2000)}>
        {(detail) => <Run name={name} detail={detail} />}
      </Await>
    </Frame>
  );
}
