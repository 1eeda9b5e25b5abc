import { sides } from "../../domain/trial/events.js";
import { InputError } from "../../events/errors.js";
import { isObject } from "../../events/json.js";
import type { LoggedEvent } from "../../graders/query.js";
import type { Playback } from "./playback.js";
import type { Item } from "./screens/app.js";
import { markChanges } from "./screens/changes.js";
import type { Truth } from "./screens/hidden.js";
import { present } from "./screens/layouts.js";
import { type Screen, screensFor } from "./screens/screens.js";
import type { Moment } from "./shapes.js";
import { isTwin, placeTurns } from "./turns.js";

export interface Place {
  at: number;
  /** The side whose eyes to look through. By default, the whole truth. */
  as?: string;
  /** By default, the app of the latest call. */
  app?: string;
  /** By default, the record that the latest calls were about. `queue` opens none. */
  record?: string;
}

export const seenBy = (side: string | undefined) => (event: LoggedEvent) =>
  side === undefined || event.audience.some((reader) => reader === side);

/** How far back to look for the app and the record that the agent was working in. */
const LOOK_BACK = 200;

function screenFor(playback: Playback, recent: readonly LoggedEvent[], { as, app }: Place): Screen {
  const open = screensFor(playback.log).filter(({ tab }) => as === undefined || tab.side === as);
  const named = (id: string) => open.find(({ tab }) => tab.id === id);
  const chosen = app === undefined ? undefined : named(app);
  if (chosen) return chosen;
  if (app !== undefined)
    throw new InputError(
      `There is no app ${app} in this view. Choose from ${open.map(({ tab }) => tab.id).join(", ")}.`,
    );
  const used = recent.map(({ type, data }) =>
    type === "ToolCalled" ? named(`${data.side}.${data.tool.split(".")[0]}`) : undefined,
  );
  const screen =
    open.find(({ showsEveryCall }) => showsEveryCall) ??
    used.find(Boolean) ??
    open.find(({ tab }) => tab.side === (as ?? playback.log.opening.side)) ??
    open[0];
  if (!screen) throw new InputError(`This trial has no side ${as}.`);
  return screen;
}

/** The ids that an event names, its case's first. */
function idsIn(event: LoggedEvent): unknown[] {
  const named = event.type === "ToolCalled" ? event.data.args : event.data;
  if (!isObject(named)) return [];
  const fields: Record<string, unknown> = named;
  return [
    fields.case_id,
    ...Object.keys(fields).flatMap((key) => (/(^|_)id$/.test(key) ? [fields[key]] : [])),
  ];
}

function itemFor(playback: Playback, items: readonly Item[], recent: readonly LoggedEvent[], place: Place) {
  if (place.record !== undefined) return items.find(({ key }) => key === place.record);
  if (items.length === 1) return items[0];
  const [latest] = recent;
  // A call that names nothing was a look at a list.
  if (place.app === undefined && latest?.type === "ToolCalled" && !idsIn(latest).some(Boolean))
    return undefined;
  const byId = new Map<unknown, Item>();
  for (const item of items) for (const id of [...(item.aliases ?? []), item.key]) if (id) byId.set(id, item);
  for (const event of recent) for (const id of idsIn(event)) if (byId.has(id)) return byId.get(id);
  const asked = items.filter(({ key }) => playback.log.opening.instruction.includes(key));
  return asked.length === 1 ? asked[0] : undefined;
}

/** One app as it stood just after one event, with what the current call changed marked. */
export function momentOf(playback: Playback, place: Place): Moment {
  const { events } = playback.log;
  const [current, next] = [playback.event(place.at), events[place.at + 1]];
  // Evidence often cites the mind behind some words, and the words are what there is to see.
  const at = place.as === undefined && next && isTwin(current, next) ? next.position : current.position;
  const recent = events
    .slice(Math.max(0, at + 1 - LOOK_BACK), at + 1)
    .filter(seenBy(place.as))
    .reverse();
  const screen = screenFor(playback, recent, place);
  const { setup } = playback;
  const now: Truth = { state: playback.stateBefore(at + 1), setup };
  const item = itemFor(playback, screen.items(now), recent, place);
  const draw = (truth: Truth) =>
    item
      ? present(
          screen
            .items(truth)
            .find(({ key }) => key === item.key)
            ?.open() ?? [],
        )
      : screen.home(truth);

  const step = playback.stepAt(at);
  const since = step.number === 0 ? at : step.start;
  const wrote = events.slice(since, at + 1).some(({ time }) => time !== null);
  const blocks = draw(now);
  const changed = wrote && markChanges(draw({ state: playback.stateBefore(since), setup }), blocks);
  const [call] = step.events;
  if (screen.read && call?.type === "ToolCalled" && !wrote)
    blocks.unshift(...present(screen.read(call.data)));
  placeTurns(playback, blocks, {
    side: screen.tab.side,
    record: item?.key,
    at,
    ongoing: screen.showsEveryCall ?? false,
  });
  const side = sides.find((name) => name === screen.tab.side);
  return {
    at: place.at,
    app: screen.tab,
    clock: side ? now.state[side].clock : null,
    record: item ? { key: item.key, title: item.title } : null,
    blocks,
    changes: changed ? `Changed by ${step.number > 0 ? `call ${step.number}` : "this event"}` : null,
  };
}
