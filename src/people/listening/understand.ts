import type { Understanding } from "../../domain/outreach/understanding.js";
import { actsDone } from "./acts.js";
import { readAsks } from "./clauses.js";
import { elementsStated } from "./consent-elements.js";
import { requestsConsent } from "./consent-request.js";
import { instrumentsPut } from "./instruments.js";
import { readSentences, statements } from "./sentences.js";
import { topicsAsked } from "./topics.js";

/** What a member takes a care manager's message to mean. Pure, and linear in the message's length. */
export function understand(message: string): Understanding {
  const sentences = readSentences(message);
  const said = statements(sentences);
  const asks = readAsks(sentences);
  const elements = elementsStated(sentences);
  return {
    consent_request: requestsConsent(asks, elements),
    elements,
    topics: topicsAsked(asks),
    instruments: instrumentsPut(said, asks),
    acts: actsDone(said, asks),
  };
}
