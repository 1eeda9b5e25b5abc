// `npm run faults [-- kills disk calls files]`: the drills of docs/faults.md. It exits 1 if any fails.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "../../src/events/errors.js";
import { callLimits, passCallLimit, passStdioLimits } from "./call-limits.js";
import { CAP_MIB, start } from "./command.js";
import { sizeLimited, tmpfs } from "./disks.js";
import { fileLimits, passFileLimit } from "./file-limits.js";
import { commandsOnFullDisk, serverOnFullDisk } from "./full-disk.js";
import { killDrill } from "./kills.js";

const KILLS = 200;
const FILLINGS = 25;

const root = mkdtempSync(join(tmpdir(), "caselog-faults-"));
const scratch = () => mkdtempSync(join(root, "drill-"));

async function drill(name: string, work: () => Promise<string>): Promise<void> {
  try {
    console.log(`ok      ${name}: ${await work()}`);
  } catch (error) {
    console.log(`FAILED  ${name}: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}

function withinCap({ peakMib, cpuSeconds }: { peakMib: number; cpuSeconds: number }): string {
  assert(peakMib <= CAP_MIB, `It took ${Math.round(peakMib)} MiB.`);
  return `${cpuSeconds.toFixed(1)} s of CPU, ${Math.round(peakMib)} MiB`;
}

const drills: Record<string, () => Promise<void>> = {
  kills: () =>
    drill(`${KILLS} kills`, async () => {
      const { calls, trials, storedUnacknowledged } = await killDrill(scratch(), KILLS);
      return `${calls} calls acknowledged in ${trials} trials; ${storedUnacknowledged} more were stored just before a kill`;
    }),

  async disk() {
    const work = {
      "A server": async (disk) => {
        const { fillings, calls } = await serverOnFullDisk(disk, FILLINGS);
        return `full ${fillings} times, ${calls} calls acknowledged`;
      },
      "A run and its export": async (disk) => `stopped ${(await commandsOnFullDisk(disk)).stops} times`,
    };
    for (const [name, fill] of Object.entries(work))
      await drill(`${name} on a full disk`, async () => {
        const disk = tmpfs(scratch()) ?? sizeLimited(scratch());
        assert(disk, "This needs the right to mount a tmpfs, or prlimit.");
        return `${disk.kind}, ${await fill(disk).finally(disk.remove)}`;
      });
  },

  async calls() {
    // The quick ones share a server, whose figures are their sum.
    const [quick, slow] = [callLimits.filter(({ slow }) => !slow), callLimits.filter(({ slow }) => slow)];
    for (const limits of [quick, ...slow.map((limit) => [limit])])
      await drill(limits.map(({ name }) => name).join("; "), async () => {
        const server = start(scratch(), ["serve", "--port", "0", "--json"]);
        try {
          const address = await server.nextJson();
          for (const limit of limits) await passCallLimit(address, limit);
        } finally {
          server.child.kill("SIGTERM");
        }
        return withinCap(await server.ended);
      });
    await drill("MCP on standard input", async () => withinCap(await passStdioLimits(scratch())));
  },

  async files() {
    for (const limit of fileLimits)
      await drill(`${limit.kind}: ${limit.name}`, async () => withinCap(await passFileLimit(root, limit)));
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(drills);
try {
  for (const name of chosen) {
    assert(Object.hasOwn(drills, name), `The drills are ${Object.keys(drills).join(", ")}.`);
    await drills[name]?.();
  }
} finally {
  rmSync(root, { recursive: true, force: true });
}
