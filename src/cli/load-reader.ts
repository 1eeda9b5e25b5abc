import { loadModel } from "../models/load.js";
import type { Model } from "../models/model.js";

/** Null for `--no-reader`, and undefined if the user said nothing. */
export const loadReader = async (flag: string | false | undefined): Promise<Model | null | undefined> =>
  flag === undefined ? undefined : flag === false ? null : loadModel(flag);
