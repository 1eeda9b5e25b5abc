import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { querySql } from "../../src/analysis/query/sql.js";
import { Engine, openStore } from "../../src/index.js";
import { finishing, notesOn } from "../../src/notes/notes.js";
import { scratch } from "../support/cli.js";
import { loadTasks } from "../support/level-one.js";

const [task] = await loadTasks({ tasks: ["um-triage"] });

async function opened() {
  const path = join(scratch(), "store.db");
  const engine = new Engine(await openStore(path));
  const trial = await engine.open(task);
  const ask = (sql) => querySql(path, [trial.id], sql).rows;
  return { trial, notes: notesOn(engine.store, trial.id), ask };
}

const graded = (digest, binary_reward) => ({
  type: "TrialGraded",
  data: { graded_by: "caselog", grader_version: 1, digest, scorecard: { binary_reward } },
});

test("SQL leaves out calls after a noted finish, and the grade that they earned", async () => {
  const { trial, notes, ask } = await opened();
  await notes.note(finishing(trial.log.events), graded(trial.log.digest, 0));
  await sleep(5);
  await trial.call("triage.get", { case_id: "none" });
  await notes.note(graded(trial.log.digest, 1));
  expect(ask("SELECT calls, passed, (SELECT count(*) FROM calls) FROM trials")).toEqual([[0, 0, 0]]);
});

test("SQL takes a trial that has ended for finished", async () => {
  const { trial, ask } = await opened();
  await trial.finish();
  expect(ask("SELECT status FROM trials")).toEqual([["finished"]]);
});

test("SQL counts a jury's outage as an infrastructure error", async () => {
  const { trial, notes, ask } = await opened();
  const effort = { ending: "done", seconds: 1, usage: null, pages_read: null };
  await notes.note(finishing(trial.log.events, null, effort));
  expect(ask("SELECT ending, error FROM trials")).toEqual([["done", null]]);
  const ballots = [null, "Down."].map((error, juror) => ({
    hearing: "h",
    checks: [],
    juror,
    answer: null,
    error,
  }));
  await notes.note({ type: "TrialJudged", data: { digest: trial.log.digest, jurors: [], ballots } });
  expect(ask("SELECT ending, error FROM trials")).toEqual([["infrastructure_error", "Down."]]);
});
