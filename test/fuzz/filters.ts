import { queryTrials } from "../../src/analysis/query/filter.js";
import { Engine } from "../../src/engine/engine.js";
import { MemoryStore } from "../../src/events/stores/memory.js";
import { given } from "../../src/testing/given.js";

const engine = new Engine(new MemoryStore());
const { trial, accepts } = await given("um-triage", { engine });
await accepts("triage.get");

export const filters = {
  "query filter": {
    samples: [
      "tool~triage",
      "result.case.id != 'CASE-1'",
      " call >= 1",
      "side=payer",
      "refused==null",
      "args.0.case_id!~x",
    ],
    words: ["=", "!", "~", "<", ">=", "result.", "args", ".0", "call", ".length"],
    read: (test) =>
      queryTrials(engine, [trial.id], {
        from: "calls",
        where: [test],
        countBy: [test.split(/[\s=!~<>]/).find(Boolean) ?? ""],
      }),
  },
};
