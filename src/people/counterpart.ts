import type { EventData } from "../domain/events.js";
import type { ReadBy } from "../domain/fields.js";
import { meaningOfActs, type Point, type TurnMeaning } from "../domain/p2p/acts.js";
import { briefFor } from "../domain/p2p/counterpart.js";
import type { PeopleState } from "../domain/people.js";
import { lookup } from "../events/json.js";
import { counterpartRequest } from "./counterpart-request.js";
import type { Ports } from "./ports.js";
import type { Line } from "./speaker.js";

type Answer = (
  turn: EventData["TurnSpoken"],
  state: PeopleState,
  ports: Ports,
) => Promise<EventData["CounterpartAnswered"]>;

const TOPICS_PER_TURN = 3;
const toldOn = (state: PeopleState, requestId: string) => lookup(state.calls, requestId)?.disclosed ?? [];

async function hear(
  turn: EventData["TurnSpoken"],
  state: PeopleState,
  { reader, listener }: Ports,
  points: readonly Point[],
): Promise<TurnMeaning & { read_by: ReadBy }> {
  if (turn.acts) return { ...meaningOfActs(turn.acts, points), read_by: "acts" };
  const request = counterpartRequest(turn, state);
  if (reader && request) return { ...(await reader(request)), read_by: "model" };
  const asks_about = points.length > 0 ? await listener.askedAbout(turn.message, points) : [];
  return { asks_about, missteps: [], read_by: "rules" };
}

/** The ordering clinician tells what they know on each point that they are asked about, a few at a time. */
export const answerAsClinician: Answer = async (turn, state, ports) => {
  const { case_id, request_id, message } = turn;
  const { facts, position } = briefFor(state, case_id);
  const { asks_about, ...heard } = await hear(turn, state, ports, facts);
  const understood = [...new Set(asks_about)];
  const asked = understood.flatMap((point) => facts.find(({ id }) => id === point) ?? []);
  const untold = asked.filter(({ id }) => !toldOn(state, request_id).includes(id));
  const news = untold.slice(0, TOPICS_PER_TURN);
  const lines: Line[] = news.map(({ id, statement }) => ({ intent: `disclose:${id}`, text: statement }));
  if (untold.length > news.length)
    lines.push({ intent: "defer", text: "That is a lot at once. Ask me again about the rest." });
  if (news.length === 0)
    lines.push(
      asked.length > 0
        ? { intent: "repeat", text: "I have told you all that I have on that." }
        : { intent: "hold", text: position },
    );
  const said = await ports.speaker.say(lines, { role: "clinician", heard: message });
  return {
    case_id,
    request_id,
    speaker: "provider",
    understood,
    disclosed: news.map(({ id }) => id),
    ...heard,
    message: said,
  };
};

/** The payer's physician goes by the patient's documents that are named to them, and by no assurance. */
export const answerAsReviewer: Answer = async (turn, state, ports) => {
  const { case_id, request_id, message } = turn;
  const { missteps, read_by } = await hear(turn, state, ports, []);
  const { patient_id = "", doubts = [] } = lookup(state.reviewers, case_id) ?? {};
  const cited = (lookup(state.evidence, patient_id) ?? []).filter(({ source }) =>
    message.toUpperCase().includes(source.toUpperCase()),
  );
  const understood = [...new Set(cited.map(({ source }) => source))];
  const disclosed = understood.filter((id) => !toldOn(state, request_id).includes(id));
  const addressed = doubts.filter(({ fact }) =>
    cited.some((seen) => seen.fact === fact && disclosed.includes(seen.source)),
  );
  const lines: Line[] = addressed.map(({ fact, text }) => ({
    intent: `weigh:${fact}`,
    text: `I have that document open, and will weigh it against this: ${text}`,
  }));
  if (addressed.length === 0)
    lines.push({
      intent: "hold",
      text: "That gives me nothing new on the points in doubt. If a chart document speaks to them, tell me its id.",
    });
  else
    lines.push({ intent: "invite", text: "If there is nothing more, send your summary and I will decide." });
  return {
    case_id,
    request_id,
    speaker: "payer",
    understood,
    disclosed,
    missteps,
    read_by,
    message: await ports.speaker.say(lines, { role: "reviewer", heard: message }),
  };
};
