export { safetyChecks } from "../graders/safety.js";
export type { Action, ChatMessage, ChatRecord, ChatTool } from "../runs/training/chat.js";
export { chatRecords, exportChat } from "../runs/training/chat-records.js";
export { Environment, type EnvironmentOptions, type ResetOptions } from "../runs/training/environment.js";
export { type Reward, rewardOf } from "../runs/training/reward.js";
export type { Start, Step } from "../runs/training/step.js";
