import { InputError } from "../events/errors.js";
import { lookup } from "../events/json.js";
import type { Model, ModelOptions } from "./model.js";
import { vendorsReader } from "./readers.js";

/** Each loads its SDK only when it is asked for. */
const vendors: Record<string, (model: string, options: ModelOptions) => Promise<Model>> = {
  anthropic: async (model, options) => (await import("./anthropic.js")).anthropicModel(model, options),
  openai: async (model, options) => (await import("./openai.js")).openaiModel(model, options),
};

const split = (spec: string) => /^([^:]*):?(.*)$/s.exec(spec)?.slice(1) ?? [];

export const namesModel = (spec: string) => lookup(vendors, split(spec)[0] ?? "") !== undefined;

/** The model that `VENDOR:MODEL` names. It throws `InputError` if its key is missing, and spends nothing. */
export async function loadModel(spec: string, options: ModelOptions = {}): Promise<Model> {
  const [vendor = "", model = ""] = split(spec);
  const load = lookup(vendors, vendor);
  if (load && model !== "") {
    const loaded = await load(model, options);
    const baseUrl = String(loaded.settings.base_url);
    const name = vendorsReader(baseUrl);
    // The agent's price and sampling are not the reader's.
    const access = model.match(/#(key|timeout)=[^#]*/g)?.join("") ?? "";
    const { variables } = options;
    return { ...loaded, reader: async () => (name ? load(name + access, { baseUrl, variables }) : loaded) };
  }
  const forms = Object.keys(vendors).map((name) => `${name}:MODEL`);
  // What follows an @ or a # may hold credentials.
  throw new InputError(`"${spec.replace(/[@#].*/s, "")}" names no model. Write ${forms.join(" or ")}.`);
}
