import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stringify } from "yaml";
import { ORIGIN, PORT, SERVICE } from "./layout.js";

export type Files = [path: string, content: string | Uint8Array][];

/** What starts the simulator, in its image or by hand. */
const ENTRY = "dist/runs/harbor/simulator.js";

const AGENT_IMAGE = `FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl && rm -rf /var/lib/apt/lists/*
WORKDIR /workspace
COPY handbook handbook
`;

const SIMULATOR_IMAGE = `FROM node:22-bookworm-slim
WORKDIR /simulator
COPY package.json .
RUN npm install --ignore-scripts --no-audit --no-fund
COPY . .
USER node
CMD ["node", "${ENTRY}", ".", "0.0.0.0", "${PORT}"]
`;

const HEALTHY = `fetch("http://127.0.0.1:${PORT}/health").then((answer) => process.exit(answer.ok ? 0 : 1))`;

// Harbor adds the rest of `main`. The two share no volume, and the simulator publishes no port.
const COMPOSE = {
  services: {
    main: { depends_on: { [SERVICE]: { condition: "service_healthy" } } },
    [SERVICE]: {
      build: { context: "./simulator" },
      // Only these two, so that no key reaches the simulator unless it is meant for the reader.
      environment: Object.fromEntries(
        ["CASELOG_READER", "CASELOG_READER_KEY"].map((name) => [name, `\${${name}:-}`]),
      ),
      expose: [String(PORT)],
      healthcheck: { test: ["CMD", "node", "-e", HEALTHY], interval: "2s", timeout: "10s", retries: 60 },
    },
  },
};

const opening = (purpose: string) => `#!/bin/sh
# ${purpose}
set -eu
here=$(dirname "$0")
simulator=\${CASELOG_SIMULATOR:-${ORIGIN}}
post() { curl --disable --silent --show-error --fail --noproxy '*' --request POST "$@"; }
`;

const TEST = `${opening("Ends the trial and fetches its grade. Exits 1 if the task failed, 2 with no reward if it could not be graded, and 3 if it is unjudged.")}logs=\${CASELOG_LOGS:-/logs/verifier}
mkdir -p "$logs"
# The agent could have left a reward of its own.
rm -rf "$logs/reward.json" "$logs/reward.txt" "$logs/scorecard.json" "$logs/trial.jsonl"
for file in scorecard.json trial.jsonl reward.json; do
  post --header "Authorization: Bearer $(cat "$here/token")" --output "$logs/$file" "$simulator/verifier/$file" || exit 2
done
if grep -qF '"unjudged"' "$logs/reward.json"; then
  echo "Unjudged: no model has read the agent's words. To have them read: caselog import trial.jsonl, then caselog grade TRIAL --reader MODEL. Or set CASELOG_READER." >&2
  exit 3
fi
grep -qF '{"reward":1}' "$logs/reward.json"
`;

const SOLVE = `${opening("Makes the calls of the reference agent.")}while IFS= read -r call; do
  printf '%s' "$call" | post --header 'Content-Type: application/json' \\
    --header 'Accept: application/json, text/event-stream' --data-binary @- "$simulator/mcp" >/dev/null
done <"$here/calls.jsonl"
`;

export const SCRIPTS: Files = [
  ["tests/test.sh", TEST],
  ["solution/solve.sh", SOLVE],
];

/** The built package without its seeds, so that the simulator is the very engine and grader that made the export. */
function ownPackage(): Files {
  const root = fileURLToPath(new URL("../../../", import.meta.url));
  const { name, version, license, type, dependencies } = JSON.parse(
    readFileSync(join(root, "package.json"), "utf8"),
  );
  const built = readdirSync(join(root, "dist"), { recursive: true, encoding: "utf8" })
    .map((path) => `dist/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".js") && !/^dist\/(bundle|cli)\//.test(path));
  return [
    ["package.json", JSON.stringify({ name, version, license, type, private: true, dependencies }, null, 2)],
    ...["LICENSE", "NOTICE", ...built].map((path): Files[number] => [path, readFileSync(join(root, path))]),
  ];
}

export const below = (folder: string, files: Iterable<Files[number]>): Files =>
  [...files].map(([path, content]) => [`${folder}/${path}`, content]);

/** What is the same in every task's `environment` folder. */
export const environmentFiles = (): Files =>
  below("environment", [
    ["Dockerfile", AGENT_IMAGE],
    // The answer key is below this folder, and must not even enter the agent's build.
    [".dockerignore", "*\n!handbook\n"],
    ["docker-compose.yaml", stringify(COMPOSE)],
    ...below("simulator", [
      ["Dockerfile", SIMULATOR_IMAGE],
      [ENTRY, 'import "../../formats/harbor/simulator.js";\n'],
      ...ownPackage(),
    ]),
  ]);
