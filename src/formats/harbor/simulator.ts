// The program of an exported task's second container: `node simulator.js FOLDER HOST PORT`.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sha256 } from "../../events/hash.js";
import { lookup } from "../../events/json.js";
import { answerMcp, bearerToken, guardedApp, LOOPBACK_NAMES, unauthorized } from "../../gateway/http.js";
import { mcpServer } from "../../gateway/mcp.js";
import type { Served } from "../../gateway/served.js";
import { sameToken } from "../../gateway/tokens.js";
import { loadModel } from "../../models/load.js";
import { ServedEngine } from "../../runs/served-engine.js";
import { gradeTrial } from "../../scoring/grading.js";
import { listShiftTools, listTools } from "../../tools/toolbox.js";
import { exportArchive } from "../archive/export.js";
import { readArchive } from "../archive/import.js";
import { SERVICE, TASK_FILE, VERIFIER_HASH_FILE } from "./layout.js";

const [folder = ".", host = "127.0.0.1", port = "0"] = process.argv.slice(2);
const verifierHash = readFileSync(join(folder, VERIFIER_HASH_FILE), "utf8").trim();
const { contents, header } = await readArchive(join(folder, TASK_FILE));
const reader = process.env.CASELOG_READER ? await loadModel(process.env.CASELOG_READER) : null;
const engine = new ServedEngine(contents, { reader });
// A trial of its own, so that several attempts at one task can be imported into one store.
const trial = await engine.fork(header.trials[0] ?? "");

/** What the verifier fetches, by the name that it gives each file. */
async function conclude(): Promise<Record<string, string>> {
  await trial.finish();
  const card = await gradeTrial(engine, trial.id, { reader });
  if (!card) throw new Error("The task has no answer key.");
  const { binary_reward, outcome, fractional_reward, unjudged_cases, total_cases } = card;
  const unjudged = total_cases
    ? Number(unjudged_cases) / Number(total_cases)
    : Number(outcome === "unjudged");
  const scratch = mkdtempSync(join(tmpdir(), "caselog-"));
  try {
    await exportArchive(engine, { trials: [trial.id] }, join(scratch, "trial.jsonl"));
    return {
      "reward.json": JSON.stringify({
        reward: total_cases ? fractional_reward : binary_reward,
        ...(unjudged > 0 && { unjudged }),
      }),
      "scorecard.json": JSON.stringify(card, null, 2),
      "trial.jsonl": readFileSync(join(scratch, "trial.jsonl"), "utf8"),
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Set by the verifier's first request. The grade tells the answers, so no call is taken after it. */
let verdict: ReturnType<typeof conclude> | undefined;

const served: Served = {
  instruction: trial.opening.instruction,
  // The agent's container shares no disk with this one, so it reaches the case folders by tool.
  tools: [
    ...listTools(trial.opening.side, { desk: true }),
    ...(trial.offer.shift ? listShiftTools(trial.opening.side) : []),
  ],
  async call(tool, args) {
    if (verdict) throw new Error("This trial has been graded, and takes no more calls.");
    return trial.call(tool, args);
  },
};

const app = guardedApp([...LOOPBACK_NAMES, SERVICE]);
app.get("/health", async () => "ok");
// Harbor gives an agent a URL and no headers. Only the task's own network reaches this one.
app.all("/mcp", (request, reply) => answerMcp(mcpServer(served), request, reply));
app.post<{ Params: { file: string } }>("/verifier/:file", async (request, reply) => {
  if (!sameToken(sha256(bearerToken(request)), verifierHash))
    return unauthorized(reply, "This needs the verifier's token.");
  verdict ??= conclude();
  return lookup(await verdict, request.params.file) ?? reply.callNotFound();
});
console.log(await app.listen({ host, port: Number(port) }));
// As the first process of a container, it would otherwise ignore the request to stop.
process.on("SIGTERM", () => process.exit());
