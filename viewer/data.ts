import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Params, withParams } from "./router.js";
import type { Answers } from "./shapes.js";
import { lock, session } from "./token.js";

/** `data` is the latest answer. It stays while the next is on its way, so that a moving slider does not flicker. */
export interface Loaded<T> {
  data?: T;
  error?: string;
}

/** Asks for one URL at a time. Of those wanted meanwhile, only the last is asked for. */
class Loader<T> {
  #wanted: string | undefined;
  #busy = false;
  #timer: number | undefined;
  #loaded: Loaded<T> & { url?: string; etag?: string } = {};
  every: (data: T | undefined) => number | undefined = () => undefined;

  constructor(private readonly show: (loaded: Loaded<T>) => void) {}

  want(url: string | undefined): void {
    this.#wanted = url;
    void this.#load();
  }

  async #load(): Promise<void> {
    clearTimeout(this.#timer);
    const url = this.#wanted;
    if (this.#busy || url === undefined) return;
    this.#busy = true;
    const unseen = document.hidden && url === this.#loaded.url;
    const failed = !unseen && !(await this.#ask(url));
    this.#busy = false;
    if (this.#wanted !== url) return this.#load();
    const wait = failed ? 3000 : this.every(this.#loaded.data);
    if (wait !== undefined) this.#timer = setTimeout(() => this.#load(), wait);
  }

  /** False if asking again might help. */
  async #ask(url: string): Promise<boolean> {
    const { data, etag } = this.#loaded;
    const headers = {
      authorization: `Bearer ${session.get().token}`,
      ...(etag && { "if-none-match": etag }),
    };
    try {
      const response = await fetch(url, { headers });
      if (response.status === 304) return true;
      const body = await response.json();
      if (response.status === 401) lock("The server does not know that token. Each start makes a new one.");
      else if (response.ok) this.#set({ data: body, url, etag: response.headers.get("etag") ?? undefined });
      // A store that is down may come back, and what was shown stays meanwhile.
      else
        this.#set({
          data: response.status === 503 ? data : undefined,
          error: body.message ?? body.error,
          url,
        });
      return response.status !== 503;
    } catch {
      this.#set({ data, url, error: "The server does not answer. Is caselog serve still running?" });
      return false;
    }
  }

  #set(loaded: Loaded<T> & { url: string; etag?: string }): void {
    this.#loaded = loaded;
    this.show(loaded);
  }
}

/** A route's answer. With `every`, it is asked for again after so many milliseconds. With no `params`, never. */
export function useData<Name extends keyof Answers>(
  name: Name,
  params: Params | undefined,
  every?: (data: Answers[Name] | undefined) => number | undefined,
): Loaded<Answers[Name]> {
  const [loaded, show] = useState<Loaded<Answers[Name]>>({});
  const loader = useMemo(() => new Loader<Answers[Name]>(show), []);
  if (every) loader.every = every;
  const url = params && withParams(`/api/viewer/${name}`, params);
  // Asked for before the page is drawn and not after, so that the server works meanwhile.
  useMemo(() => loader.want(url), [loader, url]);
  useLayoutEffect(() => () => loader.want(undefined), [loader]);
  return loaded;
}

export const useTrial = (id: string) =>
  useData("trial", { id }, (detail) => (detail?.trial.status === "open" ? 1000 : 10_000));
