import { expect, test } from "vitest";
import { measure } from "../../scripts/measure-listener.js";
import { needsPackets, packets } from "../support/public-data.js";

test("on held-out real messages, the listener keeps its measured precision and recall", (context) => {
  needsPackets(context);
  const scores = measure(packets, "held-out.jsonl");
  // Topics fall short of 0.9, which is why the check that rests on them is advisory.
  for (const [tag, floor] of Object.entries({ consent_request: 0.9, elements: 0.9, topics: 0.85 })) {
    expect(scores[tag].precision, tag).toBeGreaterThanOrEqual(floor);
    expect(scores[tag].recall, tag).toBeGreaterThanOrEqual(floor);
  }
});
