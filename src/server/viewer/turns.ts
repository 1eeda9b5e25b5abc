import { caseOf } from "../../domain/events.js";
import type { LoggedEvent } from "../../graders/query.js";
import type { Action, Block, Turn } from "./blocks.js";
import type { Playback } from "./playback.js";
import { shown } from "./screens/layouts.js";

const wordsIn = ({ data }: LoggedEvent) => ("message" in data ? data.message : undefined);

function actionsBetween(playback: Playback, side: string, after: number, until: number): Action[] {
  return playback.calls
    .filter((start) => start > after && start <= until)
    .flatMap((start) => {
      const call = playback.event(start);
      if (call.type !== "ToolCalled" || call.data.side !== side) return [];
      const { tool, args, refused } = call.data;
      const positions = playback.stepAt(start).events.map(({ position }) => position);
      return { tool, sent: String(shown(args)).slice(0, 300), refused, positions };
    });
}

export interface Talk {
  side: string;
  record: string | undefined;
  at: number;
  /** Whether the calls made since the last turn belong to the conversation too. */
  ongoing: boolean;
}

/** Ties each turn of a conversation to its events, and to the calls that were made before the next turn. */
export function placeTurns(
  playback: Playback,
  blocks: readonly Block[],
  { side, record, at, ongoing }: Talk,
): void {
  const calls = blocks.filter((block) => block.layout === "call");
  if (calls.length === 0) return;
  const spoken = playback.log.events.filter(
    (event) =>
      event.position <= at &&
      wordsIn(event) !== undefined &&
      event.audience.some((reader) => reader === side) &&
      (ongoing || caseOf(event) === record),
  );
  const take = (turn: Turn) => {
    const index = spoken.findIndex((event) => wordsIn(event) === turn.text);
    // A turn that was spoken before the trial began is in its world, and not in its log.
    return index < 0 ? undefined : spoken.splice(index, 1)[0];
  };
  for (const { turns } of calls) {
    const events = turns.map(take);
    for (const [index, turn] of turns.entries()) {
      const [event, next] = [events[index], events[index + 1]];
      if (!event) continue;
      turn.positions = playback
        .stepAt(event.position)
        .events.filter((other) =>
          other.type === "ToolCalled" ? turn.own : other === event || isTwin(other, event),
        )
        .map(({ position }) => position);
      const until = next ? playback.stepAt(next.position).start - 1 : ongoing ? at : 0;
      turn.actions = actionsBetween(playback, side, event.position, until);
    }
  }
}

/** A simulated person's words are logged twice: as heard, and with the mind behind them. */
export function isTwin(other: LoggedEvent, event: LoggedEvent): boolean {
  return (
    wordsIn(other) !== undefined &&
    wordsIn(other) === wordsIn(event) &&
    other.audience.every((reader) => reader === "person")
  );
}
