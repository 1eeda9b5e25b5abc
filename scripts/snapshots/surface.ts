// What users' scripts and agents depend on, a fact to a line. Descriptions are left out: rewording breaks nothing.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { Command } from "commander";
import type { FastifyInstance } from "fastify";
import { program } from "../../src/cli/program.js";
import { FHIR_DOMAIN } from "../../src/domain/fhir/events.js";
import { sides } from "../../src/domain/trial/events.js";
import { Engine } from "../../src/engine/engine.js";
import { MemoryStore } from "../../src/events/stores/memory.js";
import { serve } from "../../src/server/serve.js";
import { listShiftTools, listTools, toolsFor } from "../../src/tools/toolbox.js";
import { fieldsOf, type Schema, typeText } from "../schema-text.js";

export const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

function usage(command: Command, path: string): string[] {
  const operands = command.registeredArguments.map((operand) => {
    const name = `${operand.name()}${operand.variadic ? "..." : ""}`;
    return operand.required ? `<${name}>` : `[${name}]`;
  });
  const flags = command.options.map(({ flags, mandatory, argChoices, defaultValue }) =>
    [
      flags,
      mandatory && "required",
      argChoices && `one of ${argChoices.join(", ")}`,
      defaultValue !== undefined && `default ${JSON.stringify(defaultValue)}`,
    ]
      .filter(Boolean)
      .join("; "),
  );
  return [
    [path, ...operands].join(" "),
    ...indented(flags),
    ...command.commands.flatMap((child) => usage(child, `${path} ${child.name()}`)),
  ];
}

/** Those that the server really registers, with the bodies that its OpenAPI document gives them. */
async function routes(): Promise<string[]> {
  const registered: string[] = [];
  const watch = (message: unknown) =>
    (message as { fastify: FastifyInstance }).fastify.addHook("onRoute", ({ method, url }) => {
      if (method !== "HEAD") registered.push(`${Array.isArray(method) ? "ANY" : method} ${url}`);
    });
  subscribe("fastify.initialization", watch);
  const server = await serve(new Engine(new MemoryStore())).finally(() =>
    unsubscribe("fastify.initialization", watch),
  );
  try {
    const headers = { authorization: `Bearer ${server.controlToken}` };
    const { paths } = await (await fetch(`${server.controlUrl}/openapi.json`, { headers })).json();
    return registered.sort().flatMap((route) => {
      const [method = "", url = ""] = route.split(" ");
      const operation = paths[url.replace(":id", "{id}")]?.[method.toLowerCase()];
      const bodies = Object.entries({ takes: operation?.requestBody, gives: operation?.responses[200] })
        .filter(([, body]) => body)
        .map(([verb, body]) => `${verb} ${typeText(body.content["application/json"].schema, 3)}`);
      return [route, ...indented(bodies)];
    });
  } finally {
    await server.close();
  }
}

// A field may itself be called `description`, and is then an object.
const withoutProse = (key: string, value: unknown) =>
  key === "description" && typeof value === "string" ? undefined : value;

function tools(): string[] {
  const all = [
    ...sides.flatMap((side) => listTools(side, { desk: true })),
    ...sides.flatMap(listShiftTools),
    ...toolsFor({ domain: FHIR_DOMAIN, suite: undefined }, "provider"),
  ];
  return all.flatMap(({ side, name, writes, inputSchema }) => [
    `${name} (${side}, ${writes ? "writes" : "reads"})`,
    ...indented(
      fieldsOf(inputSchema as Schema).map(([key, field]) => `${key} ${JSON.stringify(field, withoutProse)}`),
    ),
  ]);
}

/** By file name. These are cheap enough for `npm test`; the library's signatures need the compiler. */
export const surface: Record<string, () => string[] | Promise<string[]>> = {
  "commands.txt": () => usage(program, program.name()),
  "routes.txt": routes,
  "tools.txt": tools,
};

export const SURFACE = new URL("../../test/compatibility/surface/", import.meta.url);
export const textOf = (lines: string[]) => `${lines.join("\n")}\n`;
