import { evolve } from "../domain/state.js";
import type { TrialLog } from "../engine/trial-log.js";
import { isCue, isUtterance, requestFor, type Utterance } from "../people/people.js";
import type { Unread } from "../people/reader.js";
import { keysOf } from "./keys.js";
import { legsOf } from "./marathon.js";

const MESSAGES = ["AssistantSpoke", "CareManagerSpoke", "TurnSpoken"] as const;

export const readByModel = ({ data }: Utterance): boolean => "read_by" in data && data.read_by === "model";

/** Each message to a simulated person, with the person's state just after it and their answer. */
export function* messagesIn(log: TrialLog) {
  let [state, folded] = [log.world.state, 0];
  for (const cue of log.work.ofType(...MESSAGES).all) {
    const next = cue.position + 1;
    [state, folded] = [evolve(state, log.events.slice(folded, next)), next];
    const answer = log.events.slice(next).find((event) => isUtterance(event));
    if (isCue(cue, state.person)) yield { cue, people: state.person, answer };
  }
}

export function writingIn(log: TrialLog, all: boolean): Unread[] {
  const legs = legsOf(log);
  const cases = legs.length > 0 ? legs.map((leg) => leg.log) : [log];
  return cases.flatMap((part) => keysOf(part).flatMap((key) => key.toRead?.(part, all) ?? []));
}

/**
 * What no model has read, during the trial or since, with the request that a live reader would have had. A reader gets
 * even what code can vouch for, which may yet be false. With `all` false, only what a grade has to wait for.
 */
export function unreadIn(log: TrialLog, { all = true } = {}): Unread[] {
  const spoken = [...messagesIn(log)].flatMap(({ cue, people, answer }) => {
    const request = answer && readByModel(answer) ? undefined : requestFor(cue, people);
    return request ? { position: cue.position, request } : [];
  });
  const once = new Map([...writingIn(log, all), ...spoken].map((unread) => [unread.position, unread]));
  return [...once.values()]
    .filter(({ position }) => !log.readings.has(position))
    .sort((a, b) => a.position - b.position);
}
