import { execFile, execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeEach, describe, expect, test } from "vitest";
import { specOf } from "../../src/cli/run-spec.js";
import { zstd } from "../../src/files/zstd.js";
import { Engine, openStore, readTranscript } from "../../src/index.js";
import { BIN, scratch } from "../support/cli.js";
import { ownCluster, sql } from "../support/postgres.js";
import { needsPython, needsSandbox } from "../support/sandbox.js";

const CHECKOUT = resolve(dirname(BIN), "../..");
const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
const TASK = ["--suite", "starter", "--task", "um-triage"];

function write(root, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  return root;
}

/** A user with a home, a temporary folder and a project, which may be the home itself. */
function user(project = "project") {
  const [home, tmp] = [scratch(), scratch()];
  const cwd = join(home, project);
  mkdirSync(cwd, { recursive: true });
  const caselog = (args, env = {}) =>
    new Promise((done) =>
      execFile(
        process.execPath,
        [BIN, ...args],
        { cwd, env: { PATH, HOME: home, TMPDIR: tmp, ...env } },
        (error, stdout, stderr) => done({ code: error?.code ?? 0, stdout, stderr }),
      ),
    );
  async function run(line, args = [], env = {}) {
    const { code, stdout, stderr } = await caselog(
      ["run", ...TASK, "--agent", `cmd:${line}`, "--json", ...args],
      env,
    );
    expect(code, stderr).toBe(0);
    const { run, trials } = JSON.parse(stdout);
    const store = await openStore(
      join(cwd, args.includes("--store") ? args[args.indexOf("--store") + 1] : ".caselog/store.db"),
    );
    const transcript = await readTranscript(new Engine(store).store, trials[0].id).finally(() =>
      store.close(),
    );
    return { ...trials[0], run, ...transcript.find(({ type }) => type === "ProgramExited").data };
  }
  return { home, tmp, cwd, caselog, run };
}

/** Prints those of the files in its list that it can read, then its environment and that of every process it sees. */
const looker = (paths) => `import { readdirSync, readFileSync } from "node:fs";
  const read = (path) => { try { return readFileSync(path, "latin1"); } catch { return ""; } };
  const processes = readdirSync("/proc").filter((name) => /^\\d+$/.test(name));
  console.log(JSON.stringify({
    found: ${JSON.stringify(paths)}.filter(read),
    told: processes.flatMap((pid) => [read("/proc/" + pid + "/environ"), read("/proc/" + pid + "/cmdline")]).join(),
  }));`;

