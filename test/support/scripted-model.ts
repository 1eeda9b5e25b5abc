let made = 0;

export const calling = (name, args = {}) => ({
  calls: [{ id: `call-${++made}`, name, arguments: JSON.stringify(args) }],
});

/** A model with no server behind it. It gives the replies in turn, or what a function returns, and then stops. */
export function scriptedModel(replies, { cost = 0.01 } = {}) {
  const requests = [];
  return {
    name: "scripted",
    settings: {},
    price: cost === null ? null : { input: 1, cached: 0.1, output: 5 },
    requests,
    async reply({ messages, signal }) {
      requests.push([...messages]);
      const turn = messages.filter(({ role }) => role === "assistant").length;
      const reply = await (typeof replies === "function" ? replies(turn, signal) : replies[turn]);
      return {
        message: { role: "assistant", text: "", calls: [], ...reply },
        usage: { input_tokens: 100, cached_tokens: 0, output_tokens: 10, cost_usd: cost },
        cut: false,
      };
    },
  };
}
