import { FHIR_DOMAIN } from "../domain/fhir/events.js";
import type { Lookup, Reading, Side } from "../domain/trial/events.js";
import type { Trial } from "../engine/trial.js";
import type { TrialLog } from "../engine/trial-log.js";
import { canonicalJson, tryParseJson } from "../events/json.js";
import type { Message } from "../models/model.js";
import { keysIn } from "../suites/kinds.js";
import { askHandbook } from "./handbook-tools.js";

type Pages = ReadonlyMap<string, string>;

/** Between two calls. There is no end to what can be searched for, as there is to the pages. */
const SEARCHES_KEPT = 50;

const keyOf = ({ tool, args, result }: Lookup) =>
  canonicalJson([tool, typeof result.path === "string" ? [result.path, result.next_offset] : args]);

const chapters = new WeakMap<Pages, string[]>();

/** The policies lie deeper than the chapters, and there are over a thousand, so only the task's are listed. */
function offered(pages: Pages, { setup, suite }: TrialLog): string[] {
  const paths = [...pages.keys()];
  const shallow = chapters.get(pages) ?? paths.filter((path) => path.split("/").length <= 3);
  chapters.set(pages, shallow);
  const ends = keysIn(setup.all, suite).flatMap((key) => key.pages());
  const needed = ends.flatMap((end) => (pages.has(end) ? end : paths.filter((path) => path.endsWith(end))));
  return [...new Set([...shallow, ...needed])];
}

/** What one seat's agent reads beside its calls, held until the next call takes it into the log. */
export class Reads {
  readonly #noted = new Set<string>();
  readonly #unseen = new Set<"handbook" | "files">();
  #lookups: Lookup[] = [];
  #listed: boolean;
  #onDisk: { opened(path: string): boolean; unread: Set<string> } | undefined;

  constructor(
    private readonly trial: Trial,
    private readonly side: Side,
    private readonly pages: () => Pages,
  ) {
    this.#listed = side === "assistant" || trial.opening.domain === FHIR_DOMAIN;
  }

  /** A conversation that is taken up may end in reads that no call followed. */
  recall(history: readonly Message[]): void {
    if (history.length === 0) return;
    const earlier = this.trial.log.work.ofType("ToolCalled").where(({ data }) => data.side === this.side);
    for (const lookup of earlier.all.flatMap(({ data }) => data.reads?.lookups ?? []))
      this.#noted.add(keyOf(lookup));
    for (const call of history.flatMap((message) => (message.role === "assistant" ? message.calls : []))) {
      const lookup = askHandbook(this.pages, call.name, tryParseJson(call.arguments))?.lookup;
      if (lookup) this.note(lookup);
    }
  }

  note(lookup: Lookup): void {
    const key = keyOf(lookup);
    if (this.#noted.has(key) || (!lookup.result.path && this.#lookups.length >= SEARCHES_KEPT)) return;
    this.#noted.add(key);
    this.#lookups.push(lookup);
  }

  handOver(what: "handbook" | "files"): void {
    this.#unseen.add(what);
  }

  watch(opened: (path: string) => boolean): void {
    this.#onDisk = { opened, unread: new Set(offered(this.pages(), this.trial.log)) };
  }

  #newlyOpened(): string[] {
    if (!this.#onDisk) return [];
    const { opened, unread } = this.#onDisk;
    return [...unread].filter((path) => opened(path) && unread.delete(path));
  }

  take(): Reading {
    const [lookups, opened, listed] = [this.#lookups, this.#newlyOpened(), this.#listed];
    const unseen = [...this.#unseen].filter((what) => what !== "handbook" || !this.#onDisk).sort();
    this.#lookups = [];
    this.#listed = true;
    return {
      reads: {
        ...(lookups.length > 0 && { lookups }),
        ...(opened.length > 0 && { opened }),
        ...(unseen.length > 0 && { unseen }),
      },
      ...(!listed && { handbook: offered(this.pages(), this.trial.log) }),
    };
  }
}
