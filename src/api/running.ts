export { type Agent, type Oracle, type Seat, Stopped } from "../agents/agent.js";
export { modelAgent } from "../agents/model-agent.js";
export { textProtocol } from "../agents/text-protocol.js";
export { writeOfficialOutputs } from "../formats/medagentbench-outputs.js";
export { loadModel } from "../models/load.js";
export {
  ContextOverflow,
  InfrastructureError,
  type Message,
  type Model,
  type Usage,
} from "../models/model.js";
export type { TrialSummary } from "../notes/listing.js";
export { readTranscript } from "../notes/transcript.js";
export type { Listener } from "../people/listener.js";
export type { Cue, People, Utterance } from "../people/people.js";
export { simulatedPeople } from "../people/people.js";
export type { Reader, ReadingRequest } from "../people/reader.js";
export type { Speaker } from "../people/speaker.js";
export { type Estimate, estimateRun } from "../runs/estimate.js";
export { forkTrial } from "../runs/fork.js";
export { type AgentOptions, loadAgent } from "../runs/load-agent.js";
export type { RunOptions } from "../runs/plan.js";
export { play } from "../runs/play.js";
export { type RunResult, runSuite } from "../runs/runner.js";
export { handbookPages, loadRecords, recordTask } from "../suites/built-in.js";
export { reference } from "../suites/reference-agent.js";
export { agentNamed, idle } from "../suites/scripted-agents.js";
export { loadTask, loadTasks, type Selection, streamTasks } from "../suites/select.js";
