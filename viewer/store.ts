import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any component, and that components can follow. */
export function store<T>(initial: T) {
  let value = initial;
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => value,
    set(next: T) {
      value = next;
      for (const listener of listeners) listener(next);
    },
    use(): T {
      const [, show] = useState(value);
      useLayoutEffect(() => {
        listeners.add(show);
        show(value);
        return () => listeners.delete(show);
      }, []);
      return value;
    },
  };
}
