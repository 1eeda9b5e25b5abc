export * from "./api/grading.js";
export * from "./api/logs.js";
export * from "./api/running.js";
export * from "./api/training.js";
export * from "./api/world.js";
