import { store } from "./store.js";

const KEY = "caselog.token";

/**
 * Kept in local storage, which belongs to this port alone. A cookie would go to every server on the host,
 * an agent's included.
 */
export const session = store<{ token: string | null; problem?: string }>({
  token: localStorage.getItem(KEY),
});

export function unlock(token: string): void {
  localStorage.setItem(KEY, token);
  session.set({ token });
}

export function lock(problem?: string): void {
  localStorage.removeItem(KEY);
  session.set({ token: null, problem });
}

/** Trades the key in the link that `caselog serve` printed for the token. It works once. */
export async function redeemKey(): Promise<void> {
  const key = /^#key=([\w-]+)$/.exec(location.hash)?.[1];
  if (!key) return;
  history.replaceState(null, "", location.pathname + location.search);
  const response = await fetch("/viewer/unlock", {
    method: "POST",
    headers: { authorization: `Bearer ${key}` },
  });
  const { token, error }: { token?: string; error?: string } = await response.json();
  if (token) unlock(token);
  else if (!session.get().token) lock(error);
}
