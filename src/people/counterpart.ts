import type { EventData } from "../domain/events.js";
import { briefFor } from "../domain/p2p/counterpart.js";
import type { PeopleState } from "../domain/people.js";
import { lookup } from "../events/json.js";
import type { Ports } from "./ports.js";
import type { Line } from "./speaker.js";

type Answer = (
  turn: EventData["TurnSpoken"],
  state: PeopleState,
  ports: Ports,
) => Promise<EventData["CounterpartAnswered"]>;

const TOPICS_PER_TURN = 3;
const toldOn = (state: PeopleState, requestId: string) => lookup(state.calls, requestId)?.disclosed ?? [];

/** The ordering clinician tells what they know on each point that they are asked about, a few at a time. */
export const answerAsClinician: Answer = async (
  { case_id, request_id, message },
  state,
  { listener, speaker },
) => {
  const { facts, position } = briefFor(state, case_id);
  const understood = await listener.askedAbout(message, facts);
  const asked = facts.filter(({ id }) => understood.includes(id));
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
  const said = await speaker.say(lines, { role: "clinician", heard: message });
  return {
    case_id,
    request_id,
    speaker: "provider",
    understood,
    disclosed: news.map(({ id }) => id),
    message: said,
  };
};

/** The payer's physician goes by the patient's documents that are named to them, and by no assurance. */
export const answerAsReviewer: Answer = async ({ case_id, request_id, message }, state, { speaker }) => {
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
    message: await speaker.say(lines, { role: "reviewer", heard: message }),
  };
};
