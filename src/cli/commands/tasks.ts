import { loadTasks } from "../../scenarios/suites.js";
import type { Selecting } from "../options.js";
import { print, table } from "../terminal.js";

export async function tasks(options: Selecting): Promise<void> {
  const listed = (await loadTasks(options)).map(({ id, domain, side, version, instruction }) => ({
    id,
    domain,
    side,
    version,
    instruction,
  }));
  print(options, listed, () =>
    table([["TASK", "DOMAIN", "SIDE"], ...listed.map((task) => [task.id, task.domain, task.side])]),
  );
}
