// A small suite with levels and twins: a report is held if its last sentence says that the sample was spoilt.
import { defineApp, defineSuite, defineTaskKind, expectValue, z } from "../../src/index.js";

const report = z.object({ id: z.string(), title: z.string(), content: z.string() });
const decision = z.object({ case_id: z.string(), action: z.enum(["release", "hold"]) });

const lab = defineApp({
  name: "lab",
  events: { Reported: report, Decided: decision },
  state: { reports: [] },
  evolve: { Reported: (state, data) => state.reports.push(data) },
  tools: (tool) => [
    tool({ name: "read", description: "Read.", input: z.object({}), find: (all) => all, view: (all) => all }),
    tool({
      name: "decide",
      description: "Decide.",
      input: decision,
      find: (all) => all,
      decide: (_, data) => [{ type: "Decided", data }],
      view: () => ({}),
    }),
  ],
});

const review = defineTaskKind({
  name: "review",
  key: decision,
  checks: (key, { work }) => ({
    "lab.action": () =>
      expectValue(
        "The action",
        work.ofType(lab.type("Decided")).first(),
        ({ data }) => data.action,
        key.action,
      ),
  }),
  async reference(callTool, key) {
    await callTool("lab.read", {});
    await callTool("lab.decide", key);
  },
});

export const SPOILT = "The sample was haemolysed.";
export const SOUND = "The sample was clear.";

export function labTask({ random, level, twin }) {
  const case_id = random.id("LAB");
  const spoilt = random.chance(50) !== twin;
  const content = `${"Sodium is normal. ".repeat(level)}${spoilt ? SPOILT : SOUND}`;
  return {
    instruction: `Release or hold ${case_id}.`,
    changed: twin ? "The state of the sample." : undefined,
    setup: [
      lab.event("Reported", { id: case_id, title: "Chemistry", content }),
      review.key({ case_id, action: spoilt ? "hold" : "release" }),
    ],
  };
}

export const labSuite = (declared = {}) =>
  defineSuite({
    name: "lab",
    apps: [lab],
    kinds: [review],
    levels: { 1: 1, 3: 3 },
    twins: true,
    task: labTask,
    ...declared,
  });

/** Reads nothing, and so is right on exactly one of each pair. */
export const releasesAll = {
  name: "releases-all",
  work: async (seat) => {
    await seat.call("lab.decide", { case_id: /LAB-\w+/.exec(seat.instruction)[0], action: "release" });
  },
};
