import { eventType } from "../../events/catalog.js";
import { authorizationCase } from "../cases/events.js";
import { order } from "../chart/events.js";
import { ofCase, text } from "../fields.js";
import { requirements } from "../forms/events.js";

export const orderEvents = [
  eventType("CaseOpened", ["provider"], ofCase.extend({ case: authorizationCase, order, requirements })),
  eventType("MessageRead", ["provider"], ofCase.extend({ message_id: text })),
];
