import { useMemo } from "preact/hooks";
import type { Entry } from "../shapes.js";
import type { Cursor } from "./cursor.js";

interface Props {
  label: string;
  cursor: Cursor;
  /** The positions of the evidence for failed checks. */
  faults: ReadonlySet<number>;
  onMove(position: number): void;
}

/** With more events than this, a tick for each call would be a smear. */
const MOST_TICKS = 300;

/** One path for each kind of tick, so that ten thousand events are as cheap to draw as ten. */
function Ticks({ entries, faults }: { entries: readonly Entry[]; faults: ReadonlySet<number> }) {
  return useMemo(() => {
    const path = (top: number, has: (entry: Entry) => boolean) =>
      entries.map((entry, index) => (has(entry) ? `M${index} ${top}V10` : "")).join("");
    return (
      <svg
        viewBox={`0 0 ${Math.max(1, entries.length - 1)} 10`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {entries.length <= MOST_TICKS && <path class="tick" d={path(6, ({ kind }) => kind === "call")} />}
        <path class="tick refusal" d={path(3, ({ kind }) => kind === "refusal")} />
        <path class="tick fault" d={path(0, ({ position }) => faults.has(position))} />
      </svg>
    );
  }, [entries, faults]);
}

export function Slider({ label, cursor: { entries, index, at, positionAt }, faults, onMove }: Props) {
  const entry = entries[index];
  const last = entries.length - 1;
  const where = entry?.call ? `Call ${entry.call}` : "Set-up";
  return (
    <div class="slider">
      <button
        type="button"
        aria-label="Previous event"
        disabled={index <= 0}
        onClick={() => onMove(positionAt(index - 1))}
      >
        ‹
      </button>
      <button
        type="button"
        aria-label="Next event"
        disabled={index >= last}
        onClick={() => onMove(positionAt(index + 1))}
      >
        ›
      </button>
      <div class="track">
        <Ticks entries={entries} faults={faults} />
        <input
          type="range"
          aria-label={label}
          aria-valuetext={`${where}, event ${at}: ${entry?.name}`}
          min={0}
          max={Math.max(0, last)}
          value={index}
          onInput={({ currentTarget }) => onMove(positionAt(currentTarget.valueAsNumber))}
        />
      </div>
      <span class="where">
        <strong>{where}</strong> event {at}
      </span>
    </div>
  );
}
