import { InputError, messageOf } from "../../events/errors.js";
import { isJsonObject, type Json, nestsDeeperThan, tryParseJson } from "../../events/json.js";
import { MAX_NESTING } from "../../events/limits.js";
import { textOf } from "./text.js";

/** A first line longer than this is a whole Bundle, and is better taken an entry at a time. */
const LONGEST_FIRST_LINE = 8 * 2 ** 20;
const LONGEST_VALUE = 256 * 2 ** 20;
const SHORT = 2000;

type Found = (value: Json, line: number) => void;

export const faultAt = (path: string, line: number, fault: string) =>
  new InputError(`${path}, line ${line}: ${fault}`);

const linesIn = (text: string) => text.split("\n").length - 1;

abstract class Splitter {
  protected line = 1;
  constructor(
    protected readonly path: string,
    protected readonly found: Found,
  ) {}

  abstract push(text: string): void;
  abstract end(): void;

  protected parse(text: string, line: number): Json {
    let value: Json;
    try {
      value = JSON.parse(text);
    } catch (error) {
      const at = Number(/at position (\d+)/.exec(messageOf(error))?.[1] ?? 0);
      const cause = messageOf(error).replace(/ in JSON at position.*/s, "");
      throw faultAt(this.path, line + linesIn(text.slice(0, at)), `this is not JSON (${cause}).`);
    }
    // Only a long text can nest deep enough to overflow the stack, and walking every short one would cost more than parsing it.
    if (text.length > SHORT && nestsDeeperThan(value, MAX_NESTING))
      throw faultAt(this.path, line, `this nests more than ${MAX_NESTING} deep.`);
    return value;
  }

  protected joined(held: string, more: string): string {
    if (held.length + more.length <= LONGEST_VALUE) return held + more;
    throw faultAt(this.path, this.line, "one resource is larger than 256 MiB.");
  }
}

/** NDJSON. */
class Lines extends Splitter {
  #held = "";

  push(text: string): void {
    const [first = "", ...rest] = text.split("\n");
    this.#held = this.joined(this.#held, first);
    for (const next of rest) {
      this.end();
      this.#held = next;
      this.line++;
    }
  }

  end(): void {
    // Files that were joined with `cat` keep their byte order marks, which `trim` takes for space.
    const text = this.#held.trim();
    if (text !== "") this.found(this.parse(text, this.line), this.line);
  }
}

/** JSON in any layout. A Bundle or a list comes an item at a time, so it may be of any size and each has its line. */
class Documents extends Splitter {
  #depth = 0;
  #inString = false;
  #escaped = false;
  /** The document so far, with a 0 for each item that was taken out of it. */
  #outer = { text: "", line: 1, split: false };
  #item: { text: string; line: number } | undefined;
  /** The depth of the items in the list being split. */
  #itemDepth: number | undefined;

  push(text: string): void {
    let from = 0;
    const keep = (to: number) => {
      const holder = this.#item ?? this.#outer;
      holder.text = this.joined(holder.text, text.slice(from, to));
      from = to;
    };
    for (let at = 0; at < text.length; at++) {
      const char = text[at];
      if (this.#inString) {
        if (char === "\n") throw faultAt(this.path, this.line, "this is not JSON (a string is not closed).");
        this.#inString = char !== '"' || this.#escaped;
        this.#escaped = char === "\\" && !this.#escaped;
      } else if (char === "\n") this.line++;
      else if (char === "{" || char === "[") {
        if (this.#depth <= 2) keep(at);
        this.#open(char);
      } else if (this.#depth === 0) {
        if (char?.trim()) throw faultAt(this.path, this.line, "this is not JSON. Give a Bundle, or NDJSON.");
      } else if (char === "}" || char === "]") {
        if (this.#depth <= 3) keep(at + 1);
        this.#close();
      } else if (char === '"') this.#inString = true;
    }
    keep(text.length);
  }

  #open(bracket: string): void {
    if (this.#depth === 0) this.#outer = { text: "", line: this.line, split: false };
    if (this.#depth === this.#itemDepth) this.#item = { text: "", line: this.line };
    else if (bracket === "[" && (this.#depth === 0 || (this.#depth === 1 && this.#atEntries()))) {
      this.#itemDepth = this.#depth + 1;
      this.#outer.split = true;
    }
    this.#depth++;
  }

  /** A List has entries too, and stays whole. */
  #atEntries(): boolean {
    const { text } = this.#outer;
    return /"entry"\s*:\s*$/.test(text.slice(-80)) && !/"resourceType"\s*:\s*"(?!Bundle")/.test(text);
  }

  #close(): void {
    this.#depth--;
    if (this.#item && this.#depth === this.#itemDepth) {
      const { text, line } = this.#item;
      const item = this.parse(text, line);
      this.found(this.#depth === 1 ? item : { resourceType: "Bundle", entry: [item] }, line);
      this.#outer.text += `0${"\n".repeat(this.line - line)}`;
      this.#item = undefined;
    } else if (this.#depth < (this.#itemDepth ?? 0)) this.#itemDepth = undefined;
    if (this.#depth > 0) return;
    const { text, line, split } = this.#outer;
    const whole = this.parse(text, line);
    if (!split) this.found(whole, line);
    else if (isJsonObject(whole) && whole.resourceType !== "Bundle")
      throw faultAt(this.path, line, "this has entries, so its resourceType should be Bundle.");
  }

  end(): void {
    if (this.#depth > 0)
      throw faultAt(this.path, (this.#item ?? this.#outer).line, "this is not JSON (it is never closed).");
  }
}

/** Gives each JSON value in a file, with the line that it starts on. */
export async function readDocuments(path: string, found: Found): Promise<void> {
  let splitter: Splitter | undefined;
  let start = "";
  const begin = () => {
    const [first = ""] = start.trimStart().split("\n", 1);
    const chosen = new (tryParseJson(first) === undefined ? Documents : Lines)(path, found);
    chosen.push(start);
    return chosen;
  };
  for await (const text of textOf(path)) {
    if (splitter) splitter.push(text);
    else {
      start += text;
      if (start.length > LONGEST_FIRST_LINE || start.trimStart().includes("\n")) splitter = begin();
    }
  }
  (splitter ?? begin()).end();
}
