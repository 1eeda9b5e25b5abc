import type { Listener } from "./listener.js";
import type { Reader } from "./reader.js";
import type { Speaker } from "./speaker.js";

/** How a simulated person takes in prose, and finds their words. With no `reader`, the `listener` stands in. */
export interface Ports {
  reader?: Reader | undefined;
  listener: Listener;
  speaker: Speaker;
}
