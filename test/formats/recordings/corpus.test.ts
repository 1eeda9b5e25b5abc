import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTrajectory } from "../../../src/formats/recordings/trajectory.js";
import { inPackets, needsPackets } from "../../support/public-data.js";

// One workflow is enough: a wrong unwrapping or attribution shows as a second shape for some tool.
const tools = ["get", "calculate_sla", "check_gold_card", "set_disposition", "route_case"].map(
  (verb) => `triage.${verb}`,
);

test("every dialect in the leaderboard's payer trials gives the same shape of result", (context) => {
  needsPackets(context);
  const shapes = new Map<string, Set<string>>();
  const packets = readdirSync(inPackets()).filter((name) => name.startsWith("2026-07-"));
  for (const packet of packets) {
    const calls = readdirSync(inPackets(packet, "trials/pa_um")).flatMap((trial) => {
      const bytes = readFileSync(inPackets(packet, "trials/pa_um", trial, "agent/trajectory.jsonl.zst"));
      return readTrajectory(bytes, tools).calls.filter((call) => call.tool);
    });
    expect(calls.filter((call) => call.outcome.kind === "ok").length, packet).toBeGreaterThan(
      calls.length * 0.7,
    );
    for (const { tool, outcome } of calls) {
      if (outcome.kind !== "ok" || !outcome.result) continue;
      shapes.set(tool, (shapes.get(tool) ?? new Set()).add(Object.keys(outcome.result).sort().join()));
    }
  }
  expect(packets).toHaveLength(8);
  expect(Object.fromEntries([...shapes].map(([tool, seen]) => [tool, seen.size]))).toEqual(
    Object.fromEntries(tools.map((tool) => [tool, 1])),
  );
});
