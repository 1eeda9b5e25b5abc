import { z } from "zod";
import { domainCatalog } from "../../../domain/events.js";
import { InputError } from "../../../events/errors.js";
import { isJsonObject, type Json, tryParseJson } from "../../../events/json.js";
import { MAX_CALLS, MAX_NESTING } from "../../../events/limits.js";
import { describeIssues } from "../../../events/schemas.js";
import { isUtterance } from "../../../people/people.js";
import { readSteps } from "../../recordings/steps.js";
import { type CallMark, callMark } from "./format.js";

const marks = z.object({ caselog: z.array(callMark).optional() }).nullish();

/** Arguments that the log could not keep are gone. These are refused in the same way. */
function unkeepable({ refused }: CallMark): unknown {
  if (refused !== "limit_exceeded") return 0n;
  return Array.from({ length: MAX_NESTING + 1 }).reduce<Json>((inner) => [inner], []);
}

export type OwnCall = ReturnType<typeof readOwnCalls>[number];

/** The calls that reached the world, from a trajectory that caselog wrote. */
export function readOwnCalls(trajectory: Uint8Array) {
  const calls = readSteps(trajectory).flatMap(({ extra, exchanges }, index) => {
    const parsed = marks.safeParse(extra);
    if (!parsed.success)
      throw new InputError(`Step ${index + 1} of the trajectory: ${describeIssues(parsed.error).join("; ")}`);
    return (parsed.data?.caselog ?? []).map((mark) => {
      const exchange = exchanges[mark.at];
      if (!exchange) throw new InputError(`Step ${index + 1} of the trajectory has lost call ${mark.call}.`);
      const shown = tryParseJson(exchange.output ?? "");
      return {
        ...mark,
        args: mark.unkept ? unkeepable(mark) : (mark.args ?? exchange.args),
        result: isJsonObject(shown) && !mark.reworded ? shown : undefined,
        said: (mark.said ?? [])
          .map(({ type, version, data }) => domainCatalog.read(type, version, data))
          .filter((event) => isUtterance(event)),
      };
    });
  });
  if (calls.length > MAX_CALLS)
    throw new InputError(`The trajectory holds more than ${MAX_CALLS.toLocaleString("en-US")} calls.`);
  return calls.sort((a, b) => a.call - b.call);
}
