import { once } from "node:events";
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { gzipBomb } from "../../scripts/faults/bombs.js";
import { callLimits, passCallLimit, passStdioLimits } from "../../scripts/faults/call-limits.js";
import { fileLimits, folderFor, kinds } from "../../scripts/faults/file-limits.js";
import { ArgumentBudget } from "../../src/engine/budget.js";
import { checkValueCount } from "../../src/files/json.js";
import { streamText } from "../../src/files/stream.js";
import { filesIn, writeFolder } from "../../src/gateway/folder.js";
import { InputError, importPaths, loadRecords } from "../../src/index.js";
import { serve } from "../../src/server/serve.js";
import { scratch } from "../support/cli.js";
import { given, memoryEngine } from "../support/given.js";
import { loadTasks } from "../support/level-one.js";

const MIB = 2 ** 20;
const quick = (limits) => limits.filter(({ slow }) => !slow);

describe("a call past a limit is refused, and the server keeps serving", () => {
  let server;
  beforeAll(async () => {
    server = await serve(await memoryEngine());
  });
  afterAll(() => server.close());

  test.for(quick(callLimits))("$name", (limit) => {
    const { url, fhirUrl, controlUrl, controlToken } = server;
    return passCallLimit(
      { url, fhir_url: fhirUrl, control_url: controlUrl, control_token: controlToken },
      limit,
    );
  });

  test("a client that is slow to send too much still reads why", async () => {
    const headers = { "content-type": "application/json", authorization: `Bearer ${server.controlToken}` };
    const sending = request(`${server.controlUrl}/trials`, {
      method: "POST",
      headers: { ...headers, "content-length": 9 * MIB },
    });
    const answered = once(sending, "response");
    for (let sent = 0; sent < 9; sent++) {
      await promisify(sending.write.bind(sending))(Buffer.alloc(MIB));
      await sleep(10);
    }
    sending.end();
    expect(await text((await answered)[0])).toContain("over 8 MiB");
  });

  test("a FHIR address that cannot be decoded gets an OperationOutcome", async () => {
    const reply = await fetch(`${server.fhirUrl}/Patient/%ZZ`);
    expect([reply.status, (await reply.json()).resourceType]).toEqual([400, "OperationOutcome"]);
  });

  test("on standard input", async () => {
    expect((await passStdioLimits(scratch())).code).toBe(0);
  });
});

test("heavy calls are refused once a trial's log holds 64 MiB of arguments, and light ones never", () => {
  const heavy = { args: { note: "x".repeat(MIB) } };
  const log = (calls) => Array(calls).fill({ type: "ToolCalled", data: heavy });
  const budget = new ArgumentBudget();
  for (const calls of [0, 30, 62]) expect(budget.admit(heavy, log(calls))).toBe(heavy);
  expect(budget.admit(heavy, log(63)).code).toBe("limit_exceeded");
  expect(new ArgumentBudget().admit({ args: Array(20_000).fill({}) }, log(63)).code).toBe("limit_exceeded");
  expect(budget.admit({ args: { note: "x" } }, log(64))).toEqual({ args: { note: "x" } });
});

describe("a file past a limit is refused, and nothing is stored", () => {
  test.for(quick(fileLimits))("$kind: $name", async (limit) => {
    const [folder, engine] = [folderFor(scratch(), limit), await memoryEngine()];
    const file = join(folder, kinds[limit.kind].file);
    const readers = {
      "FHIR data": () => loadRecords([file]),
      "Seed file": () => loadTasks({ seeds: join(folder, "seeds") }),
      Export: () => importPaths(engine, [file]),
    };
    const error = await (readers[limit.kind]?.() ?? importPaths(engine, [folder])).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(limit.refusal);
    expect(await engine.store.streams("")).toEqual([]);
  });

  test("gzip is measured before any of it is given", async () => {
    const path = join(scratch(), "bomb.gz");
    writeFileSync(path, gzipBomb("", "x", 3));
    const first = (mib) => streamText(path, { plain: MIB, decompressed: mib * MIB });
    await expect(first(2).next()).rejects.toThrow(/bomb.gz: it is larger than 2 MiB once decompressed/);
    let length = 0;
    for await (const text of first(3)) length += text.length;
    expect(length).toBe(3 * MIB);
  });

  test("JSON of too many values is refused before it is parsed, and long text is not", () => {
    expect(() => checkValueCount("{},".repeat(5e6))).toThrow(/over 8 million values/);
    expect(() => checkValueCount(`"${"{},".repeat(5e6)}"`)).not.toThrow();
  });
});

describe("the workspace cannot be left", () => {
  test("by a tool's path", async () => {
    const payer = await given("um-intake");
    const own = `${payer.case_id}/payer`;
    await payer.accepts("workspace.write_file", { path: `${own}/notes.md`, content: "Mine." });
    for (const path of [
      "../outside.md",
      "/outside/a/b.md",
      `${own}/../../../outside.md`,
      `${own}/../provider/notes.md`,
      `${own}/..\\..\\outside.md`,
      `${own}/C:outside.md`,
      `${own}/%2e%2e/outside.md`,
      `${own}//notes.md`,
      `${own}/notes.md\0`,
    ]) {
      expect((await payer.trial.call("workspace.write_file", { path, content: "" })).ok, path).toBe(false);
      await payer.refuses("not_found", "workspace.read_file", { path });
    }
  });

  test("on disk, by a path or a link", () => {
    const parent = scratch();
    const [folder, outside] = [join(parent, "workspace"), join(parent, "workspace-outside")];
    for (const made of [folder, outside]) mkdirSync(made);
    writeFileSync(join(outside, "private.md"), "Private.");
    symlinkSync(outside, join(folder, "folder"));
    symlinkSync(join(outside, "private.md"), join(folder, "file.md"));
    symlinkSync(join(outside, "new.md"), join(folder, "dangling.md"));
    for (const path of ["../workspace-outside/new.md", join(outside, "new.md")])
      expect(() => writeFolder(folder, [[path, "x"]])).toThrow(/would leave the folder/);
    for (const path of ["folder/new.md", "folder/below/new.md", "file.md", "dangling.md"])
      expect(() => writeFolder(folder, [[path, "x"]])).toThrow(/is a link/);
    expect(readdirSync(outside)).toEqual(["private.md"]);
    expect([...filesIn(folder)].map(({ read }) => read())).toEqual(Array(3).fill({ fault: "is a link" }));
  });
});
