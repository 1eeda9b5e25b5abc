import { isJsonObject, type Json, type JsonObject, mapStrings, objectsIn } from "../../events/json.js";
import { textOf } from "./shown.js";

const isIdKey = (key: string) => key === "id" || key.endsWith("_id") || key === "authorization_number";
const ID_IN_TEXT = /[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+)+/g;
const prefixOf = (id: string) => id.replace(/[A-Za-z0-9]+$/, "");

function idsIn(value: Json): string[] {
  return [...objectsIn(value)].flatMap((object) =>
    Object.entries(object).flatMap(([key, member]) => (isIdKey(key) && textOf(member)) || []),
  );
}

/** The ids that the original minted at random, each with the one that we minted for the same record. */
export class IdMap {
  readonly #ours = new Map<string, string>();
  /** Ours that have no recorded twin yet, oldest first. */
  readonly #unpaired = new Set<string>();
  readonly #known: Set<string>;

  /** Ids in the starting world are the same on both sides. */
  constructor(seeded: Json) {
    this.#known = new Set(idsIn(seeded));
  }

  /** Rewrites recorded ids to ours, inside text too. */
  translate(value: Json): Json {
    return mapStrings(value, (text) => text.replace(ID_IN_TEXT, (id) => this.#ours.get(id) ?? id));
  }

  noteMinted(result: Json): void {
    for (const id of idsIn(result))
      if (!this.#known.has(id)) {
        this.#known.add(id);
        this.#unpaired.add(id);
      }
  }

  /** Pairs the ids that stand in the same place in two results of one call. */
  learn(recorded: Json | undefined, ours: Json | undefined): void {
    if (Array.isArray(recorded) && Array.isArray(ours))
      for (const [theirs, mine] of this.align(recorded, ours)) this.learn(theirs, mine);
    if (!isJsonObject(recorded) || !isJsonObject(ours)) return;
    for (const [key, value] of Object.entries(recorded)) {
      if (isIdKey(key)) this.#pair(textOf(value), textOf(ours[key]));
      else this.learn(value, ours[key]);
    }
  }

  /**
   * For an id that the original accepted though the recording never shows it being minted:
   * our newest record of that kind which has no twin.
   */
  guess(args: JsonObject): void {
    for (const id of idsIn(args))
      this.#pair(
        id,
        [...this.#unpaired].findLast((mine) => prefixOf(mine) === prefixOf(id)),
      );
  }

  /** Items of two lists that are the same record. The original orders lists by its random ids. */
  align(recorded: Json[], ours: Json[]): [Json, Json | undefined][] {
    const idOf = (item: Json) => (isJsonObject(item) ? textOf(item.id) : undefined);
    const twinOf = (item: Json) => {
      const id = idOf(item);
      return id === undefined ? undefined : ours.find((mine) => idOf(mine) === (this.#ours.get(id) ?? id));
    };
    const twins = recorded.map(twinOf);
    const spare = ours.filter((mine) => !twins.includes(mine));
    return recorded.map((item, index) => [item, twins[index] ?? spare.shift()]);
  }

  #pair(theirs: string | undefined, mine: string | undefined): void {
    if (!theirs || !mine || this.#ours.has(theirs) || (this.#known.has(theirs) && theirs !== mine)) return;
    if (this.#unpaired.delete(mine)) this.#ours.set(theirs, mine);
  }
}
