import { basename, dirname, relative, resolve } from "node:path";
import { InputError } from "../../../events/errors.js";
import { withheld } from "../../../events/withheld.js";
import {
  hideAnswersBelow,
  hideAnswersOfFile,
  hideAnswersOfFolder,
  hideKnownAnswers,
  isSecret,
} from "./answers.js";
import { isCode } from "./languages.js";
import { foldersOn, isExecutable, isFolder, isWithin, realPath, upFrom } from "./paths.js";
import { Software } from "./software.js";
import { hideSuiteCode } from "./suite-code.js";
import { View } from "./view.js";

export interface Needs {
  env: NodeJS.ProcessEnv;
  /** The programs that it starts and the files that its command names, by their full paths. */
  files: readonly string[];
  allowRead?: readonly string[];
  allowWrite?: readonly string[];
}

const CERTIFICATES = [
  "SSL_CERT_FILE",
  "SSL_CERT_DIR",
  "NODE_EXTRA_CA_CERTS",
  "REQUESTS_CA_BUNDLE",
  "CURL_CA_BUNDLE",
];
const NEVER = "it leads to the answers, and no confined program may see it";

function hideIfAnswers(view: View, real: string): void {
  for (const folder of upFrom(isFolder(real) ? real : dirname(real))) hideAnswersOfFolder(view, folder);
  if (!isFolder(real)) hideAnswersOfFile(view, real);
}

function pass(view: View, { allowRead = [], allowWrite = [] }: Needs, workDirs: string): Set<string> {
  const passed = new Set([...allowRead, ...allowWrite].map((path) => realPath(path) ?? path));
  for (const path of [...allowRead, ...allowWrite]) {
    const refusal = (why: string) => new InputError(`Cannot pass ${path} to the program: ${why}.`);
    if (!realPath(path)) throw refusal("there is no such file or folder");
    const real = view.follow(resolve(path));
    if (!real) throw refusal("it belongs to the kernel");
    if (isWithin(workDirs, real)) throw refusal("it holds other trials' folders. Pass a smaller folder");
    hideIfAnswers(view, real);
    if (view.hides(real) || basename(real) === ".caselog") throw refusal(NEVER);
    if (isFolder(real)) hideAnswersBelow(view, real, passed);
    view.show(real);
    if (!allowWrite.includes(path)) continue;
    // By renaming a folder above it, a program could bring it into view for the next trial.
    const held = withheld().paths.find((other) => isWithin(realPath(other) ?? other, real));
    if (held) throw refusal(`it holds ${held}. Give the program a folder of its own to write in`);
    view.writable.add(real);
  }
  return passed;
}

function showNamed(view: View, software: Software, file: string): void {
  const real = view.follow(file);
  if (!real) return;
  hideIfAnswers(view, real);
  if (view.hides(real)) throw new InputError(`The command names ${file}, but ${NEVER}.`);
  const here = realPath(".") ?? "/";
  if (!isSecret(basename(real)) && (isCode(real) || isExecutable(real))) software.program(file);
  else if (view.covers(real)) return;
  else if (isWithin(real, here) && !relative(here, real).split("/").some(isSecret)) view.show(real);
  else
    throw new InputError(
      `The command names ${file}, which a confined program does not see. To show it, add --allow-read ${file}.`,
    );
}

/** All that a program may see besides its own folder. `workDirs` is where the trials' folders are made. */
export function reachOf(needs: Needs, workDirs: string): View {
  const view = new View();
  const software = new Software(view, needs.env);
  hideKnownAnswers(view);
  const passed = pass(view, needs, workDirs);
  software.installed();
  view.show(...CERTIFICATES.flatMap((name) => foldersOn(needs.env[name])));
  for (const file of needs.files) showNamed(view, software, file);
  const [large] = software.tooLarge;
  if (large)
    throw new InputError(
      `${large} has too many files to pick out the program's code. Pass it with --allow-read, or move the program to a folder of its own.`,
    );
  hideSuiteCode(view, software.scripts, passed);
  if (view.covers(workDirs))
    throw new InputError(
      `A program could see other trials' folders in ${workDirs}. Set TMPDIR to another folder.`,
    );
  return view;
}
