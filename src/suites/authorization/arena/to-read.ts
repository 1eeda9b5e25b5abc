import type { ArenaKey } from "../../../domain/answer-key/events.js";
import type { GradedLog } from "../../../graders/query.js";
import { turnRequest } from "../../../people/counterpart-request.js";
import type { Unread } from "../../../people/reader.js";
import { sharedRequest } from "../../../projections/turn.js";
import { proseToRead } from "../writing/prose.js";
import { NOW, onFile } from "./checks/review-key.js";
import { arenaRubric } from "./checks/rubric.js";

/** No simulated person hears what two agents say on a call, so their prose is read once the trial is over. */
export function arenaToRead(key: ArenaKey, log: GradedLog, all: boolean): Unread[] {
  const written = proseToRead(arenaRubric(key, log), log, all);
  const request = sharedRequest(log);
  if (!request) return written;
  const { criteria } = onFile(log, request, NOW);
  const points = criteria.map(({ id, text }) => ({ id, topics: [text] }));
  const turns = log.work.forCase(request.case_id).ofType("TurnSpoken").all;
  const said = turns.map(({ data }) => data);
  const unread = turns.flatMap(({ position, data }, index) =>
    data.acts || log.readings?.has(position)
      ? []
      : [
          {
            position,
            request: turnRequest(said.slice(0, index + 1), data.speaker === "payer" ? points : []),
          },
        ],
  );
  return [...unread, ...written];
}
