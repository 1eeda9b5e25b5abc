export { safetyChecks } from "../scoring/safety.js";
export type { Action, ChatMessage, ChatRecord, ChatTool } from "../training/chat.js";
export { chatRecords, exportChat } from "../training/chat-records.js";
export { Environment, type EnvironmentOptions, type ResetOptions } from "../training/environment.js";
export { type Reward, rewardOf } from "../training/reward.js";
export type { Start, Step } from "../training/step.js";
