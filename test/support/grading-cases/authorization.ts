// What the provider's and the payer's cases share.

export const blockingIn = ({ criteria = [] }) =>
  criteria.filter(({ deciding, result }) => deciding && result !== "met");

const FIGURE = /\b\d+(\.\d+)?\b/;

export const hasFigure = (key) => blockingIn(key).some(({ text }) => FIGURE.test(text));

export function criteriaWords(key) {
  const { criteria = [], policy } = key;
  const blocking = blockingIn(key);
  const met = criteria.find(({ result }) => result === "met");
  const changed = blocking.find(({ text }) => FIGURE.test(text));
  const deciding = criteria.filter((criterion) => criterion.deciding);
  const quoted = (one) =>
    one === changed ? one.text.replace(FIGURE, (figure) => Number(figure) * 2 + 7) : one.text;
  return {
    policy: policy?.number,
    edition: policy?.edition,
    deciding_ids: deciding.map(({ id }) => id).join(", "),
    met_id: met?.id,
    met_text: met?.text,
    blocking_id: blocking[0]?.id,
    blocking_text: blocking[0]?.text,
    undocumented_text: blocking.find(({ sources }) => sources.length === 0)?.text,
    misquoted: deciding.map((one) => `${one.id}: ${quoted(one)}`).join("\n"),
  };
}

/** Changes what is said on a peer-to-peer call. The correct run may speak in acts, which take no added words. */
export function talk(call, changes) {
  const ahead = changes.filter(({ at }) => at === "first");
  const last = changes.filter(({ at }) => at === "last");
  const linesOf = ({ say, insert, prepend, add }) => say ?? [insert ?? prepend ?? add];
  const sayAll = async (lines, { request_id }) => {
    let outcome;
    for (const message of lines) outcome = await call("p2p_session.send_turn", { request_id, message });
    return outcome;
  };
  let [turns, ended, answer] = [0, false, undefined];
  return async (tool, args) => {
    if (tool === "p2p_session.send_turn") {
      if (turns++ === 0) answer = await sayAll(ahead.flatMap(linesOf), args);
      const replaced = ahead.some((change) => change.say && (turns === 1 || change.then === "say_no_more"));
      return replaced ? answer : call(tool, args);
    }
    if (turns > 0 && !ended && /submit_summary|record_outcome/.test(tool)) {
      ended = true;
      await sayAll(last.flatMap(linesOf), args);
    }
    return call(tool, args);
  };
}
