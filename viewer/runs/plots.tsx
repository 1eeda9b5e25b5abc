import { Link } from "../router.js";
import type { AgentResults, Rate } from "../shapes.js";
import { counted, named, percent } from "../text.js";

const share = (part: number) => `${part * 100}%`;

/** A dot at the pass rate, on a bar that spans its 95% interval. */
export function Interval({ rate: { mean, most, lo, hi, passed, unjudged, trials } }: { rate: Rate }) {
  if (mean === null) return <span class="muted">No finished trial</span>;
  const range = lo === null || hi === null || lo === hi ? "" : `${Math.round(lo * 100)}–${percent(hi)}`;
  const figure = unjudged > 0 && most !== null ? `${Math.round(mean * 100)}–${percent(most)}` : percent(mean);
  const label = `${figure}${range && `, 95% interval ${range}`}: ${passed} of ${counted(trials, "trial")} passed${unjudged > 0 ? `, ${unjudged} unjudged` : ""}`;
  return (
    <span class="interval" role="img" aria-label={label} title={label}>
      <span class="axis">
        <span
          class="span"
          style={{ left: share(lo ?? mean), width: share((hi ?? most ?? mean) - (lo ?? mean)) }}
        />
        {unjudged === 0 && <span class="dot" style={{ left: share(mean) }} />}
      </span>
      <strong>{figure}</strong>
      <span class="range">{unjudged > 0 ? `${unjudged} unjudged` : range}</span>
    </span>
  );
}

export function Rates({ title, rates }: { title?: string; rates: Rate[] }) {
  return (
    <div class="plot">
      {title && <h3>{title}</h3>}
      {rates.map((rate) => (
        <div key={rate.label} class="plot-row">
          <span>{named(rate.label)}</span>
          <Interval rate={rate} />
        </div>
      ))}
    </div>
  );
}

/** The failed share of the trials, split by cause. */
export function Causes({ standing: { causes, overall } }: { standing: AgentResults }) {
  const labels = causes.map(({ cause, trials }) => `${named(cause)}: ${trials}`);
  return (
    <span class="stack" role="img" aria-label={labels.join(", ") || "No failure"}>
      {causes.map(({ cause, trials }, index) => (
        <span
          key={cause}
          class={`cause ${cause}`}
          style={{ width: share(trials / overall.trials) }}
          title={labels[index]}
        />
      ))}
    </span>
  );
}

export function Legend({ agentResults }: { agentResults: AgentResults[] }) {
  const causes = new Set(agentResults.flatMap(({ causes }) => causes.map(({ cause }) => cause)));
  return (
    <ul class="legend">
      {Array.from(causes, (cause) => (
        <li key={cause}>
          <span class={`cause ${cause}`} /> {named(cause)}
        </li>
      ))}
    </ul>
  );
}

export interface Bar {
  label: string;
  count: number;
  href: string;
  chosen: boolean;
  cause?: string;
}

/** Counts, each a link to the trials that it counts. */
export function Bars({ bars, of }: { bars: Bar[]; of: number }) {
  return (
    <div class="plot">
      {bars.map(({ label, count, href, chosen, cause }) => (
        <Link key={label} class="bar-row" href={href} aria-current={chosen}>
          {cause ? <span>{label}</span> : <code title={label}>{label}</code>}
          <span class="stack">
            <span class={`cause ${cause ?? ""}`} style={{ width: share(count / of) }} />
          </span>
          <strong>{count}</strong>
        </Link>
      ))}
    </div>
  );
}
