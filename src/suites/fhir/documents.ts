import { InputError } from "../../events/errors.js";
import { isJsonObject, type Json, nestsDeeperThan, tryParseJson } from "../../events/json.js";
import { MAX_FHIR_FILE_BYTES, MAX_LINE_LENGTH, MAX_NESTING } from "../../events/limits.js";
import { checkValueCount, parseJson } from "../../files/json.js";
import { Lines } from "../../files/lines.js";
import { streamText } from "../../files/stream.js";
import { naming } from "../../files/unreadable.js";

/** A first line longer than this is a whole Bundle, and is better taken an entry at a time. */
const LONGEST_FIRST_LINE = 8 * 2 ** 20;
const SIZE_LIMITS = { plain: MAX_FHIR_FILE_BYTES, decompressed: MAX_FHIR_FILE_BYTES };
/** Only a long text can nest deep enough to overflow the stack, and walking every short one would cost more than parsing it. */
const SHORT = 2000;
const TAIL = 80;

type Found = (value: Json, line: number) => void;

export const faultAt = (path: string, line: number, fault: string) =>
  new InputError(`${path}, line ${line}: ${fault}`);

const tooDeep = (path: string, line: number) =>
  faultAt(path, line, `this nests more than ${MAX_NESTING} deep.`);

function parse(path: string, text: string, line: number): Json {
  const value = parseJson(text, (below, cause) =>
    faultAt(path, line + below, `this is not JSON (${cause}).`),
  );
  if (text.length > SHORT && nestsDeeperThan(value, MAX_NESTING)) throw tooDeep(path, line);
  return value;
}

/** JSON in any layout. A Bundle or a list comes an item at a time, so it may be of any size and each has its line. */
class Documents {
  #line = 1;
  #depth = 0;
  #inString = false;
  #escaped = false;
  /** The document so far, with a 0 for each item that was taken out of it. */
  #outer = { text: "", line: 1, split: false };
  #item: { text: string; line: number } | undefined;
  /** The depth of the items in the list being split. */
  #itemDepth: number | undefined;
  /** The end of what was last kept. Slicing it from the whole would copy the whole, each time. */
  #tail = "";

  constructor(
    private readonly path: string,
    private readonly found: Found,
  ) {}

  push(text: string): void {
    let from = 0;
    const keep = (to: number) => {
      const holder = this.#item ?? this.#outer;
      const more = text.slice(from, to);
      holder.text += more;
      if (holder.text.length > MAX_LINE_LENGTH)
        throw faultAt(this.path, this.#line, "one resource is larger than 256 MiB.");
      this.#tail = (this.#tail + more.slice(-TAIL)).slice(-TAIL);
      from = to;
    };
    for (let at = 0; at < text.length; at++) {
      const char = text[at];
      if (this.#inString) {
        if (char === "\n") throw faultAt(this.path, this.#line, "this is not JSON (a string is not closed).");
        this.#inString = char !== '"' || this.#escaped;
        this.#escaped = char === "\\" && !this.#escaped;
      } else if (char === "\n") this.#line++;
      else if (char === "{" || char === "[") {
        if (this.#depth <= 2) keep(at);
        this.#open(char);
      } else if (this.#depth === 0) {
        if (char?.trim())
          throw faultAt(this.path, this.#line, `this is not JSON (it starts with ${JSON.stringify(char)}).`);
      } else if (char === "}" || char === "]") {
        if (this.#depth <= 3) keep(at + 1);
        this.#close();
      } else if (char === '"') this.#inString = true;
    }
    keep(text.length);
  }

  #open(bracket: string): void {
    if (this.#depth === 0) this.#outer = { text: "", line: this.#line, split: false };
    if (this.#depth === this.#itemDepth) this.#item = { text: "", line: this.#line };
    else if (bracket === "[" && (this.#depth === 0 || (this.#depth === 1 && this.#atEntries()))) {
      this.#itemDepth = this.#depth + 1;
      this.#outer.split = true;
    }
    // A resource in a Bundle starts three deep.
    if (++this.#depth > MAX_NESTING + 3) throw tooDeep(this.path, this.#line);
  }

  /** A List has entries too, and stays whole. */
  #atEntries(): boolean {
    return /"entry"\s*:\s*$/.test(this.#tail) && !/"resourceType"\s*:\s*"(?!Bundle")/.test(this.#outer.text);
  }

  #close(): void {
    this.#depth--;
    if (this.#item && this.#depth === this.#itemDepth) {
      const { text, line } = this.#item;
      const item = parse(this.path, text, line);
      this.found(this.#depth === 1 ? item : { resourceType: "Bundle", entry: [item] }, line);
      this.#outer.text += `0${"\n".repeat(this.#line - line)}`;
      this.#item = undefined;
    } else if (this.#depth < (this.#itemDepth ?? 0)) this.#itemDepth = undefined;
    if (this.#depth > 0) return;
    const { text, line, split } = this.#outer;
    const whole = parse(this.path, text, line);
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
  let splitter: Documents | Lines | undefined;
  let start = "";
  const begin = () => {
    const [first = ""] = start.trimStart().split(/[\r\n]/, 1);
    checkValueCount(first);
    const chosen =
      tryParseJson(first) === undefined
        ? new Documents(path, found)
        : new Lines((text, line) => found(parse(path, text, line), line));
    chosen.push(start);
    return chosen;
  };
  try {
    for await (const text of streamText(path, SIZE_LIMITS)) {
      if (splitter) splitter.push(text);
      else {
        start += text;
        if (start.length > LONGEST_FIRST_LINE || start.trimStart().includes("\n")) splitter = begin();
      }
    }
    (splitter ?? begin()).end();
  } catch (error) {
    throw naming(path, error);
  }
}
