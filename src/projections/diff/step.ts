import type { EventData, EventName } from "../../domain/events.js";
import type { Json } from "../../events/json.js";

type Fields = Record<string, Json>;

/** One piece of work on a case, with what was decided apart from how it was worded. Generated ids are left out. */
export type Step = {
  name: string;
  /** It cannot be revised, so taking it again is a new step, such as a decision after a peer-to-peer. */
  final?: true;
  decisions?: Fields;
  /** Decisions that count only where both trials made one, such as findings under ids that agents made up. */
  shared?: Fields;
  prose?: Fields;
};

export type Steps = { [Name in EventName]?: (data: EventData[Name]) => Step };
