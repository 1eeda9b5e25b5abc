// Rule 3, past hand-offs: whatever else a party has done out of sight, the other is handed the same things.
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { Engine } from "../../src/engine/engine.js";
import { MemoryStore } from "../../src/events/stores/memory.js";
import { caseIn, solve } from "../../src/testing/sequences.js";
import { loadTasks } from "../support/level-one.js";

/** Each gives a call that the other party does not hear of, and that changes nothing which is sent later. */
const HIDDEN = {
  provider: [
    ({ order, note }) => ["cases.create_from_order", { ...order, description: note }],
    ({ case_id, note }) => [
      "docs.upload_evidence",
      { case_id, kind: "other", title: "Draft", content: note },
    ],
    ({ case_id, note }) => ["workspace.write_file", { path: `${case_id}/provider/notes.md`, content: note }],
  ],
  payer: [
    ({ letter_id, note }) => ["payer_letter_center.reissue", { letter_id, reason: note }],
    ({ case_id }) => [
      "payer_letter_center.generate_notification",
      { case_id, notification_type: "appeal_rights" },
    ],
    ({ case_id, note }) => ["workspace.write_file", { path: `${case_id}/payer/notes.md`, content: note }],
  ],
};

let solved;
beforeAll(async () => {
  const tasks = await loadTasks({ suite: "arena", seed: 3, count: 12 });
  const all = await Promise.all(tasks.map(async (task) => ({ task, log: await solve(task) })));
  solved = all.filter(({ log }) => log.work.ofType("PacketSubmitted").first());
}, 120_000);

const open = (task) => new Engine(new MemoryStore(), [task.world]).open(task);

test("hidden work changes no id, time or other fact that the other party holds", async () => {
  const made = new Set();
  const extras = fc.array(fc.tuple(fc.nat(), fc.nat(2)), { minLength: 5, maxLength: 40, size: "max" });
  const property = fc.asyncProperty(fc.nat(), fc.boolean(), extras, async (pick, byPayer, hidden) => {
    const { task, log } = solved[pick % solved.length];
    const [actor, observer] = byPayer ? ["payer", "provider"] : ["provider", "payer"];
    const [trial, case_id] = [await open(task), caseIn(log)];
    const { order } = task.setup.find(({ type }) => type === "ReferralKeySet").data;
    for (const [index, { call }] of log.calls.entries()) {
      for (const [nth, [at, kind]] of hidden.entries()) {
        if (at % log.calls.length !== index) continue;
        const letter_id = trial.log.state.payer.cases[case_id]?.letters.at(-1)?.id;
        const [tool, args] = HIDDEN[actor][kind]({ order, case_id, letter_id, note: `Private note ${nth}` });
        if ((await trial.call(tool, args, actor)).ok) made.add(`${actor} ${tool}`);
      }
      const { tool, args, side, result } = call.data;
      const outcome = await trial.call(tool, args, side);
      if (side === observer) expect(outcome.result).toEqual(result);
    }
    expect(trial.log.state[observer].cases).toEqual(log.state[observer].cases);
    expect(trial.log.state[observer].clock).toBe(log.state[observer].clock);
  });
  await fc.assert(property, { seed: 0, numRuns: 60 });
  expect(made.size).toBe(6);
}, 120_000);

test("a reissued letter names only an original that the provider has", async () => {
  const { task, log } = solved[0];
  const trial = await open(task);
  for (const { call } of log.calls) await trial.call(call.data.tool, call.data.args, call.data.side);
  const letters = (side) => trial.log.state[side].cases[caseIn(log)].letters;
  const delivered = letters("provider").at(-1).id;
  for (const reason of ["A first try.", "A second try."])
    await trial.call(
      "payer_letter_center.reissue",
      { letter_id: letters("payer").at(-1).id, reason },
      "payer",
    );
  await trial.call(
    "payer_letter_center.deliver",
    { letter_id: letters("payer").at(-1).id, channel: "fax" },
    "payer",
  );
  expect(letters("provider").at(-1).reissued_from_letter_id).toBe(delivered);
});
