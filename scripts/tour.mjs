// `npm start`: a short tour, made of the same commands that a user would type.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const bin = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const stamp = Date.now().toString(36);
const [reference, idle] = [`reference-${stamp}`, `idle-${stamp}`];

function show(purpose, ...args) {
  console.log(`\n# ${purpose}\n$ npx caselog ${args.join(" ")}\n`);
  const { status } = spawnSync(process.execPath, [bin, ...args], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

show(
  "Run and grade an agent that knows the answers",
  "run",
  "--agent",
  "reference",
  "--suite",
  "starter",
  "--name",
  reference,
);
show("And one that does nothing", "run", "--agent", "idle", "--suite", "starter", "--name", idle);
show("Replay a trial from its log", "replay", `${reference}/um-p2p`);
show("See why it passed", "grade", `${reference}/um-p2p`);
show("Compare two trials of one task", "diff", `${reference}/um-p2p`, `${idle}/um-p2p`);
show("Check the hash chains, and execute every call again", "replay", reference, "--verify");
show(
  "Generate new tasks in all three domains, and run them",
  "run",
  "--agent",
  "reference",
  "--seed",
  "random",
  "--count",
  "6",
);
console.log(
  "\nTo connect your own agent: npx caselog handbook --out handbook; npx caselog serve --task um-001",
);
