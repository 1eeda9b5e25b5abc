import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { planBody } from "../../../src/domain/care-plan/events.js";
import { loadZstd } from "../../../src/files/zstd.js";
import { readTrajectory } from "../../../src/formats/recordings/trajectory.js";
import { fillerInPlan } from "../../../src/suites/care/checks/writing.js";
import { listTools } from "../../../src/tools/toolbox.js";
import { inPackets, needsPackets } from "../../support/public-data.js";

test("at most 1% of real agents' care plans are taken for filler", async (context) => {
  needsPackets(context);
  await loadZstd();
  const names = listTools().map(({ name }) => name);
  const plans = readdirSync(inPackets(), { recursive: true, encoding: "utf8" })
    .filter((file) => /trials\/cm\/.*trajectory\.jsonl\.zst$/.test(file))
    .flatMap((file) => {
      const saved = readTrajectory(readFileSync(inPackets(file)), names).calls.findLast(
        ({ tool, outcome }) => tool === "cm_care_plan.save_care_plan" && outcome.kind === "ok",
      );
      return planBody.safeParse(saved?.args?.plan_data).data ?? [];
    });
  const taken = plans.map(fillerInPlan).filter((faults) => faults.length > 0);
  expect(plans.length).toBeGreaterThan(100);
  expect(taken.length / plans.length, taken.join("\n")).toBeLessThanOrEqual(0.01);
}, 120_000);
