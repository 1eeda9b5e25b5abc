import { dollars } from "../analysis/words.js";
import type { Progress } from "../runs/progress.js";
import { plural, progress } from "./terminal.js";

const WIDTH = 24;
/** A log file gets a line this often, where a terminal redraws one. */
const LOG_EVERY_MS = 15_000;

export function spendOf({ cost_usd, cost_is_whole }: Progress): string {
  if (cost_is_whole) return cost_usd > 0 ? dollars(cost_usd) : "";
  return cost_usd > 0 ? `${dollars(cost_usd)} and an unknown cost` : "cost unknown";
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function progressLine(now: Progress): string {
  const { done, total, passed, unjudged, errors, seconds_left } = now;
  const filled = Math.min(WIDTH, Math.floor((WIDTH * done) / Math.max(1, total)));
  return [
    `${"█".repeat(filled)}${"░".repeat(WIDTH - filled)} ${done}/${total}`,
    `${passed} passed`,
    unjudged > 0 && `${unjudged} unjudged`,
    errors > 0 && plural(errors, "error"),
    spendOf(now),
    seconds_left !== null && done < total && `${duration(seconds_left)} left`,
  ]
    .filter(Boolean)
    .join("  ");
}

/** One line on standard error. Messages go above it. */
export function progressBar() {
  const { stderr } = process;
  let logged = performance.now();
  const clear = () => stderr.isTTY && stderr.write("\r\x1b[K");
  return {
    clear,
    say(text: string): void {
      clear();
      progress(text);
    },
    draw(now: Progress): void {
      if (stderr.isTTY) stderr.write(`\r${progressLine(now).slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
      else if (performance.now() - logged > LOG_EVERY_MS) {
        logged = performance.now();
        progress(progressLine(now));
      }
    },
  };
}
