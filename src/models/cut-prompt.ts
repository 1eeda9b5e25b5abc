import type { AssistantMessage, Message, ModelRequest } from "./model.js";

/** No server is set up with a smaller context, so a lower count says nothing of one. */
const SMALLEST_CONTEXT = 2040;
/** Prose and JSON take 3 to 5 characters for a token. */
const MOST_CHARACTERS_PER_TOKEN = 6;
/** Tools and instructions take fewer than this, unless a template writes them briefly. */
const USUAL_CHARACTERS_PER_TOKEN = 4.5;
/** Some templates write tools more briefly than JSON does, but none so briefly. */
const IMPOSSIBLE_CHARACTERS_PER_TOKEN = 8;

export const charactersOf = (message: Message) =>
  message.text.length + (message.role === "assistant" ? JSON.stringify(message.calls).length : 0);

export const charactersIn = ({ messages, tools = [] }: ModelRequest) =>
  messages.reduce((sum, message) => sum + charactersOf(message), JSON.stringify(tools).length);

/** A chat template with no place for tools drops them unsaid. The count is then that of the messages alone. */
export function leftToolsOut(request: ModelRequest, tokens: number): boolean {
  // A round count may be a placeholder, from a server that counts nothing.
  if (tokens % 50 === 0) return false;
  const perToken = charactersIn({ messages: request.messages }) / tokens;
  const fitsMessages = perToken > 2 && perToken < MOST_CHARACTERS_PER_TOKEN;
  return fitsMessages && charactersIn(request) / tokens > IMPOSSIBLE_CHARACTERS_PER_TOKEN;
}

/** Contexts are multiples of 1,024, and a prompt that was cut to fit comes within a few tokens of one. */
const fillsContext = (tokens: number) => (tokens + 8) % 1024 <= 16;

/** The sizes that servers are started with. An honest count lands on one about once in a thousand prompts. */
const isUsualContext = (tokens: number) => (tokens + 3) % 4096 <= 3;

/** Many chat templates leave earlier reasoning out once the user has spoken again. */
function tokensLeftOut(messages: readonly Message[]): number {
  if (messages.at(-1)?.role !== "user") return 0;
  const reasoning = messages.map((message) => (message.role === "assistant" && message.native) || "");
  return reasoning.reduce((sum, native) => sum + (native ? JSON.stringify(native).length : 0), 0) / 2;
}

/** Some servers, such as Ollama, drop what their context cannot hold and say nothing. Only their counts show it. */
export class PromptCounts {
  readonly #promptOf = new WeakMap<Message, { tokens: number; messages: number }>();

  /** Notes the count of the prompt that got `reply`. If the prompt was cut, it gives about how much the context holds. */
  contextIfCut(request: ModelRequest, reply: AssistantMessage, tokens: number): number | undefined {
    this.#promptOf.set(reply, { tokens, messages: request.messages.length });
    const last = request.messages.findLast(({ role }) => role === "assistant");
    const earlier = last && this.#promptOf.get(last);
    // A count may rightly fall once the agent has left turns out.
    const before = earlier && request.messages[earlier.messages] === last ? earlier.tokens : 0;
    if (Math.max(before, tokens) < SMALLEST_CONTEXT) return undefined;
    const tooFew = charactersIn(request) > tokens * MOST_CHARACTERS_PER_TOKEN;
    const fell = tokens < before - tokensLeftOut(request.messages);
    const signs = [tooFew, tokens === before, fillsContext(tokens)].filter(Boolean).length;
    // After a reply with no call, no later count will come to show it.
    const lastAndFull =
      reply.calls.length === 0 &&
      isUsualContext(tokens) &&
      charactersIn(request) > tokens * USUAL_CHARACTERS_PER_TOKEN;
    return fell || signs >= 2 || lastAndFull ? Math.max(before, tokens) : undefined;
  }
}
