import type { Call } from "../../../domain/trial/events.js";
import type { Part } from "./layouts.js";

/** One line of an app's queue, such as a case or a patient. */
export interface Item {
  key: string;
  /** Other ids by which a call can name it. */
  aliases?: readonly (string | null | undefined)[];
  title: string;
  row(): Record<string, unknown>;
  open(): Part[];
}

/** How one app is drawn. It is given only its own side's state, as its tools are. */
export interface App<State> {
  title: string;
  /** It shows the side's other calls too, so following the agent stays in it. */
  showsEveryCall?: boolean;
  /** For an app whose calls mostly read: what the current one found. */
  read?(call: Call): Part[];
  items(state: State): Item[];
}

export type Apps<State> = Record<string, App<State>>;
