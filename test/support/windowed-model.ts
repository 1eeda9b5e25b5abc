/**
 * A script for the mock that makes these calls, one to a reply, and refuses a prompt of over `tokens`. It keeps its own
 * place, as the prompt may lack old turns. `seen` has a summary of each prompt that it took.
 */
export function windowed(requests, calls, tokens) {
  const seen = [];
  let previous = [];
  const script = ({ messages, system, body }) => {
    // Whole requests would fill the memory.
    requests.length = 0;
    const input = Math.ceil(JSON.stringify(body).length / 3.4);
    if (input > tokens) {
      script.refused++;
      return { fail: "overflow" };
    }
    const grew = previous.every(({ text }, at) => messages[at]?.text === text);
    previous = messages;
    const call = calls[seen.length];
    seen.push({ input, grew, system, first: messages[0].text });
    const text = seen.length === 2 ? "Note to self: the blue folder." : undefined;
    const made = call
      ? { text, calls: [{ ...call, name: call.name.replace(".", "__") }] }
      : { text: "Done." };
    return { ...made, usage: { input } };
  };
  return Object.assign(script, { seen, refused: 0 });
}
