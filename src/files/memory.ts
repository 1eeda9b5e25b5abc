import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { sizeInWords } from "./size.js";
import { Unreadable } from "./unreadable.js";

/** The share of the heap that what was read may take. Storing it takes as much again. */
const KEPT = 0.45;
/** While a file is read, the heap is let fill this far before it is looked at closely. That takes a full collection. */
const IN_PASSING = 0.7;
/** The most that parsing takes for an object or a list, and for any other value. */
const [CONTAINER_BYTES, VALUE_BYTES] = [96, 24];
const SMALL = 2 ** 14;

function room(share: number): number {
  const { heap_size_limit, used_heap_size } = getHeapStatistics();
  return heap_size_limit * share - used_heap_size;
}

function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}

/** Refuses a file while that is still possible: a full heap ends the process, and says nothing of the file. */
export function checkRoom(bytes = 0, share = IN_PASSING): void {
  if (bytes <= room(share)) return;
  collectGarbage();
  if (bytes <= room(KEPT)) return;
  const heap = sizeInWords(getHeapStatistics().heap_size_limit);
  throw new Unreadable(
    `it does not fit in Node's heap of ${heap}. Allow more with NODE_OPTIONS=--max-old-space-size=MEBIBYTES`,
  );
}

/** For the end of a file. */
export const checkRoomToStore = () => checkRoom(0, KEPT);

/** JSON such as `[{},{},…` takes thirty times its length once it is parsed. */
export function checkRoomToParse(json: string): void {
  if (json.length < SMALL || json.length * (CONTAINER_BYTES + 2) <= room(IN_PASSING)) return;
  let bytes = 2 * json.length;
  checkRoom(bytes);
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === "{" || char === "[") bytes += CONTAINER_BYTES;
    else if (char === ",") bytes += VALUE_BYTES;
  }
  checkRoom(bytes);
}
