import { useLayoutEffect } from "preact/hooks";

/** A field keeps its own keys. A slider keeps only those that move it. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (target instanceof HTMLInputElement && target.type === "range") return key.length > 1;
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}

/** Shortcuts, by `KeyboardEvent.key`, for as long as the component is shown. */
export function useKeys(actions: Partial<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const action = actions[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

/** The item `by` places after `current`, going round. From none, the first or the last. */
export function cycle<T>(items: readonly T[], current: T | undefined, by: 1 | -1 = 1): T | undefined {
  const index = current === undefined ? -1 : items.indexOf(current);
  return index < 0 ? items.at(by > 0 ? 0 : -1) : items.at((index + by) % items.length);
}
