import { useMemo } from "preact/hooks";
import type { Entry } from "../shapes.js";

/** A place among the events that one view can see. */
export interface Cursor {
  entries: readonly Entry[];
  index: number;
  /** The position of the current event. */
  at: number;
  /** The position of the event at an index, or of the nearest one. */
  positionAt(index: number): number;
  /** The position of a call's last event, where all that it did has happened. */
  endOf(call: number): number;
  /** The end of the call before or after the current one. */
  nextCall(by: 1 | -1): number;
}

/** With no position given, the cursor is at the last event, and stays there as a trial grows. */
export function useCursor(
  all: readonly Entry[],
  as: string | undefined,
  position: string | number | undefined,
): Cursor {
  const entries = useMemo(() => all.filter(({ audience }) => !as || audience.includes(as)), [all, as]);
  const wanted = /^\d+$/.test(String(position)) ? Number(position) : Number.POSITIVE_INFINITY;
  const index = Math.max(
    0,
    entries.findLastIndex((entry) => entry.position <= wanted),
  );
  const positionAt = (index: number) =>
    entries[Math.max(0, Math.min(entries.length - 1, index))]?.position ?? 0;
  const endOf = (call: number) => positionAt(entries.findLastIndex((entry) => entry.call <= call));
  const current = entries[index]?.call ?? 0;
  return {
    entries,
    index,
    at: positionAt(index),
    positionAt,
    endOf,
    nextCall: (by) =>
      endOf(by < 0 ? current - 1 : (entries.find(({ call }) => call > current)?.call ?? current)),
  };
}
