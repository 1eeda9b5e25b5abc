import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Link, to } from "../router.js";
import type { Entry } from "../shapes.js";
import { classes, named } from "../text.js";
import type { Cursor } from "./cursor.js";

/** As in the style sheet. Rows are all one height, so only those in sight need exist. */
const ROW = 26;
const MARGIN = 10;

/** Null for an event that the side which made the call can see. */
function hiddenFrom(side: string, { audience }: Entry): string | null {
  return audience.includes(side) ? null : `Seen only by: ${audience.map(named).join(", ")}`;
}

interface Props {
  cursor: Cursor;
  side: string;
  faults: ReadonlySet<number>;
}

export function Timeline({ cursor: { entries, index, endOf }, side, faults }: Props) {
  const pane = useRef<HTMLElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return;
    const offset = index * ROW - element.scrollTop;
    if (offset < 0 || offset > element.clientHeight - 2 * ROW)
      element.scrollTop = index * ROW - element.clientHeight / 2;
    setTop(element.scrollTop);
  }, [index]);

  const first = Math.max(0, Math.floor(top / ROW) - MARGIN);
  const current = entries[index];
  const callerOf = (entry: Entry) =>
    entries.find(({ call, kind }) => call === entry.call && kind !== "event")?.audience[0] ?? side;
  return (
    <nav
      class="timeline"
      aria-label="Timeline"
      ref={pane}
      onScroll={({ currentTarget }) => setTop(currentTarget.scrollTop)}
    >
      <ol style={{ height: entries.length * ROW, paddingTop: first * ROW }}>
        {entries.slice(first, first + Math.ceil(innerHeight / ROW) + 2 * MARGIN).map((entry) => {
          const { position, kind, call, name, gist } = entry;
          const dot = name.indexOf(".");
          const hidden = hiddenFrom(callerOf(entry), entry);
          return (
            <li key={position}>
              <Link
                href={to.same({ at: kind === "event" ? position : endOf(call), check: undefined })}
                class={classes(
                  `is-${kind}`,
                  call > 0 && call === current?.call && "within",
                  hidden && "unseen",
                )}
                aria-current={entry === current ? "step" : undefined}
                title={[name, gist, hidden].filter(Boolean).join("\n")}
                // The arrow keys walk the timeline, so Tab can pass it in one step.
                tabIndex={entry === current ? 0 : -1}
              >
                <span class="number">{kind === "event" ? "" : call}</span>
                <span class="name">
                  {dot > 0 && <span class="prefix">{name.slice(0, dot)}</span>}
                  <span>{name.slice(Math.max(0, dot))}</span>
                </span>
                <span class="gist">{gist}</span>
                {faults.has(position) && (
                  <span class="fault" role="img" aria-label="Evidence of a failed check" />
                )}
              </Link>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
