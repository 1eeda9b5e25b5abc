import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withoutPassword } from "../../src/events/stores/location.js";
import { openStore } from "../../src/index.js";
import { scratch } from "../support/cli.js";
import { storeContract } from "../support/store-contract.js";

describe("the memory store", () => storeContract(() => "memory"));
describe("the SQLite store", () => storeContract(() => join(scratch(), "store.db")));

test.each([
  ["postgres://me:secret@db:5432/log?sslmode=require", "postgres://me:***@db:5432/log?sslmode=require"],
  ["postgres://me:s@e/c#r?e:t@db/log", "postgres://me:***@db/log"],
  ["postgres://me@db/log?password=se@c&ret", "postgres://me@db/log?password=***"],
  ["postgres://me:secret/log", "postgres://me:***"],
  ["postgres:/me:secret@db/log", "postgres:/me:***@db/log"],
  ["esdb+discover://admin:secret@a:2113,b:2113", "esdb+discover://admin:***@a:2113,b:2113"],
  ["host=db password=secret", "host=db password=***"],
  ["esdb://a:2113,b:2113?tls=false", "esdb://a:2113,b:2113?tls=false"],
  ["postgres://[::1]:5432/log", "postgres://[::1]:5432/log"],
  ["runs/10:30@home.db", "runs/10:30@home.db"],
])("%s is shown as %s", (location, shown) => expect(withoutPassword(location)).toBe(shown));

test.each(["postgres:/me:secret@db/log", "host=db password=secret"])(
  "%s is not taken for a path",
  (location) => expect(openStore(location)).rejects.toThrow(/^The store is neither a path nor a URL\./),
);
