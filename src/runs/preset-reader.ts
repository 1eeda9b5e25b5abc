import { choose, type Vendor } from "../agents/programs/choices.js";
import type { ProgramOptions } from "../agents/programs/program.js";
import { HOMES } from "../models/endpoint.js";
import { loadModel } from "../models/load.js";
import type { Model } from "../models/model.js";
import { READERS, vendorsReader } from "../models/readers.js";

/** Google serves its models in OpenAI's API too. A server that stands in for Google's own API need not. */
const GOOGLE = "https://generativelanguage.googleapis.com/v1beta/openai";
/** Claude Code's short names, which no server knows. */
const ALIAS = /^(default|best|sonnet|opus|opusplan|haiku)(\[.*\])?$/;

/** How each vendor's program is reached as a model. `keys` are in the order that the program tries them. */
const APIS = [
  { vendor: "anthropic", api: "anthropic", home: HOMES.anthropic, keys: ["ANTHROPIC_API_KEY"] },
  { vendor: "openai", api: "openai", home: HOMES.openai, keys: ["CODEX_API_KEY", "OPENAI_API_KEY"] },
  { vendor: "google", api: "openai", home: GOOGLE, keys: ["GEMINI_API_KEY"] },
] as const;

/** A reader at the server that a preset's program uses, with the key that the program is given. */
export async function presetReader(
  vendor: Vendor,
  spec: string | undefined,
  options: ProgramOptions,
): Promise<Model | { lacking: string }> {
  const { model, baseUrl, environment, price } = choose(vendor, spec, options);
  const known = APIS.find((candidate) => candidate.vendor === vendor.name);
  if (!known || (known.vendor === "google" && baseUrl !== undefined))
    return { lacking: "The program's server may not speak an API in which a reader can be asked." };
  const key = known.keys.find((name) => environment[name]?.trim());
  if (!key) return { lacking: `A reader needs ${known.keys.join(" or ")}, and the program has no such key.` };
  const same = baseUrl !== undefined && !vendorsReader(baseUrl) && model !== undefined && !ALIAS.test(model);
  // An error about the key must name the variable that the user set.
  const variable = /#key=(\w+)/.exec(spec ?? "")?.[1] ?? key;
  const dialect = known.vendor === "openai" ? "#api=responses" : "";
  return loadModel(`${known.api}:${same ? model : READERS[known.vendor]}#key=${variable}${dialect}`, {
    baseUrl: baseUrl ?? known.home,
    price: same ? price : undefined,
    variables: { [variable]: environment[key] },
  });
}
