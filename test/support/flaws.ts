import { core } from "../../src/suites/core/suites.js";
import { flawsOf } from "../../src/suites/scripted-agents.js";

/** Those of suites core and extended. */
export const flaws = flawsOf(core.kinds);
