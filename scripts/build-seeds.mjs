// Parses the built-in seed files into dist/seeds.json, each under the hash of its text.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { sha256 } from "../dist/events/hash.js";
import { PREPARSED } from "../dist/tasks/preparsed.js";
import { readSeedFile, textOf } from "../dist/tasks/yaml-file.js";

const paths = readdirSync("seeds", { recursive: true })
  .filter((file) => file.endsWith(".yaml"))
  .map((file) => join("seeds", file));
const parsed = paths.map((path) => [sha256(textOf(path)), readSeedFile(path, z.unknown()).content]);
writeFileSync(PREPARSED, JSON.stringify(Object.fromEntries(parsed)));
