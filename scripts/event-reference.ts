import { existsSync, readdirSync } from "node:fs";
import { z } from "zod";
import { domainCatalog } from "../src/domain/events.js";
import type { EventType } from "../src/events/catalog.js";
import { tokenCatalog } from "../src/gateway/tokens.js";
import { notesCatalog } from "../src/notes/notes.js";
import { runCatalog } from "../src/notes/run-log.js";
import { transcriptCatalog } from "../src/notes/transcript.js";
import { handbookCatalog } from "../src/runs/kept-handbook.js";
import { fieldsOf, type Schema, typeText } from "./schema-text.js";

type Types = readonly EventType[];
const DOMAIN = new URL("../src/domain/", import.meta.url);

/** The domain's events, by the folder that declares them. */
async function workflows(): Promise<[string, Types][]> {
  const found: [string, Types][] = [];
  for (const name of readdirSync(DOMAIN).sort()) {
    const file = new URL(`${name}/events.ts`, DOMAIN);
    if (!existsSync(file)) continue;
    const declared = Object.values(await import(file.href)).flat();
    found.push([name, domainCatalog.types.filter((type) => declared.includes(type))]);
  }
  const stray = domainCatalog.types.find((type) => !found.some(([, types]) => types.includes(type)));
  if (stray) throw new Error(`No src/domain/WORKFLOW/events.ts exports a list that has ${stray.type}.`);
  return found.filter(([, types]) => types.length > 0);
}

function data(schema: Schema): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.map(data).join("; or ");
  const fields = fieldsOf(schema).map(([name, field]) => {
    const type = typeText(field, 1);
    return type === "string" ? `\`${name}\`` : `\`${name}: ${type.replaceAll("|", "\\|")}\``;
  });
  return fields.join(", ") || "None";
}

const table = (heading: string, types: Types) => [
  `\n### ${heading}\n`,
  "| Event | Version | Audience | Data |\n|---|---|---|---|",
  ...types.map(({ type, version, audience, schema }) => {
    const fields = data(z.toJSONSchema(schema, { unrepresentable: "any" }));
    return `| \`${type}\` | ${version} | ${audience.join(", ")} | ${fields} |`;
  }),
];

export const eventReference = [
  "Every type of event that a [store](storage.md) holds. A [grader](queries.md#graders) selects them with `ofType`, and",
  '`EventData["NAME"]` is the whole TypeScript type of a domain event\'s data.\n',
  "A field with no type is a string, and one with `?` may be absent. The audience is everyone to whom an event of the type",
  "can be [addressed](architecture.md#six-rules).",
  "\n## Worlds and trials\n",
  "The streams `world-HASH` and `trial-ID` hold the domain's events. Each heading is a folder of `src/domain`.",
  ...(await workflows()).flatMap(([name, types]) => table(name, types)),
  "\n## Side streams\n",
  "These are no part of a world or of a trial's digest.",
  ...table("`notes-ID`", notesCatalog.types),
  ...table("`transcript-ID`", transcriptCatalog.types),
  ...table("`handbook-HASH`", handbookCatalog.types),
  ...table("`run-NAME`", runCatalog.types),
  ...table("`token-HASH`", tokenCatalog.types),
];
