import type { ComponentChildren } from "preact";
import type { Loaded } from "../data.js";

export function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="notice">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** What was loaded, or why there is nothing yet. Data that has gone stale stays, under the error. */
export function Await<T>({
  loaded: { data, error },
  children,
}: {
  loaded: Loaded<T>;
  children(data: T): ComponentChildren;
}) {
  return (
    <>
      {error && (
        <p class="problem" role="alert">
          {error}
        </p>
      )}
      {data !== undefined && children(data)}
      {data === undefined && !error && (
        <p class="loading" role="status">
          Loading…
        </p>
      )}
    </>
  );
}
