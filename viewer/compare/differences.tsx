import { useEffect, useRef } from "preact/hooks";
import { ValueText } from "../parts/value.js";
import { Mark } from "../parts/verdict.js";
import { Link, type Params, StateLink, to } from "../router.js";
import type { Both, Diff, Parting } from "../shapes.js";

export const LETTERS = ["a", "b"] as const;

export function Letter({ of }: { of: "a" | "b" }) {
  return <span class={`letter-tag ${of}`}>{of.toUpperCase()}</span>;
}

/** The page's state with both trials wound to one difference. */
export const atDifference = ({ path }: Parting): Params => ({
  path,
  at_a: undefined,
  at_b: undefined,
  app: undefined,
  record: undefined,
});

function Difference({ difference, chosen }: { difference: Parting; chosen: boolean }) {
  const { label, values, checks } = difference;
  return (
    <li>
      <StateLink class="difference" state={atDifference(difference)} aria-current={chosen}>
        <strong>{label}</strong>
        {LETTERS.map((letter) => {
          const value = values[letter];
          return (
            <span key={letter} class="said-by">
              <Letter of={letter} />
              {value === null ? <em class="muted">not done</em> : <ValueText value={value} />}
            </span>
          );
        })}
        {checks.length > 0 && <span class="flips">Flipped {checks.join(", ")}</span>}
      </StateLink>
    </li>
  );
}

/** In the order in which they are listed: the first parting, then by kind. */
export function sectionsOf({ differences, parted }: Diff): [title: string, Parting[]][] {
  const first = differences.find(({ path }) => path === parted);
  const rest = (kind: Parting["kind"]) => differences.filter((one) => one.kind === kind && one !== first);
  return [
    ["Where they parted", first ? [first] : []],
    ["Other decisions", rest("decision")],
    ["Steps that only one took", rest("step")],
    ["Wording", rest("prose")],
  ];
}

function Flipped({ flipped, ids }: { flipped: Diff["flipped"]; ids: Both<string> }) {
  return (
    <ul>
      {flipped.map(({ check, verdicts, reasons }) => (
        <li key={check} class="flipped">
          <code>{check}</code>
          {LETTERS.map((letter) => {
            const verdict = verdicts[letter];
            return (
              <span key={letter} class="said-by">
                <Letter of={letter} />
                {verdict && <Mark verdict={verdict} />}
                {verdict ? (
                  <Link href={to.trial(ids[letter], { check })}>{reasons[letter] ?? "See the trial"}</Link>
                ) : (
                  <em class="muted">not checked</em>
                )}
              </span>
            );
          })}
        </li>
      ))}
    </ul>
  );
}

export function Differences({ diff, chosen, ids }: { diff: Diff; chosen?: Parting; ids: Both<string> }) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [chosen?.path]);
  const [first, ...others] = sectionsOf(diff).map(
    ([title, found], index) =>
      found.length > 0 && (
        <details
          key={title}
          open={title !== "Wording" || found.some((one) => one === chosen)}
          aria-label={title}
        >
          <summary>
            {title} {index > 0 && <span class="count">{found.length}</span>}
          </summary>
          <ul>
            {found.map((one, place) => (
              <Difference key={place} difference={one} chosen={one === chosen} />
            ))}
          </ul>
        </details>
      ),
  );
  return (
    <div class="differences pane" ref={list}>
      {diff.twin !== null && <p class="aside">These are trials of a task and its twin. {diff.twin}</p>}
      {!diff.same_start && diff.twin === null && (
        <p class="aside">These trials did not start from the same task and world.</p>
      )}
      {first || <p class="aside">They made the same decisions and took the same steps.</p>}
      {diff.flipped.length > 0 && (
        <details open={diff.flipped.length <= 3} aria-label="Checks with another verdict">
          <summary>
            Checks with another verdict <span class="count">{diff.flipped.length}</span>
          </summary>
          <Flipped flipped={diff.flipped} ids={ids} />
        </details>
      )}
      {others}
    </div>
  );
}