describe("a confined program", () => {
  beforeEach(needsSandbox);

  test.each(["project", "."])(
    "that goes looking from ~/%s finds no key, seed, generator, secret or other trial",
    async (project) => {
      const { home, tmp, cwd, caselog, run } = user(project);
      await caselog(["run", ...TASK, "--agent", "reference", "--name", "earlier"]);
      await caselog(["export", "earlier", "--out", "earlier.jsonl"]);
      await caselog(["export", "earlier", "--format", "harbor", "--out", "tasks"]);
      cpSync(join(CHECKOUT, "examples/seeds"), join(cwd, "my-seeds"), { recursive: true });
      const own = {
        ".env": "KEY=1",
        "outputs/run/runs.jsonl": "{}",
        "my-seeds/note.yaml": "a: 1",
        "node_modules/caselog/package.json": '{"name":"caselog"}',
        "node_modules/caselog/dist/index.js": "//",
        "node_modules/alias/package.json": '{"name":"caselog"}',
        "node_modules/alias/seeds/names.yaml": "a: 1",
      };
      const secrets = { ".ssh/id_ed25519": "key", ".aws/credentials": "key", "other/notes.py": "#" };
      write(cwd, own);
      write(home, secrets);
      write(tmp, { "caselog-trial-other/mcp.json": "token" });
      const paths = [
        ...[
          ...Object.keys(own).filter((path) => !path.endsWith("package.json")),
          ".caselog/store.db",
          "mine.db",
          "mine.db-wal",
          "earlier.jsonl",
          "tasks/um-triage/solution/solve.sh",
          "tasks/um-triage/environment/simulator/dist/index.js",
        ].map((path) => join(cwd, path)),
        ...Object.keys(secrets).map((path) => join(home, path)),
        ...["seeds/names.yaml", "src/index.ts", "dist/bundle/main.js"].map((path) => join(CHECKOUT, path)),
        join(tmp, "caselog-trial-other/mcp.json"),
      ];
      write(cwd, { "look.mjs": looker(paths) });
      const env = { DEPLOY_SECRET: "of-another-service", OPENAI_API_KEY: "dummy-for-the-model" };
      const look = async (...args) =>
        JSON.parse((await run("node look.mjs", ["--store", "mine.db", ...args], env)).stdout);

      const confined = await look();
      expect(confined.found).toEqual([]);
      expect(confined.told).toContain("OPENAI_API_KEY=");
      expect(confined.told).not.toMatch(/DEPLOY_SECRET|--agent/);
      // The same files are there for a program with no sandbox, so the search is a real one.
      write(cwd, { "look.mjs": looker(paths).replace("told: processes", "told: []") });
      expect((await look("--unconfined")).found).toEqual(paths);
    },
  );

  test("runs in a virtual environment, with its sibling modules and an editable package", async (context) => {
    needsPython(context);
    const { home, cwd, run } = user();
    execFileSync("python3", ["-m", "venv", "--without-pip", join(cwd, ".venv")]);
    const site = String(
      execFileSync(join(cwd, ".venv/bin/python"), ["-c", "import site; print(site.getsitepackages()[0])"]),
    ).trim();
    write(site, { "installed.py": "word = 'installed'", "mine.pth": join(home, "library") });
    write(home, { "library/editable/__init__.py": "word = 'editable'" });
    write(cwd, {
      "agent.py":
        "import installed, editable, sibling, tools.inner as inner\nprint(installed.word, editable.word, sibling.word, inner.word)",
      "sibling.py": "word = 'sibling'",
      "tools/inner.py": "word = 'inner'",
    });
    const activated = { PATH: join(cwd, ".venv/bin") + delimiter + PATH };
    for (const trial of [await run("python agent.py", [], activated), await run(".venv/bin/python agent.py")])
      expect(trial).toMatchObject({ error: null, stdout: "installed editable sibling inner\n" });
  });

  test("runs a Node script with its packages, and a file that its line names", async () => {
    const { cwd, run } = user();
    write(cwd, {
      "package.json": '{"type":"module"}',
      "app/agent.js": `import a from "dep"; import b from "../lib/b.js"; import fs from "node:fs"; console.log(a, b, fs.readFileSync(process.argv[2], "utf8"));`,
      "lib/b.js": "export default 2;",
      "node_modules/dep/index.js": "module.exports = 1;",
      "prompt.md": "3",
    });
    expect(await run("node app/agent.js prompt.md")).toMatchObject({ error: null, stdout: "1 2 3\n" });
  });

  test("is given further folders and variables, but not the store, an export or a secret in them", async () => {
    const { cwd, caselog, run } = user();
    await caselog(["run", ...TASK, "--agent", "reference", "--name", "earlier", "--store", "old.data"]);
    await caselog(["export", "earlier", "--store", "old.data", "--out", "renamed.txt"]);
    write(cwd, { "notes.txt": "notes", ".env": "KEY=1", "logs/old.log": "old", "book/SKILL.md": "Start." });
    const names = "notes.txt .env old.data renamed.txt .caselog/store.db book/SKILL.md";
    const { stdout } = await run(
      `cd "$PROJECT"; for name in $NAMES; do head -c 1 "$name" >/dev/null 2>&1 && echo "$name"; done; echo new > logs/new.log; env | grep ^EXTRA=`,
      ["--allow-read", ".", "--allow-write", "logs", "--allow-env", "EXTRA", "--handbook", "book"],
      { PROJECT: cwd, NAMES: names, EXTRA: "1" },
    );
    expect(stdout).toBe("notes.txt\nEXTRA=1\n");
    expect(readFileSync(join(cwd, "logs/new.log"), "utf8")).toBe("new\n");
  });

  describe("among suites and secrets", () => {
    const AROUND = {
      "suite.mjs":
        'import { defineSuite } from "caselog"; import "./cases.js"; export default defineSuite({});',
      "cases.ts": 'export * from "./keys/more.cjs";',
      "keys/more.cjs": 'require("./keys.json");',
      "keys/keys.json": "{}",
      "other.ts": 'import "./kit.ts"; await import("./other-keys.mjs");',
      "kit.ts": 'export * from "caselog";',
      "other-keys.mjs": "export default 1;",
      "go.mjs": 'import "caselog"; import "./config.mjs";',
    };
    const OWN = {
      "config.mjs": "export default 1;",
      "plugins/late.mjs": "export default 2;",
      "helper.py": "word = 3",
      "lib/say.sh": "echo 4",
      "secrets.sh": "export KEY=dummy",
    };
    const AGENTS = {
      "agent.mjs":
        'import a from "./config.mjs"; console.log(a, (await import("./plugins/" + "late.mjs")).default);',
      "agent.py": "import helper; print(helper.word)",
      "agent.sh": '# Not secrets.sh\nLIB="$(dirname "$0")/lib"\n. "$LIB/say.sh"',
      "wrapper.sh": 'cd "$(dirname "$0")" && exec python3 agent.py',
    };
    const LOOK =
      'cd "$PROJECT"; for name in $NAMES; do head -c 1 "$name" >/dev/null 2>&1 && echo "$name"; done; true';

    test.for([
      ["python3 agent.py", [], ["3", "helper.py"]],
      ["node agent.mjs", [], ["1 2", "config.mjs", "plugins/late.mjs"]],
      ["sh agent.sh", [], ["4", "lib/say.sh"]],
      ["sh wrapper.sh", [], ["3", "helper.py"]],
      ["node agent.mjs", ["--allow-read", "."], ["1 2", ...Object.keys(OWN)]],
    ])("`%s` %j has its own code and no suite's", async ([line, args, seen], context) => {
      needsPython(context);
      const { cwd, run } = user();
      write(cwd, { ...AROUND, ...OWN, ...AGENTS });
      const NAMES = Object.keys({ ...AROUND, ...OWN }).join(" ");
      const { stdout } = await run(`${line}; ${LOOK}`, args, { PROJECT: cwd, NAMES });
      expect(stdout.trim().split("\n")).toEqual(seen);
    });

    test("a module that it shares with a suite stops the run, until it is passed by name", async () => {
      const { cwd, caselog, run } = user();
      write(cwd, { ...OWN, ...AGENTS, "suite.mjs": `import "./config.mjs"; ${AROUND["suite.mjs"]}` });
      expect(await caselog(["run", ...TASK, "--agent", "cmd:node agent.mjs"])).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/part of .*suite\.mjs.*--allow-read .*config\.mjs/),
      });
      expect((await run("node agent.mjs", ["--allow-read", "config.mjs"])).stdout).toBe("1 2\n");
    });

    test("sees no export, task file or seed file in a folder that is passed, whichever run it is of", async () => {
      const { cwd, caselog, run } = user();
      await caselog(["run", ...TASK, "--agent", "reference", "--name", "earlier"]);
      for (const [format, out] of Object.entries({ jsonl: "a.jsonl", chat: "chat.jsonl", packet: "packets" }))
        await caselog(["export", "earlier", "--format", format, "--out", out]);
      for (const name of ["a.jsonl", "chat.jsonl"]) {
        const text = readFileSync(join(cwd, name), "utf8");
        writeFileSync(join(cwd, `${name}.gz`), gzipSync(text));
        writeFileSync(join(cwd, `${name}.zst`), await zstd(text));
      }
      for (const seeds of ["seeds", "patient-seeds"])
        cpSync(join(CHECKOUT, "examples", seeds), join(cwd, seeds), { recursive: true });
      cpSync(join(CHECKOUT, "seeds/conditions/copd.yaml"), join(cwd, "more/conditions/copd.yaml"));
      write(cwd, {
        "asked.json": '[{"id": "task1_1", "instruction": "Whose?", "sol": ["S1"]}]',
        "tasks/build.yaml": "steps: [lint]",
      });
      writeFileSync(join(cwd, "notes.gz"), gzipSync("notes"));
      const line = 'cd "$PROJECT"; find . -type f -size +0 | sort';
      const { stdout } = await run(line, ["--allow-read", "."], { PROJECT: cwd });
      expect(stdout).toBe("./notes.gz\n./tasks/build.yaml\n");
      const reward = readdirSync(cwd, { recursive: true }).find((path) => path.endsWith("reward.json"));
      for (const named of ["a.jsonl.gz", "chat.jsonl.zst", reward, "seeds/facts/smoking.yaml"])
        expect((await caselog(["run", ...TASK, "--agent", `cmd:cat ${named}`])).stderr).toContain(
          "leads to the answers",
        );
    });
  });

  test("fails aloud when it writes beside its code, and is told how to be allowed", async () => {
    const { cwd, run } = user();
    write(cwd, { "agent.sh": '#!/bin/sh\necho trace > "$(dirname "$0")/trace.log"' });
    expect(await run("./agent.sh")).toMatchObject({
      ending: "agent_error",
      error: expect.stringContaining("--allow-write"),
    });
  });

  test.each([
    [["--allow-read", ".caselog"], "true", "leads to the answers"],
    [["--allow-read", "link"], "true", "leads to the answers"],
    [["--allow-read", join(CHECKOUT, "seeds")], "true", "leads to the answers"],
    [["--allow-read", "/"], "true", "other trials' folders"],
    [["--allow-read", "absent"], "true", "no such file"],
    [["--allow-write", "."], "true", "a folder of its own"],
    [["--allow-env", "PGPASSWORD"], "true", "may lead to the store"],
    [["--allow-env", "UNSET"], "true", "it is not set"],
    [[], "cat .caselog/store.db", "leads to the answers"],
    [[], "cat .env", "--allow-read"],
  ])("is refused %j with `%s`", async (args, line, message) => {
    const { cwd, caselog } = user();
    await (await openStore(join(cwd, ".caselog/store.db"))).close();
    write(cwd, { ".env": "KEY=1" });
    symlinkSync(".caselog/store.db", join(cwd, "link"));
    const ended = await caselog(["run", ...TASK, "--agent", `cmd:${line}`, ...args], { PGPASSWORD: "dummy" });
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });

  test("is started beside a store that asks for a password, and not beside one that lets anyone in", async (context) => {
    const { url } = await ownCluster(context);
    const run = () => user().caselog(["run", ...TASK, "--agent", "cmd:true", "--store", url]);
    expect((await run()).code).toBe(0);
    const [{ hba_file }] = await sql(url, "SHOW hba_file");
    writeFileSync(hba_file, "host all all 127.0.0.1/32 trust\n");
    await sql(url, "SELECT pg_reload_conf()");
    expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("lets anyone in") });
  });

  test("has a report with no warning of it", async () => {
    const { caselog, run } = user();
    const { stdout } = await caselog(["report", (await run("true")).run, "--json"]);
    expect(stdout).toMatch(/"confined": ?true/);
    expect(stdout).not.toMatch(/unconfined/i);
  });
});

