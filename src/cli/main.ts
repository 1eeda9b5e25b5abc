#!/usr/bin/env node
import { CommanderError } from "commander";
import { CorruptionError, InputError, UnreachableError } from "../events/errors.js";
import { withoutPasswordsOf } from "../events/stores/location.js";
import { program } from "./program.js";
import { printable } from "./terminal.js";

// `caselog trials | head` closes the pipe early, and that is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof InputError || error instanceof CorruptionError) {
    console.error(`caselog: ${printable(withoutPasswordsOf(process.argv, error.message))}`);
    process.exitCode = error instanceof InputError ? 2 : 1;
    // gRPC cannot abandon a handshake with a silent server, and its socket would keep the process alive.
    if (error instanceof UnreachableError) setTimeout(() => process.exit(), 200).unref();
  } else throw error;
}
