// Runs an agent of your own on a task, then forks the trial to try another decision.
import { diffEvents, Engine, grade, loadTask, openStore } from "caselog";

const engine = new Engine(await openStore("memory"));
const task = await loadTask("um-md-review");
const [case_id] = task.instruction.match(/CASE-\w+/);

const trial = await engine.open(task);
await trial.call("review.get_md_review_data", { case_id });
await trial.call("review.submit_md_case_decision", { case_id, decision: "approve" });
console.log(grade(trial.log).reasons["md.decision_matches"]);

const fork = await engine.fork(trial, { at: 1 });
const denial = { decision: "deny", denial_rationale: "The right knee is grade 2.", signed_off: true };
await fork.call("review.submit_md_case_decision", { case_id, ...denial });
console.log(diffEvents(trial.log.work.all, fork.log.work.all)[0]);
