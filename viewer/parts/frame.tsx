import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useKeys } from "../keys.js";
import { go, Link, to } from "../router.js";
import { lock, session } from "../token.js";

const THEME = "caselog.theme";
const root = document.documentElement;
root.style.colorScheme = localStorage.getItem(THEME) ?? "";

function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
  // Switching back to the system's theme follows the system again.
  root.style.colorScheme = next === system ? "" : next;
  localStorage.setItem(THEME, root.style.colorScheme);
}

const SHORTCUTS = [
  ["← →", "The event before or after"],
  ["k j", "The call, difference or row before or after"],
  ["Home End", "The first or the last event"],
  ["f", "The next failed check, and its evidence"],
  ["[ ]", "The app before or after"],
  ["v", "The next side's view, then the whole truth"],
  ["1 2 3 4", "Scorecard, step, messages, task"],
  ["c", "Compare with another trial of this task"],
  ["/", "Filter a run's trials"],
  ["u", "Up one page"],
  ["t", "Light or dark"],
];

interface Props {
  title: string;
  /** The pages between the list of runs and this one. */
  trail?: { label: string; href: string }[];
  /** Fills the window, and its panes scroll by themselves. */
  fixed?: boolean;
  children: ComponentChildren;
}

export function Frame({ title, trail = [], fixed, children }: Props) {
  const help = useRef<HTMLDialogElement>(null);
  const showHelp = () => help.current?.showModal();
  useEffect(() => {
    document.title = `${title} · caselog`;
  }, [title]);
  useKeys({ "?": showHelp, t: switchTheme, u: () => go(trail.at(-1)?.href ?? to.runs) });
  return (
    <div class={fixed ? "frame fixed" : "frame"}>
      <header class="top">
        <nav aria-label="Breadcrumbs">
          <Link href={to.runs} class="brand">
            <img src="/viewer/assets/icon.svg" alt="" width={20} height={20} />
            caselog
          </Link>
          {trail.map(({ label, href }) => (
            <Link key={href} href={href}>
              {label}
            </Link>
          ))}
          <span aria-current="page">{title}</span>
        </nav>
        <button type="button" class="quiet" onClick={showHelp}>
          Keys <kbd>?</kbd>
        </button>
        <button type="button" class="quiet" onClick={switchTheme}>
          Theme
        </button>
        {session.get().token && (
          <button type="button" class="quiet" title="Forget the control token" onClick={() => lock()}>
            Lock
          </button>
        )}
      </header>
      <main>{children}</main>
      <dialog ref={help} aria-label="Keyboard shortcuts">
        <h2>Keyboard shortcuts</h2>
        <dl class="fields">
          {SHORTCUTS.map(([keys = "", does]) => (
            <div key={keys}>
              <dt>
                {keys.split(" ").map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
        <button type="button" onClick={() => help.current?.close()}>
          Close
        </button>
      </dialog>
    </div>
  );
}
