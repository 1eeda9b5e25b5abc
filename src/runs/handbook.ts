import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Task } from "../engine/task.js";
import { InputError, messageOf } from "../events/errors.js";
import { sha256 } from "../events/hash.js";
import { canonicalJson, lookup } from "../events/json.js";
import { readText } from "../files/text.js";
import { handbookPages } from "../suites/built-in.js";
import { keysIn } from "../suites/kinds.js";
import type { Suite } from "../tasks/suite.js";

// Each also names chi-Bench's folders, so that its own handbook can be mounted and ablated.
const ROLES = /^(provider|payer|letters|care(?!\/guidelines))\/|(^|\/)(provider-pa|payer-um|care-manager)\//;
const MEDICINE = /^(policies|care\/guidelines)\/|(^|\/)medical-library\//;

const ablations: Record<string, { removes: RegExp[]; gone: string }> = {
  full: { removes: [], gone: "" },
  no_domain: { removes: [ROLES], gone: "The chapters for each role" },
  no_medical: { removes: [MEDICINE], gone: "The medical policies and care guidelines" },
  none: { removes: [ROLES, MEDICINE], gone: "The chapters for each role, the policies and the guidelines" },
};

export interface HandbookChoice {
  /** `full` (the default), `no_domain`, `no_medical` or `none`. */
  ablation?: string;
  /** A folder of Markdown or text pages, in place of ours. */
  folder?: string;
  seeds?: string;
  /** The pages themselves, in place of a folder. */
  pages?: ReadonlyMap<string, string>;
  /** A user's own, whose handbook it then is. */
  suite?: Suite;
}

/** The pages that one run's agents are given. */
export interface Handbook {
  readonly pages: ReadonlyMap<string, string>;
  /** A hash of every page. */
  readonly version: string;
  readonly mounted: boolean;
  /** Unless it is the built-in one: its pages before any ablation. */
  readonly own?: ReadonlyMap<string, string>;
}

let builtIn: Handbook | undefined;

export function chooseHandbook(choice: HandbookChoice = {}): Handbook {
  const { ablation = "full", folder, seeds, pages, suite } = choice;
  if (ablation !== "full" || (folder ?? seeds ?? pages ?? suite) !== undefined) return assemble(choice);
  // It takes longer to write and hash than a trial does to run, and every run and fork asks for it.
  builtIn ??= assemble(choice);
  return builtIn;
}

function assemble({ ablation = "full", folder, seeds, suite, pages: given }: HandbookChoice): Handbook {
  const chosen = lookup(ablations, ablation);
  if (!chosen)
    throw new InputError(
      `There is no ablation ${ablation}. There are: ${Object.keys(ablations).join(", ")}.`,
    );
  const whole =
    given ?? (folder === undefined ? (suite?.handbook ?? handbookPages({ seeds })) : pagesIn(folder));
  const pages = new Map([...whole].filter(([path]) => !chosen.removes.some((part) => part.test(path))));
  if (chosen.removes.length > 0) {
    if (pages.size === whole.size)
      throw new InputError(
        `Ablation ${ablation} would remove no page of ${folder ?? "the handbook"}: its folders have other names.`,
      );
    pages.set("SKILL.md", `${pages.get("SKILL.md") ?? ""}\n${chosen.gone} are not available to you.\n`);
  }
  const version = sha256(canonicalJson(Object.fromEntries(pages))).slice(0, 16);
  const own = (folder ?? seeds ?? given ?? suite) === undefined ? undefined : whole;
  return { pages, version, mounted: (folder ?? given) !== undefined, own };
}

function pagesIn(folder: string): Map<string, string> {
  const pages = new Map<string, string>();
  try {
    for (const entry of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      const [path, file] = [entry.replaceAll("\\", "/"), join(folder, entry)];
      if (!/\.(md|markdown|txt)$/i.test(path) || /(^|\/)\./.test(path) || !statSync(file).isFile()) continue;
      pages.set(path, readText(file));
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`Cannot read the handbook in ${folder}: ${messageOf(error)}`);
  }
  if (pages.size === 0) throw new InputError(`${folder} has no .md or .txt page, so it is no handbook.`);
  return pages;
}

/** Of the pages that the agent has, those that the task needs. Unknown for a handbook that is not its suite's. */
export function neededPages({ setup, suite }: Task, { pages, mounted }: Handbook): string[] | undefined {
  if (mounted) return undefined;
  const ends = keysIn(setup, suite).flatMap((key) => key.pages());
  return [...pages.keys()].filter((path) => ends.some((end) => path.endsWith(end)));
}
