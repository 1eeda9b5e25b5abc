import type { GradedLog } from "../../../graders/query.js";
import { turnRequest } from "../../../people/counterpart-request.js";
import { sharedRequest } from "../../../projections/turn.js";
import { NOW, onFile } from "./checks/review-key.js";

/** No simulated person hears what two agents say on a call, so their prose is read once the trial is over. */
export function turnsToRead(log: GradedLog) {
  const request = sharedRequest(log);
  if (!request) return [];
  const points = onFile(log, request, NOW).criteria.map(({ id, text }) => ({ id, topics: [text] }));
  const turns = log.work.forCase(request.case_id).ofType("TurnSpoken").all;
  const said = turns.map(({ data }) => data);
  return turns.flatMap(({ position, data }, index) =>
    data.acts || log.readings?.has(position)
      ? []
      : [
          {
            position,
            request: turnRequest(said.slice(0, index + 1), data.speaker === "payer" ? points : []),
          },
        ],
  );
}
