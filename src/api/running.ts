export { type Agent, type Oracle, type Seat, Stopped } from "../agents/agent.js";
export { agentNamed, idle } from "../agents/built-in.js";
export { textProtocol } from "../agents/fhir/text-protocol.js";
export { type AgentOptions, loadAgent } from "../agents/load.js";
export { modelAgent } from "../agents/model-agent.js";
export { reference } from "../agents/reference.js";
export { loadModel } from "../models/load.js";
export {
  ContextOverflow,
  InfrastructureError,
  type Message,
  type Model,
  type Usage,
} from "../models/model.js";
export type { Listener } from "../people/listener.js";
export type { Cue, People, Utterance } from "../people/people.js";
export { simulatedPeople } from "../people/people.js";
export type { Speaker } from "../people/speaker.js";
export { type Estimate, estimateRun } from "../runs/estimate.js";
export { writeOfficialOutputs } from "../runs/fhir/outputs.js";
export { forkTrial } from "../runs/fork.js";
export type { TrialSummary } from "../runs/listing.js";
export type { RunOptions } from "../runs/plan.js";
export { play } from "../runs/play.js";
export { type RunResult, runSuite } from "../runs/runner.js";
export { readTranscript } from "../runs/transcript.js";
export { loadRecords, recordTask } from "../scenarios/fhir/load.js";
export { handbookPages } from "../scenarios/handbook/handbook.js";
export { loadTask, loadTasks, type Selection, streamTasks } from "../scenarios/suites.js";
