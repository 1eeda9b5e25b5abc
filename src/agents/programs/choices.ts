import { InputError } from "../../events/errors.js";
import { LOOPBACK } from "../../models/endpoint.js";
import { listPrice } from "../../models/prices.js";
import { readSpec } from "../../models/spec.js";
import { onlyFor, passedOn } from "./environment.js";
import type { ProgramOptions } from "./program.js";

/** Where a preset's model is, and how the program is told of it. */
export interface Vendor {
  /** As in the list of prices. */
  name: string;
  /** The names of the variables that the program is given. */
  variables: RegExp;
  /** The program needs one of these. A key under another name is given to it as the first. */
  keys: readonly [string, ...string[]];
  urlVariable: string;
}

export interface Choices extends Omit<ProgramOptions, "environment"> {
  /** Undefined: the program's own default. */
  model?: string;
  environment: NodeJS.ProcessEnv;
}

/** Settles what follows a preset's name, which is written as for a model: `MODEL[@URL][#NAME=VALUE]…`. */
export function choose(vendor: Vendor, spec: string | undefined, options: ProgramOptions): Choices {
  const whole = options.environment ?? process.env;
  const { keyVariable, ...read } = {
    keyVariable: undefined,
    model: undefined,
    ...(spec && readSpec(spec, options)),
  };
  if (spec && /#(api|timeout)=/.test(spec))
    throw new InputError("#api= and #timeout= are for a model. A program makes its own requests.");
  const chosen = { ...options, ...read };
  const environment = { ...onlyFor(vendor.variables, whole), ...passedOn(options.allowEnv, whole) };
  const paired = whole[vendor.urlVariable]?.trim() || undefined;
  const baseUrl = chosen.baseUrl ?? paired;
  if (baseUrl !== undefined) {
    const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search)
      throw new InputError("A program's server must be an http:// or https:// URL, with no login or query.");
    if (!keyVariable && baseUrl !== paired && !LOOPBACK.test(url.hostname))
      throw new InputError(
        `${vendor.keys[0]} is not sent to ${url.origin}. Name the variable with that server's key, as in MODEL#key=MY_API_KEY.`,
      );
  }
  if (keyVariable) {
    if (!whole[keyVariable]?.trim()) throw new InputError(`${keyVariable} is not set.`);
    for (const key of vendor.keys) delete environment[key];
    environment[vendor.keys[0]] = whole[keyVariable].trim();
  }
  const listed = baseUrl === undefined ? listPrice(`${vendor.name}:${chosen.model}`) : undefined;
  return { ...chosen, baseUrl, environment, price: chosen.price ?? listed };
}
