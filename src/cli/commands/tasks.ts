import type { Task } from "../../engine/task.js";
import { streamTasks } from "../../suites/select.js";
import type { Selecting } from "../options.js";
import { print, table } from "../terminal.js";

/** What differs in a twin is left out, as it tells the answer. */
const rowOf = ({ id, domain, side, version, level, twin, difficulty, instruction }: Task) => ({
  id,
  domain,
  side,
  version,
  level: level ?? null,
  twin_of: twin?.of ?? null,
  difficulty: difficulty ?? null,
  instruction,
});

export async function tasks(options: Selecting): Promise<void> {
  const listed: ReturnType<typeof rowOf>[] = [];
  for await (const task of streamTasks(options)) listed.push(rowOf(task));
  print(options, listed, () =>
    table([
      ["TASK", "DOMAIN", "LEVEL", "DIFFICULTY"],
      ...listed.map((task) => [task.id, task.domain, task.level ?? "-", task.difficulty ?? "-"]),
    ]),
  );
}
