/** Our tasks are not chi-Bench's, and their scores must not pass as its. */
export const DATASET = "caselog";

/** The simulator's name on the task's network. */
export const SERVICE = "caselog";
export const PORT = 8100;
export const ORIGIN = `http://${SERVICE}:${PORT}`;

/** In the simulator's folder: the task as an export of a trial with no calls, and the hash of the verifier's token. */
export const TASK_FILE = "task.jsonl";
export const VERIFIER_HASH_FILE = "verifier.sha256";
