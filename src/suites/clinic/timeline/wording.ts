import type { Random } from "../../../tasks/random.js";
import { fill, type Words, worded } from "../../../tasks/templates.js";

/** Words one patient's chart. A phrasing comes out the same each time, so that no note contradicts another. */
export class Wording {
  constructor(
    private readonly random: Random,
    private readonly words: Words,
  ) {}

  of(template: string, more?: Words): string {
    const words = more ? { ...this.words, ...more } : this.words;
    return template.includes("|")
      ? worded(this.random.for(template), template, words)
      : fill(template, words);
  }

  one(random: Random, options: readonly string[], more?: Words): string {
    return this.of(random.phrase(options), more);
  }

  /** Up to so many, with none twice, in the order of the list. */
  some(random: Random, options: readonly string[] = [], most: number): string[] {
    if (options.length === 0) return [];
    const drawn = new Set<string>();
    for (let tries = 0; tries < 2 * most && drawn.size < most; tries++) drawn.add(random.phrase(options));
    return options.filter((option) => drawn.has(option)).map((option) => this.of(option));
  }
}
