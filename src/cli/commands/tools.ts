import { FHIR_DOMAIN } from "../../domain/fhir/events.js";
import { sides } from "../../domain/trial/events.js";
import { InputError } from "../../events/errors.js";
import { listShiftTools, listTools, toolsFor, wireName } from "../../tools/toolbox.js";
import { ownSuiteNamed, type Selecting } from "../options.js";
import { oneLine, print, table } from "../terminal.js";

function builtIn(side: string | undefined, withUnlisted: boolean) {
  const all = sides.filter((one) => one !== "staff");
  const shown = all.filter((one) => one === (side ?? one));
  // The clinic's own, but listed apart, so that the three sides keep chi-Bench's 87.
  const fhir =
    (side ?? FHIR_DOMAIN) === FHIR_DOMAIN
      ? toolsFor({ domain: FHIR_DOMAIN, suite: undefined }, "provider")
      : [];
  if (shown.length + fhir.length === 0)
    throw new InputError(`There is no side ${side}. The sides are: ${all.join(", ")}, fhir.`);
  return [
    ...shown.flatMap((one) => listTools(one, { desk: withUnlisted })),
    ...(withUnlisted ? shown.flatMap(listShiftTools) : []),
    ...fhir.map((tool) => ({ ...tool, side: FHIR_DOMAIN })),
  ];
}

export function tools(name: string | undefined, options: Selecting & { side?: string }): void {
  const suite = ownSuiteNamed(options);
  const listed = (
    suite ? toolsFor({ domain: suite.name, suite }, "staff") : builtIn(options.side, name !== undefined)
  ).filter((tool) => name === undefined || wireName(tool.name) === wireName(name));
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
