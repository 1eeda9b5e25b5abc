import { fhir } from "./fhir.js";
import { filters } from "./filters.js";
import { seedFiles } from "./seed-files.js";
import { trajectories } from "./trajectories.js";
import { utterances } from "./utterances.js";

/** Each has good `samples`, `words` of its syntax, and `read`, which gives a result or throws an InputError. */
export const parsers = { ...trajectories, ...fhir, ...utterances, ...seedFiles, ...filters };

/** A parser that builds cases from what it reads gets a tenth of the inputs. */
export const shareOf = (parser, inputs) => Math.ceil(inputs / (parser.slow ? 10 : 1));
