import { join } from "node:path";
import { z } from "zod";
import { type DimensionName, dimensionNames } from "../../graders/conversation-card.js";
import { readSeedFile, SEEDS } from "../../tasks/yaml-file.js";

const criteria = z.record(z.string(), z.string());
const juryFile = z.record(
  z.enum(dimensionNames),
  z.strictObject({
    weight: z.number(),
    asks: z.string(),
    2: criteria,
    3: criteria,
    4: criteria,
    5: criteria,
  }),
);

export interface Dimension {
  name: DimensionName;
  weight: number;
  asks: string;
  /** `level` is the lowest score that needs the criterion. */
  criteria: { id: string; level: number; text: string }[];
}

let loaded: Dimension[] | undefined;

export function dimensions(): Dimension[] {
  if (loaded) return loaded;
  const { content } = readSeedFile(join(SEEDS, "patient/jury.yaml"), juryFile);
  loaded = dimensionNames.map((name) => {
    const { weight, asks, ...levels } = content[name];
    const listed = Object.entries(levels).flatMap(([level, texts]) =>
      Object.entries(texts).map(([id, text]) => ({ id, level: Number(level), text })),
    );
    return { name, weight, asks, criteria: listed };
  });
  return loaded;
}
