import { text } from "node:stream/consumers";
import { InputError, messageOf } from "../../events/errors.js";
import type { Json } from "../../events/json.js";
import { callOverHttp } from "../../gateway/client.js";
import type { Common } from "../options.js";
import { print } from "../terminal.js";

export async function call(
  tool: string,
  json: string,
  options: Common & { url: string; token: string },
): Promise<void> {
  const args = parse(json === "-" ? await text(process.stdin) : json);
  const { ok, result } = await callOverHttp(options.url, options.token, tool, args);
  print(options, result, () => JSON.stringify(result, null, 2));
  // A refusal is bad input, which a script needs to see without parsing.
  if (!ok) process.exitCode = 2;
}

function parse(json: string): Json {
  try {
    return JSON.parse(json.trim());
  } catch (error) {
    throw new InputError(`The arguments are not JSON: ${messageOf(error)}`);
  }
}
