import { expect, test } from "vitest";
import { measure } from "../../scripts/measure-listener.js";
import { needsPackets, packets } from "../support/public-data.js";

test("on held-out real messages, the rules hear enough to keep a call moving", (context) => {
  needsPackets(context);
  const scores = measure(packets, "held-out.jsonl");
  for (const [tag, floor] of Object.entries({ consent_request: 0.8, elements: 0.8, topics: 0.7 }))
    expect(scores[tag].recall, tag).toBeGreaterThanOrEqual(floor);
});
