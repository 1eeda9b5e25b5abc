import { MAX_LINE_LENGTH } from "../events/limits.js";
import { sizeInWords } from "./size.js";
import { Unreadable } from "./unreadable.js";

/** Splits text that comes in pieces into its lines. Each is given trimmed, with its number, unless it is blank. */
export class Lines {
  /** The number of the line that is being read. */
  number = 1;
  #held = "";
  /** A lone CR only where the file begins so. */
  #ending: "\n" | "\r" | undefined;

  constructor(private readonly found: (line: string, number: number) => void) {}

  push(text: string): void {
    this.#ending ??= text.includes("\n") ? "\n" : /\r./s.test(text) ? "\r" : undefined;
    const ending = this.#ending ?? "\n";
    for (let at = 0; at < text.length; ) {
      if (this.#held === "") at = this.#skipSpace(text, at, ending.charCodeAt(0));
      const newline = text.indexOf(ending, at);
      this.#held += text.slice(at, newline < 0 ? undefined : newline);
      if (this.#held.length > MAX_LINE_LENGTH)
        throw new Unreadable(`line ${this.number} is longer than ${sizeInWords(MAX_LINE_LENGTH)}`);
      if (newline < 0) return;
      this.end();
      this.number++;
      at = newline + 1;
    }
  }

  end(): void {
    // Files that were joined with `cat` keep their byte order marks, which `trim` takes for space.
    const line = this.#held.trim();
    this.#held = "";
    if (line !== "") this.found(line, this.number);
  }

  /** A file may be nothing but blank lines, and they must cost little. */
  #skipSpace(text: string, from: number, ending: number): number {
    const start = /[^ \t\r\n]/g;
    start.lastIndex = from;
    const end = start.exec(text)?.index ?? text.length;
    let lines = 0;
    for (let at = from; at < end; at++) if (text.charCodeAt(at) === ending) lines++;
    this.number += lines;
    return end;
  }
}
