import { shareClasses, sharedClasses } from "./agents/shared-classes.js";
import { Environment } from "./training/environment.js";

export * from "./api/grading.js";
export * from "./api/logs.js";
export * from "./api/running.js";
export * from "./api/suites.js";
export * from "./api/training.js";
export * from "./api/world.js";

shareClasses({ ...sharedClasses, Environment });
