export type * from "../src/server/viewer/blocks.js";
export type * from "../src/server/viewer/shapes.js";
