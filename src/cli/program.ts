// These only declare. Each command loads its own code, so that `caselog call` does not wait for the engine.
import "./usage/running.js";
import "./usage/serving.js";
import "./usage/logs.js";
import "./usage/diff.js";
import "./usage/exchange.js";
import "./usage/labels.js";
import "./usage/content.js";

export { program } from "./usage/command.js";
