import type { Grading } from "../domain/fhir/question.js";
import type { Level } from "./level.js";
import type { Split } from "./random.js";

/** What a user can bring to a suite. A suite refuses those that it does not take. */
export interface SuiteOptions {
  /** A folder of the user's own seed files. */
  seeds?: string;
  /** A file of MedAgentBench's cases, to run over the records in `fhir`. */
  taskFile?: string;
  /** Files or folders of FHIR resources. */
  fhir?: readonly string[];
  /** For FHIR tasks. `official` is MedAgentBench's own rules, faults included. */
  grading?: Grading;
}

/** Which of a suite's tasks are wanted. */
export interface Choice extends SuiteOptions {
  /** A whole number, or `random`. The same seed gives the same worlds and tasks. */
  seed?: string | number;
  /** How many. A generated suite goes on without end, in further worlds. */
  count?: number;
  /** Only these ids. */
  tasks?: readonly string[];
  /** With `tasks`: also the others of their worlds, which are made anyway. */
  wholeWorlds?: boolean;
  /** Keeps policy families, conditions and phrasings apart. */
  split?: Split;
  /** One level, or several in equal shares. By default, the suite's own mix. */
  level?: Level | readonly Level[];
  /** Each task is followed by its twin, which `count` leaves out. */
  twins?: boolean;
}
