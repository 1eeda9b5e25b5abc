import { streamTasks } from "../../suites/select.js";
import type { Selecting } from "../options.js";
import { print, table } from "../terminal.js";

export async function tasks(options: Selecting): Promise<void> {
  const listed: {
    id: string;
    domain: string;
    side: string;
    version: number;
    difficulty: string | null;
    instruction: string;
  }[] = [];
  for await (const { id, domain, side, version, difficulty = null, instruction } of streamTasks(options))
    listed.push({ id, domain, side, version, difficulty, instruction });
  print(options, listed, () =>
    table([
      ["TASK", "DOMAIN", "DIFFICULTY"],
      ...listed.map((task) => [task.id, task.domain, task.difficulty ?? "-"]),
    ]),
  );
}