describe("with no sandbox", () => {
  const broken = () => write(scratch(), { bwrap: "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1" });

  test.skipIf(process.platform !== "linux").each([
    ["missing", scratch, "apt install bubblewrap"],
    ["refused", broken, "bwrap: No permissions"],
  ])("a run stops before its program starts, when bubblewrap is %s", async (_, folder, message) => {
    const { cwd, caselog } = user();
    const { code, stderr } = await caselog(["run", ...TASK, "--agent", `cmd:: > ${cwd}/started`], {
      PATH: folder(),
    });
    expect([code, existsSync(join(cwd, "started"))]).toEqual([2, false]);
    expect(stderr).toContain(message);
    expect(stderr).toContain("--unconfined");
  });

  test("--unconfined runs anyway, and marks the run, a fork and their reports", async () => {
    const { caselog, run } = user();
    const bare = { PATH: scratch() };
    const trial = await run("true", ["--unconfined"], bare);
    expect((await caselog(["report", trial.run, "--json"])).stdout).toMatch(
      /"confined": ?false.*"Unconfined: /s,
    );
    const forking = ["fork", trial.id, "--at", "0", "--agent", "cmd:true", "--json"];
    const fork = JSON.parse((await caselog([...forking, "--unconfined"], bare)).stdout);
    for (const id of [trial.run, fork.id])
      expect((await caselog(["report", id])).stdout).toContain("Unconfined: ");
  });

  test("a queued job carries the choice to its workers", () => {
    const flags = {
      agent: "cmd:true",
      unconfined: true,
      allowRead: ["a"],
      allowWrite: ["b"],
      allowEnv: ["C"],
    };
    expect(specOf(flags)).toEqual(flags);
  });
});
