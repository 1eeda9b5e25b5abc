import { afterEach, describe, expect, test, vi } from "vitest";
import { InfrastructureError, loadModel, reference } from "../../src/index.js";
import { beginWait, serverDelay } from "../../src/models/delays.js";
import { addsToReply } from "../../src/models/progress.js";
import { bench, delta, reading } from "./support.js";

const { mock, inTurn, ask, work, reported } = await bench();
const never = new Promise(() => {});
const blameless = (words) => ({ ending: "infrastructure_error", error: expect.stringMatching(words) });

describe.each(["anthropic", "openai"])("%s", (vendor) => {
  const spec = mock.spec(vendor);

  test("a server that answers once and then hangs is to blame for the time", async () => {
    mock.script = ({ turn }) => (turn === 0 ? reading : never);
    const trial = await reported(spec, { maxSeconds: 2 });
    expect(trial).toMatchObject({ ...blameless(/sent nothing/), cause: "infrastructure" });
  });

  test("so is one that limits the rate until the time is up", async () => {
    inTurn(reading, { fail: 429, headers: { "retry-after": "20" } });
    expect(await work(spec, { maxSeconds: 2 })).toMatchObject(blameless(/429/));
  });

  test("a model that is still writing has used up its own time", async () => {
    const call = reading.calls[0];
    inTurn({ calls: Array(40).fill(call), pace: 50 });
    expect(await work(`${spec}#timeout=1`, { maxSeconds: 2 })).toMatchObject({ ending: "time_limit" });
  });

  test("silence ends a request, before its reply or within it, and is not waited out again", async () => {
    for (const reply of [never, { text: "Hi.", pace: 5000 }]) {
      inTurn(reply);
      await expect(ask(`${spec}#timeout=0.3`)).rejects.toThrow(InfrastructureError);
    }
    expect(mock.requests).toHaveLength(2);
  });
});

test("a server that answers once and then streams only empty pieces is to blame for the time", async () => {
  inTurn(reading, { events: Array(200).fill(delta({ role: "assistant", content: "" })), pace: 50 });
  expect(await reported(mock.spec(), { maxSeconds: 2 })).toMatchObject(blameless(/sent nothing/));
});

test.each([
  [delta({ reasoning_content: "Hm" }), true],
  [delta({ tool_calls: [{ index: 0, function: { arguments: "{" } }] }), true],
  [{ type: "response.output_text.delta", item_id: "a", delta: "Hi" }, true],
  [{ type: "response.output_text.delta", item_id: "a", delta: "" }, false],
  [{ type: "content_block_delta", delta: { type: "text_delta", text: "" } }, false],
  [{ id: "a", choices: [] }, false],
])("%j adds to a reply: %s", (event, adds) => {
  expect(addsToReply(event)).toBe(adds);
});

describe("whose time it was", () => {
  afterEach(() => vi.useRealTimers());

  /** Each request is the seconds that it spent failing, and then on its last try. The last is under way. */
  function delayAfter(...requests) {
    vi.useFakeTimers({ toFake: ["performance"] });
    const { signal } = new AbortController();
    for (const [place, [failing, replying]] of requests.entries()) {
      const wait = beginWait("m", signal);
      vi.advanceTimersByTime(failing * 1000);
      wait.failure = failing > 0 ? "429" : undefined;
      wait.tried = wait.heard = performance.now();
      vi.advanceTimersByTime(replying * 1000);
      if (place < requests.length - 1) wait.ended = performance.now();
    }
    return serverDelay(signal, 100_000);
  }

  test("slow replies, a brief outage and a late pause are the agent's", () => {
    expect(delayAfter([0, 55], [0, 45])).toBeUndefined();
    expect(delayAfter([5, 40], [0, 40], [0, 15])).toBeUndefined();
    expect(delayAfter(...Array(18).fill([0, 5]), [0, 10])).toBeUndefined();
  });

  test("outages that add up, and a silence unlike its replies, are the server's", () => {
    expect(delayAfter([30, 5], [30, 5], [25, 5])).toContain("85 s on requests that failed");
    expect(delayAfter([0, 10], [0, 90])).toContain("nothing for 90 s");
  });
});

test("the people's model is stopped with the trial, and is to blame if it hung", async () => {
  inTurn(never);
  const options = { suite: "patient", agent: reference, people: await loadModel(mock.spec()), maxSeconds: 2 };
  expect(await reported(mock.spec(), options)).toMatchObject(blameless(/sent nothing/));
});

test("a judge that hangs is an error, and not the agent's failure", async () => {
  inTurn(never);
  const judges = [await loadModel(`${mock.spec()}#timeout=0.2`)];
  const trial = await reported(mock.spec(), { suite: "core", tasks: ["um-001"], agent: reference, judges });
  expect(trial).toMatchObject({ ...blameless(/sent nothing/), cause: "infrastructure" });
});
