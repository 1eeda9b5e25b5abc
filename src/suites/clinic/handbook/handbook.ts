import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { editions, plans } from "../../../domain/policy/editions.js";
import { caseSides } from "../../../domain/trial/events.js";
import { appViews } from "../../../projections/apps.js";
import { fill } from "../../../tasks/templates.js";
import { readSeedFile, SEEDS } from "../../../tasks/yaml-file.js";
import { argumentList, listTools } from "../../../tools/toolbox.js";
import { bullets, carePages } from "../care/pages.js";
import { loadLibrary } from "../seeds/library.js";
import { datesOf, policyPages } from "./policy-pages.js";
import { rulePages } from "./rule-pages.js";

type Page = [path: string, text: string];

function chapters(): Page[] {
  const folder = join(SEEDS, "handbook");
  const tables = {
    plans: [
      "| Plan | In tables and policy numbers |",
      "|---|---|",
      ...plans.map(({ name, code }) => `| ${name} | \`${code}\` |`),
    ].join("\n"),
    editions: [
      "| Date of service | Edition |",
      "|---|---|",
      ...editions.map((edition) => `| ${datesOf(edition)} | ${edition.name} |`),
    ].join("\n"),
  };
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".md"))
    .map((file) => [file.replaceAll("\\", "/"), fill(readFileSync(join(folder, file), "utf8"), tables)]);
}

function tutorials(): Page[] {
  const uses = readSeedFile(
    join(SEEDS, "app-tutorials.yaml"),
    z.record(z.enum(caseSides), z.record(z.string(), z.string())),
  ).content;
  const pages = appViews.map(({ side, app }): Page => {
    const tools = listTools(side).filter(({ name }) => name.startsWith(`${app}.`));
    const sections = tools.map(
      (tool) => `## ${tool.name}\n\n${tool.description}\n\nArguments: ${argumentList(tool) || "none"}`,
    );
    return [
      `apps/${side}/${app}.md`,
      [`# ${app}`, uses[side][app], "Required arguments are bold.", ...sections].join("\n\n"),
    ];
  });
  const links = appViews.map(({ side, app }) => `${side}: [${app}](${side}/${app}.md)`);
  return [
    [
      "apps/README.md",
      `# Apps\n\nOver MCP, the dot in a tool's name is written as two underscores.\n\n${bullets(links)}`,
    ],
    ...pages,
  ];
}

/** The handbook's Markdown pages by path. It is the same for every seed. */
export function handbookPages({ seeds }: { seeds?: string } = {}): Map<string, string> {
  const { policies, rules, conditions } = loadLibrary(seeds);
  const pages: Page[] = [
    ...chapters(),
    ...tutorials(),
    ...carePages(conditions),
    ...policyPages(policies),
    ...rulePages(rules),
  ];
  return new Map(pages.map(([path, text]) => [path, `${text.trim()}\n`]));
}
