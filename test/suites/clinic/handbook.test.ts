import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { criteriaOf, editions, issue, plans } from "../../../src/domain/policy/editions.js";
import { handbookPages, listTools } from "../../../src/index.js";
import { loadLibrary } from "../../../src/suites/clinic/seeds/library.js";
import { json, scratch } from "../../support/cli.js";

const pages = handbookPages();
const { policies } = loadLibrary();

test("it is a skill of different documents, from at least 70 policies in eight areas", async () => {
  const out = scratch();
  const written = await json(out, "handbook", "--out", "book");
  expect(written.base_policies).toBeGreaterThanOrEqual(70);
  expect(new Set(pages.values()).size).toBe(written.documents);
  expect(new Set(policies.map(({ area }) => area)).size).toBe(8);
  expect(readFileSync(join(out, "book/SKILL.md"), "utf8")).toMatch(
    /^---\nname: .*\ndescription: .*not for clinical use/s,
  );
});

test("every link leads to a page, and every tool is in a tutorial", () => {
  for (const [path, text] of pages)
    for (const [, link] of text.matchAll(/\]\(([^)]+)\)/g))
      expect(pages.has(posix.join(posix.dirname(path), link.replace(/#.*/, ""))), `${path} -> ${link}`).toBe(
        true,
      );
  for (const { side, name } of listTools())
    expect(pages.get(`apps/${side}/${name.split(".")[0]}.md`)).toContain(`## ${name}`);
  expect([...pages.values()].join()).not.toMatch(/undefined|\{\w+\}/);
});

test("each edition's criteria differ from the last one's, and each plan's from the next one's", () => {
  for (const policy of policies) {
    const text = (plan, edition) =>
      criteriaOf(issue(policy, plans[plan], editions[edition]))
        .map((criterion) => criterion.text)
        .join();
    for (const a of [0, 1, 2, 3])
      for (const b of [1, 2, 3]) {
        expect(text(a, b), policy.id).not.toBe(text(a, b - 1));
        expect(text(b, a), policy.id).not.toBe(text(b - 1, a));
      }
  }
});

test("it has 100,000 words with repeated lines counted once, and 600 on its median page", () => {
  const wordsIn = (text) => text.split(/\s+/).filter((word) => /\w/.test(word)).length;
  const texts = [...pages.values()];
  expect(wordsIn([...new Set(texts.flatMap((text) => text.split("\n")))].join(" "))).toBeGreaterThan(100_000);
  expect(texts.map(wordsIn).sort((a, b) => a - b)[texts.length >> 1]).toBeGreaterThanOrEqual(600);
});

test("a policy's page and its table of figures give each plan's edition, word for word", () => {
  const wrong = policies.flatMap((policy) => {
    const page = pages.get(policy.page);
    const text = policy.full ? page : page.split(/^## /m).find((part) => part.includes(`: ${policy.id}\n`));
    return plans.flatMap((plan) =>
      editions.flatMap((edition, column) =>
        criteriaOf(issue(policy, plan, edition)).filter((criterion) => {
          const figure = (_, name) =>
            text.split(`| \`${criterion.id}\` ${name} | ${plan.code} | `)[1].split(/ \| ?/)[column];
          const [, printed] = new RegExp(`- \`${criterion.id}\`[^:]*: (.*)`).exec(text);
          return printed.replace(/\[(minimum|maximum|look-back)\]/g, figure) !== criterion.text.trim();
        }),
      ),
    );
  });
  expect(wrong).toEqual([]);
});

test("no policy's page says which rule changes it", () => {
  const telling = policies.filter(({ page }) =>
    /(bulletins|riders|mandates|contracts)\//.test(pages.get(page)),
  );
  expect(telling).toEqual([]);
});
