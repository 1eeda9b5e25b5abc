import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { StateLink } from "../router.js";
import type { Entry } from "../shapes.js";
import { classes, named } from "../text.js";
import type { Cursor } from "./cursor.js";

/** As in the style sheet. Rows are all one height, so only those in sight need exist. */
const ROW = 26;
const MARGIN = 4;

/** Null for an event that the side which made the call can see. */
function hiddenFrom(side: string, { audience }: Entry): string | null {
  return audience.includes(side) ? null : `Seen only by: ${audience.map(named).join(", ")}`;
}

interface RowProps {
  entry: Entry;
  current: Entry | undefined;
  /** Where following it leads. */
  at: number;
  hidden: string | null;
  fault: boolean;
}

function Row({ entry, current, at, hidden, fault }: RowProps) {
  const { kind, call, name, gist } = entry;
  const dot = Math.max(0, name.indexOf("."));
  return (
    <li>
      <StateLink
        state={{ at, check: undefined }}
        class={classes(`is-${kind}`, call > 0 && call === current?.call && "within", hidden && "unseen")}
        aria-current={entry === current ? "step" : undefined}
        title={[name, gist, hidden].filter(Boolean).join("\n")}
        // The arrow keys walk the timeline, so Tab can pass it in one step.
        tabIndex={entry === current ? 0 : -1}
      >
        <span class="number">{kind === "event" ? "" : call}</span>
        <span class="name">
          {dot > 0 && <span class="muted">{name.slice(0, dot)}</span>}
          {name.slice(dot)}
        </span>
        <span class="gist">{gist}</span>
        {fault && <span class="fault" role="img" aria-label="Evidence of a failed check" />}
      </StateLink>
    </li>
  );
}

interface Props {
  cursor: Cursor;
  side: string;
  faults: ReadonlySet<number>;
}

export function Timeline({ cursor: { entries, index, endOf }, side, faults }: Props) {
  const pane = useRef<HTMLElement>(null);
  const view = useRef({ top: 0, height: innerHeight, index: -1 }).current;
  const [, redraw] = useState({});
  // Where to scroll is decided before drawing, so that a jump draws the rows once.
  const offset = index * ROW - view.top;
  if (index !== view.index && (offset < 0 || offset > view.height - 2 * ROW))
    view.top = Math.max(0, Math.min(index * ROW - view.height / 2, entries.length * ROW - view.height));
  view.index = index;
  useLayoutEffect(() => {
    pane.current?.scrollTo(0, view.top);
  }, [index, view.height]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([size]) => {
      Object.assign(view, { height: size?.contentRect.height, index: -1 });
      redraw({});
    });
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, []);

  const first = Math.max(0, Math.floor(view.top / ROW) - MARGIN);
  const count = Math.ceil(view.height / ROW) + 2 * MARGIN;
  const callers = useMemo(
    () =>
      new Map(
        entries.filter(({ kind }) => kind !== "event").map(({ call, audience }) => [call, audience[0]]),
      ),
    [entries],
  );
  const rows = useMemo(() => {
    return entries
      .slice(first, first + count)
      .map((entry, slot) => (
        <Row
          key={slot}
          entry={entry}
          current={entries[index]}
          at={entry.kind === "event" ? entry.position : endOf(entry.call)}
          hidden={hiddenFrom(callers.get(entry.call) ?? side, entry)}
          fault={faults.has(entry.position)}
        />
      ));
  }, [entries, index, first, count, side, faults]);
  const follow = (top: number) => {
    if (Math.abs(top - view.top) < 1) return;
    view.top = top;
    redraw({});
  };
  return (
    <nav
      class="timeline"
      aria-label="Timeline"
      ref={pane}
      onScroll={({ currentTarget }) => follow(currentTarget.scrollTop)}
    >
      <ol style={{ height: entries.length * ROW, paddingTop: first * ROW }}>{rows}</ol>
    </nav>
  );
}
