import { useState } from "preact/hooks";
import { lock, unlock } from "../token.js";
import { Frame } from "./frame.js";

export function Unlock({ problem }: { problem?: string }) {
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    const token = typed.trim();
    if (/^[!-~]+$/.test(token)) unlock(token);
    else lock("That is not a token: a token has no spaces, and only plain characters.");
  };
  return (
    <Frame title="Locked">
      <form class="unlock card" onSubmit={submit}>
        <h1>The viewer needs the control token</h1>
        <p class="muted">
          It shows the answers, so an agent's token does not open it. <code>caselog serve</code> printed the
          control token when it started.
        </p>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <label for="token">Control token</label>
        <input
          id="token"
          type="password"
          autocomplete="off"
          required
          ref={(input) => input?.focus()}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="primary">
          Unlock
        </button>
      </form>
    </Frame>
  );
}
