// The changes that any domain's case can make to `reference`'s calls.
import { execute } from "../../../src/engine/execute.js";
import { scriptedPeople } from "../../../src/people/people.js";
import { findTool } from "../../../src/tools/toolbox.js";

/** Fills in the words in braces. One that the task does not give is the case's mistake, and throws. */
export function filled(value, words) {
  if (Array.isArray(value)) return value.map((item) => filled(item, words));
  if (value && typeof value === "object")
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, filled(item, words)]));
  if (typeof value !== "string") return value;
  return value.replace(/(?<!\{)\{(\w+)\}(?!\})/g, (_, name) => {
    if (words[name] === undefined) throw new Error(`The task gives no {${name}}.`);
    return words[name];
  });
}

/** Each place that a dotted path names. `*` is every item, and what is missing on the way is made. */
function placesOf(holder, [step, ...rest]) {
  return (step === "*" ? Object.keys(holder) : [step]).flatMap((key) => {
    if (rest.length === 0) return [[holder, key]];
    holder[key] ??= /^(\d+|\*)$/.test(rest[0]) ? [] : {};
    return placesOf(holder[key], rest);
  });
}

function edited(args, { set = {}, push = {} }) {
  const copy = structuredClone(args);
  const edit = (paths, next) => {
    for (const [path, value] of Object.entries(paths))
      for (const [holder, key] of placesOf(copy, path.split("."))) holder[key] = next(holder[key], value);
  };
  edit(set, (original, value) => filled(value, { original: original ?? "" }));
  edit(push, (list, value) => [...(list ?? []), value]);
  return copy;
}

/** The result of a read that is not made, so that the rest of the run can go on as if the agent had guessed it. */
async function unlogged(trial, side, tool, args) {
  return (await execute(trial.log.state, side, tool, { args }, scriptedPeople, trial.offer)).call.result;
}

/** `seat.call`, with the changes made. Each is added to `used` when it is. */
export function withChanges(seat, trial, changes, used) {
  return async (tool, given) => {
    const skip = changes.find((change) => change.skip === "reads" && !change.except?.includes(tool));
    const isHandbook = tool.startsWith("handbook.");
    if (skip && (isHandbook || findTool(seat.side, tool)?.writes === false)) {
      used.add(skip);
      return { ok: true, result: isHandbook ? {} : await unlogged(trial, seat.side, tool, given) };
    }
    let args = given;
    for (const change of changes) {
      if (change.before === tool && !used.has(change)) {
        used.add(change);
        await seat.call(change.call, change.args);
      }
      if (change.tool !== tool || (change.section && change.section !== args.payload?.section)) continue;
      used.add(change);
      args = edited(args, change);
    }
    return seat.call(tool, args);
  };
}
