import { getHeapStatistics } from "node:v8";
import { sizeInWords } from "./size.js";
import { Unreadable } from "./unreadable.js";

/** What is in use includes garbage, but V8 collects long before garbage alone could fill this share. */
const USABLE = 0.7;
/** The most that parsing takes for an object or a list, and for any other value. */
const [CONTAINER_BYTES, VALUE_BYTES] = [96, 24];
const SMALL = 2 ** 14;

function room(): number {
  const { heap_size_limit, used_heap_size } = getHeapStatistics();
  return heap_size_limit * USABLE - used_heap_size;
}

/** Refuses a file while that is still possible: a full heap ends the process, and says nothing of the file. */
export function checkRoom(bytes = 0): void {
  if (bytes <= room()) return;
  const heap = sizeInWords(getHeapStatistics().heap_size_limit);
  throw new Unreadable(
    `it does not fit in Node's heap of ${heap}. Allow more with NODE_OPTIONS=--max-old-space-size=MEBIBYTES`,
  );
}

/** JSON such as `[{},{},…` takes thirty times its length once it is parsed. */
export function checkRoomToParse(json: string): void {
  if (json.length < SMALL || json.length * (CONTAINER_BYTES + 2) <= room()) return;
  let bytes = 2 * json.length;
  checkRoom(bytes);
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === "{" || char === "[") bytes += CONTAINER_BYTES;
    else if (char === ",") bytes += VALUE_BYTES;
  }
  checkRoom(bytes);
}
