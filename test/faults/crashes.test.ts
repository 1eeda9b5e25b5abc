import { expect, test } from "vitest";
import { sizeLimited } from "../../scripts/faults/disks.js";
import { serverOnFullDisk } from "../../scripts/faults/full-disk.js";
import { killDrill } from "../../scripts/faults/kills.js";
import { scratch } from "../support/cli.js";

// Small versions of the drills of `npm run faults`, which hold the assertions.

test("a writer that is killed loses no acknowledged call, and leaves none half applied", async () => {
  expect((await killDrill(scratch(), 3, ["um-intake"])).calls).toBeGreaterThanOrEqual(3);
});

test("a server whose disk is full says so, loses nothing, and goes on once there is room", async ({
  skip,
}) => {
  const disk = sizeLimited(scratch());
  skip(!disk, "prlimit is not installed");
  expect((await serverOnFullDisk(disk, 3)).calls).toBeGreaterThanOrEqual(2);
});
