import { isJsonObject, type Json, type JsonObject, mapStrings, objectsIn } from "../../events/json.js";
import { textOf } from "./shown.js";

const isIdKey = (key: string) => key === "id" || /_ids?$/.test(key) || key === "authorization_number";
const ID_IN_TEXT = /[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+)+/g;
const prefixOf = (id: string) => id.replace(/[A-Za-z0-9]+$/, "");

function idsIn(value: Json): string[] {
  return [...objectsIn(value)].flatMap((object) =>
    Object.entries(object).flatMap(([key, member]) =>
      isIdKey(key) ? [member].flat().flatMap((id) => textOf(id) ?? []) : [],
    ),
  );
}

/** Hundreds of trials share one world. */
const seededIds = new WeakMap<JsonObject, ReadonlySet<string>>();

/** The ids that the original minted at random, each with the one that we minted for the same record. */
export class IdMap {
  readonly #ours = new Map<string, string>();
  /** Ours that have no recorded twin yet, oldest first. */
  readonly #unpaired = new Set<string>();
  readonly #seeded: ReadonlySet<string>;
  readonly #minted = new Set<string>();

  /** Ids in the starting world are the same on both sides. */
  constructor(seeded: JsonObject) {
    this.#seeded = seededIds.get(seeded) ?? new Set(idsIn(seeded));
    seededIds.set(seeded, this.#seeded);
  }

  /** Rewrites recorded ids to ours, inside text too. */
  translate(value: Json): Json {
    return mapStrings(value, (text) => text.replace(ID_IN_TEXT, (id) => this.#ours.get(id) ?? id));
  }

  noteMinted(result: Json): void {
    for (const id of idsIn(result))
      if (!this.#known(id)) {
        this.#minted.add(id);
        this.#unpaired.add(id);
      }
  }

  /** Pairs the ids that stand in the same place in two results of one call. */
  learn(recorded: Json | undefined, ours: Json | undefined): void {
    if (Array.isArray(recorded) && Array.isArray(ours))
      for (const [theirs, mine] of this.align(recorded, ours)) this.learn(theirs, mine);
    if (!isJsonObject(recorded) || !isJsonObject(ours)) return;
    for (const [key, value] of Object.entries(recorded)) {
      if (!isIdKey(key)) this.learn(value, ours[key]);
      else
        for (const [index, id] of [value].flat().entries())
          this.#pair(textOf(id), textOf([ours[key]].flat()[index]));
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
    const idOf = (item: Json) =>
      isJsonObject(item) ? textOf(item.id ?? item.referral_id ?? item.form_id) : undefined;
    const twinOf = (item: Json) => {
      const id = idOf(item);
      return id === undefined ? undefined : ours.find((mine) => idOf(mine) === (this.#ours.get(id) ?? id));
    };
    const twins = recorded.map(twinOf);
    const spare = ours.filter((mine) => !twins.includes(mine));
    return recorded.map((item, index) => [item, twins[index] ?? spare.shift()]);
  }

  #known(id: string): boolean {
    return this.#seeded.has(id) || this.#minted.has(id);
  }

  #pair(theirs: string | undefined, mine: string | undefined): void {
    if (!theirs || !mine || this.#ours.has(theirs) || (this.#known(theirs) && theirs !== mine)) return;
    if (this.#unpaired.delete(mine)) this.#ours.set(theirs, mine);
  }
}
