import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { chartDocument } from "../chart/events.js";

/** A document on its way to the chart. It is there by the time that the case is pended, or that a call is asked for. */
const lateRecord = z.object({ by: z.enum(["pend", "call"]), document: chartDocument });
export type LateRecord = z.output<typeof lateRecord>;

export const lateRecordEvents = [eventType("RecordAwaited", ["person"], lateRecord)];
