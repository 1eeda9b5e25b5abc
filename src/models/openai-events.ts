import { APIError } from "openai";
import { Stream } from "openai/streaming";
import { isJsonObject, type JsonObject, tryParseJson } from "../events/json.js";
import { cutStream, WrongApi } from "./failure.js";
import { addsToReply } from "./progress.js";

/** What a server sent to a request for a stream. Some send the whole reply at once all the same. */
export type Sent = { whole: JsonObject } | { events: AsyncIterable<unknown>; saidDone(): boolean };

function streamed(body: ReadableStream<Uint8Array> | null, headers: Headers, onEvent: () => void): Sent {
  // The SDK reads the closing [DONE] and does not pass it on.
  let tail = "";
  const watched = body?.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, next) {
        tail = (tail + Buffer.from(bytes.subarray(-32)).toString("latin1")).slice(-32);
        next.enqueue(bytes);
      },
    }),
  );
  async function* events() {
    for await (const event of Stream.fromSSEResponse(
      new Response(watched, { headers }),
      new AbortController(),
    )) {
      if (addsToReply(event)) onEvent();
      yield event;
    }
  }
  return { events: events(), saidDone: () => /data: ?\[DONE\]\s*$/.test(tail) };
}

export async function sentIn(response: Response, onEvent: () => void): Promise<Sent> {
  const { headers } = response;
  const type = headers.get("content-type") ?? "";
  if (type.includes("event-stream")) return streamed(response.body, headers, onEvent);
  const text = await response.text();
  if (text.trim() === "") throw cutStream();
  if (/^(data|event):/m.test(text)) return streamed(new Response(text).body, headers, onEvent);
  const whole = tryParseJson(text);
  if (!isJsonObject(whole)) throw new WrongApi(`It sent neither a stream nor JSON (${type}): ${text}`);
  if (whole.error) throw new APIError(undefined, Object(whole.error), undefined, headers);
  return { whole };
}
