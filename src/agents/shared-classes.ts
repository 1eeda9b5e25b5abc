// Several copies of caselog can meet in one process: the command, the library, and one installed beside a user's file.

import { Refusal } from "../domain/refusal.js";
import { Engine } from "../engine/engine.js";
import { ConflictError, CorruptionError, InputError, UnreachableError } from "../events/errors.js";
import { ContextOverflow, InfrastructureError } from "../models/model.js";
import { Suite } from "../tasks/suite.js";
import { Stopped } from "./agent.js";

export const sharedClasses = {
  ConflictError,
  CorruptionError,
  InputError,
  UnreachableError,
  ContextOverflow,
  InfrastructureError,
  Stopped,
  Refusal,
  Engine,
  Suite,
};

const isInstance = Function.prototype[Symbol.hasInstance];

/** Makes `instanceof` hold between each class and every other copy of it that is shared under the same name. */
export function shareClasses(classes: Record<string, unknown>): void {
  for (const [name, shared] of Object.entries(classes)) {
    const mark = Symbol.for(`caselog.${name}`);
    if (typeof shared !== "function" || Object.hasOwn(shared.prototype, mark)) continue;
    Object.defineProperty(shared.prototype, mark, { value: true });
    Object.defineProperty(shared, Symbol.hasInstance, {
      // A subclass inherits this, and must not take its parent's instances for its own.
      value(this: unknown, value: unknown): boolean {
        return this === shared
          ? typeof value === "object" && value !== null && mark in value
          : isInstance.call(this, value);
      },
    });
  }
}
