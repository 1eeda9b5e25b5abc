import type { JSX } from "preact";
import { store } from "./store.js";

export type Params = Record<string, string | number | undefined>;

const here = () => location.pathname + location.search;
const address = store(here());
let writing: number | undefined;

function write(): void {
  clearTimeout(writing);
  if (address.get() !== here()) history.replaceState(null, "", address.get());
}

addEventListener("popstate", () => {
  clearTimeout(writing);
  address.set(here());
});

export function withParams(path: string, params: Params): string {
  const url = new URL(path, location.origin);
  for (const [name, value] of Object.entries(params))
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  return url.pathname + url.search;
}

export const to = {
  runs: "/viewer/",
  run: (name: string | null, params: Params = {}) =>
    withParams(name === null ? "/viewer/trials" : `/viewer/runs/${encodeURIComponent(name)}`, params),
  trial: (id: string, params: Params = {}) => withParams(`/viewer/trials/${encodeURIComponent(id)}`, params),
  compare: (a: string, b: string) => withParams("/viewer/compare", { a, b }),
  /** This page, with some of its state changed. */
  same: (params: Params) => withParams(address.get(), params),
};

export function go(url: string): void {
  write();
  if (url === here()) return;
  const { pathname } = location;
  history.pushState(null, "", url);
  address.set(url);
  if (location.pathname !== pathname) scrollTo(0, 0);
}

/** Changes the page's state without a step in the history. Browsers ration such writes, so a drag makes few. */
export function adjust(params: Params): void {
  address.set(to.same(params));
  clearTimeout(writing);
  writing = setTimeout(write, 80);
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** All of a page's state is here, so that any state can be linked to. */
export function useRoute(): { parts: string[]; query: Partial<Record<string, string>> } {
  const { pathname, searchParams } = new URL(address.use(), location.origin);
  return {
    parts: pathname.split("/").slice(2).filter(Boolean).map(decoded),
    query: Object.fromEntries(searchParams),
  };
}

type Anchor = Omit<JSX.IntrinsicElements["a"], "href">;

const following = (url: () => string) => (event: MouseEvent) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(url());
};

export function Link({ href, ...props }: Anchor & { href: string }) {
  return <a {...props} href={href} onClick={following(() => href)} />;
}

/**
 * A link to this page with some of its state changed. A page has hundreds and the slider changes them all,
 * so each works out its whole address only when it is about to be used.
 */
export function StateLink({ state, ...props }: Anchor & { state: Params }) {
  const url = () => to.same(state);
  const complete = ({ currentTarget }: { currentTarget: HTMLAnchorElement }) => {
    currentTarget.href = url();
  };
  return (
    <a
      {...props}
      href="?"
      onPointerEnter={complete}
      onPointerDown={complete}
      onFocus={complete}
      onClick={following(url)}
    />
  );
}
