#!/usr/bin/env node
import { CommanderError } from "commander";
import { blameAgent } from "../agents/programs/stray-errors.js";
import { CorruptionError, InputError, messageOf, UnreachableError } from "../events/errors.js";
import { withoutPasswordsOf } from "../events/stores/location.js";
import { program } from "./program.js";
import { printable } from "./terminal.js";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // `caselog trials | head` closes the pipe early, and that is no fault.
  if (error.code === "EPIPE") process.exit();
  console.error(`caselog: Cannot write to standard output: ${error.message}`);
  process.exit(2);
});

process.on("uncaughtException", (error) => {
  if (blameAgent(error)) console.error(`The agent left an error unhandled: ${printable(messageOf(error))}`);
  else {
    console.error(error);
    process.exit(1);
  }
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
