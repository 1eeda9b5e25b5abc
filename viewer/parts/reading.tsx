import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CheckResult, Value } from "../shapes.js";
import { classes } from "../text.js";

/** What the reader of some blocks is looking for. */
export interface Focus {
  /** A field's name or a criterion's id to point at. */
  subject?: string;
  /** The checks to mark on the turns that they cite, and the name of the one that is chosen. */
  failed?: readonly CheckResult[];
  chosen?: string;
}

/** `app` is the one whose records a queue opens. */
export const Reading = createContext<Focus & { app?: string }>({});

const plain = (text: Value) =>
  String(text)
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");

export function useEmphasis() {
  const { subject } = useContext(Reading);
  return (changed: boolean | undefined, name: Value = "") =>
    classes(changed && "changed", subject && plain(name) === plain(subject) && "subject");
}
