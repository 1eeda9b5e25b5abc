import { FHIR_DOMAIN } from "../../domain/fhir/events.js";
import { sides } from "../../domain/trial/events.js";
import { InputError } from "../../events/errors.js";
import { listTools, toolsFor, wireName } from "../../tools/toolbox.js";
import type { Common } from "../options.js";
import { oneLine, print, table } from "../terminal.js";

export function tools(name: string | undefined, options: Common & { side?: string }): void {
  const shown = options.side === undefined ? sides : sides.filter((side) => side === options.side);
  // The clinic's own, but listed apart, so that the three sides keep chi-Bench's 87.
  const fhir =
    (options.side ?? FHIR_DOMAIN) === FHIR_DOMAIN ? toolsFor({ domain: FHIR_DOMAIN }, "provider") : [];
  if (shown.length + fhir.length === 0)
    throw new InputError(`There is no side ${options.side}. The sides are: ${sides.join(", ")}, fhir.`);
  const listed = [
    ...shown.flatMap((side) => listTools(side, { desk: name !== undefined })),
    ...fhir.map((tool) => ({ ...tool, side: FHIR_DOMAIN })),
  ].filter((tool) => name === undefined || wireName(tool.name) === wireName(name));
  if (listed.length === 0) throw new InputError(`There is no tool ${name}. \`caselog tools\` lists them.`);
  print(options, listed, () =>
    name === undefined
      ? table(
          listed.map((tool) => [tool.side, tool.name, oneLine(tool.description.split(/(?<=\.) /)[0], 70)]),
        )
      : listed
          .map(
            (tool) =>
              `${tool.name} (${tool.side})\n\n${tool.description}\n\n${JSON.stringify(tool.inputSchema, null, 2)}`,
          )
          .join("\n\n"),
  );
}
