import { existsSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import { hideAnswersOfFile, hideAnswersOfFolder, hideInstalledCopies, isSecret } from "./answers.js";
import {
  isCode,
  javascript,
  type Language,
  languageOf,
  python,
  shell,
  startedBy,
  wordsOfScript,
} from "./languages.js";
import {
  entriesIn,
  findOn,
  foldersOn,
  headOf,
  isExecutable,
  isFile,
  isFolder,
  isWithin,
  pathsIn,
  realPath,
  textIn,
  upFrom,
} from "./paths.js";
import { RUNTIME_SETTINGS, SYSTEM } from "./system.js";
import type { View } from "./view.js";

const MANIFESTS = ["package.json", "pyproject.toml"];

/** Of an interpreter's prefix, a virtual environment or a conda environment. */
const PREFIX_PARTS = ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];
const CONDA_PARTS = ["conda-meta", "condabin", "envs", "etc", "share", "ssl"];
/** Of pyenv and its kind. */
const MANAGER_PARTS = ["shims", "bin", "libexec", "versions", "version", "installs", "plugins", "pyenv.d"];
/** bubblewrap takes 9,000 arguments, and three for each path. */
const MOST_FILES = 2_000;
const MOST_FOLDERS = 5_000;

/** Works out which files make up a program: its interpreter, its packages and its code. */
export class Software {
  readonly #done = new Set<string>();
  readonly #home: string;
  readonly #installed = SYSTEM.flatMap((folder) => realPath(folder) ?? []);
  #files = 0;
  readonly #folders = new Set<string>();
  /** Folders with more code than can be shown. */
  readonly tooLarge = new Set<string>();
  /** The JavaScript files that are to be run. */
  readonly scripts = new Set<string>();

  constructor(
    private readonly view: View,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    const home = env.HOME || homedir();
    this.#home = realPath(home) ?? home;
  }

  /** The system's software, and all that is on PATH. */
  installed(): void {
    const { view, env } = this;
    view.show(...SYSTEM, ...pathsIn("/etc").filter((path) => RUNTIME_SETTINGS.test(basename(path))));
    for (const folder of SYSTEM) hideInstalledCopies(view, join(folder, "node_modules"));
    for (const folder of foldersOn(env.PATH)) this.#onPath(folder);
    for (const folder of [env.VIRTUAL_ENV, env.CONDA_PREFIX]) if (folder) this.#prefix(folder);
    for (const folder of foldersOn(env.NODE_PATH)) this.#modules(folder);
    for (const folder of foldersOn(env.LD_LIBRARY_PATH))
      view.show(...pathsIn(folder).filter((path) => /\.so(\.\d+)*$/.test(path)));
    for (const lib of pathsIn(join(this.#home, ".local/lib"))) this.#pythonLib(lib);
    view.show(join(this.#home, ".local/share/uv/python"));
    for (const folder of foldersOn(env.PYTHONPATH)) this.#project(folder, python);
    this.#executable(process.execPath);
  }

  /** A file that is to be run, with the code around it that its interpreter can load. */
  program(path: string): void {
    const real = this.view.follow(path);
    if (!real || !this.#first("program", path)) return;
    for (const folder of upFrom(dirname(real))) hideAnswersOfFolder(this.view, folder);
    if (basename(dirname(path)) === "bin") this.#prefix(dirname(dirname(path)));
    this.#executable(path);
    const language = languageOf(real);
    if (!language) return;
    if (language === javascript) this.scripts.add(real);
    const above = upFrom(dirname(real));
    const root = above.find(
      (folder) => !this.#isCommon(folder) && MANIFESTS.some((name) => isFile(join(folder, name))),
    );
    const folders = [dirname(real), ...(root ? [root] : [])];
    if (language === shell && !this.#isInstalled(real)) this.#namedBy(real, folders);
    if (this.view.covers(dirname(real))) return;
    for (const folder of folders) this.#project(folder, language);
    for (const folder of above) this.#modules(join(folder, "node_modules"));
  }

  /** The programs in its project that a shell script names, and the code for each interpreter that it names. */
  #namedBy(script: string, folders: readonly string[]): void {
    const words = wordsOfScript(textIn(script));
    for (const language of new Set(words.flatMap((word) => startedBy(word) ?? [])))
      for (const folder of folders) this.#project(folder, language);
    const below = (bases: readonly string[]) =>
      bases.flatMap((base) => words.map((word) => join(base, word)));
    const inProject = (path: string) => folders.some((folder) => isWithin(path, folder));
    // It may go into a folder, or keep one in a variable, before it names a file.
    const bases = new Set([...folders, ...below(folders).filter(inProject).filter(isFolder)]);
    for (const path of [...below([...bases]), ...words.filter(isAbsolute)].filter(inProject)) {
      const real = isFile(path) && realPath(path);
      if (real && !real.split("/").some(isSecret) && (isCode(real) || languageOf(real))) this.program(path);
    }
  }

  #first(kind: string, path: string): boolean {
    return this.#done.size < this.#done.add(`${kind} ${path}`).size;
  }

  #isInstalled(file: string): boolean {
    return this.#installed.some((folder) => isWithin(file, folder));
  }

  /** A folder such as the home, which holds much besides one project. */
  #isCommon(folder: string): boolean {
    return [this.#home, realPath(tmpdir()) ?? "/tmp", "/tmp"].some((common) => isWithin(common, folder));
  }

  #onPath(folder: string): void {
    const { view } = this;
    const real = view.follow(folder);
    // WSL adds Windows' folders, which are large and slow.
    if (!real || !this.#first("path", real) || /^\/mnt\/[a-z]\//.test(real)) return;
    if (basename(real) === "shims") {
      const root = dirname(real);
      view.show(...MANAGER_PARTS.map((part) => join(root, part)));
      for (const version of pathsIn(join(root, "versions"))) this.#prefix(version);
    }
    if (/^(conda)?bin$/.test(basename(real))) this.#prefix(dirname(real));
    const whole = view.covers(real);
    for (const entry of entriesIn(real)) {
      const path = join(real, entry.name);
      if (whole && (!entry.isSymbolicLink() || view.covers(realPath(path) ?? real))) continue;
      if (!entry.name.startsWith(".") && isExecutable(path)) this.#executable(path);
    }
  }

  #executable(path: string): void {
    const real = this.view.follow(path);
    if (!real || !this.#first("executable", real)) return;
    const modules = upFrom(real).findLast((folder) => basename(folder) === "node_modules");
    if (modules) this.#modules(modules);
    else if (basename(dirname(real)) === "bin") this.#prefix(dirname(dirname(real)));
    hideAnswersOfFile(this.view, real);
    this.view.show(real);
    const [, first, second] = /^#!\s*(\/\S+)(?: +(?:-S +)?([^\s\0]+))?/.exec(headOf(real).toString()) ?? [];
    const interpreter = first?.endsWith("/env") && second ? findOn(this.env.PATH, second) : first;
    if (!interpreter) return;
    if (basename(dirname(interpreter)) === "bin") this.#prefix(dirname(dirname(interpreter)));
    this.#executable(interpreter);
  }

  #modules(folder: string): void {
    const real = this.view.follow(folder);
    if (!real || !this.#first("modules", real)) return;
    if (basename(real) !== "node_modules") {
      this.#project(real, javascript);
      return;
    }
    this.view.show(real);
    hideInstalledCopies(this.view, real);
  }

  /** Only a folder that is plainly an installation: a project may have a `bin` and a `lib` too. */
  #prefix(folder: string): void {
    const { view } = this;
    const root = view.follow(folder);
    if (!root || !this.#first("prefix", root)) return;
    const has = (path: string) => existsSync(join(root, path));
    const libs = pathsIn(join(root, "lib"));
    const isRuntime = libs.some((lib) =>
      /^(python\d|pypy|node_modules$|ruby$|jvm\.cfg$)/.test(basename(lib)),
    );
    if (!isRuntime && !has("pyvenv.cfg") && !has("conda-meta")) return;
    view.show(
      ...[...PREFIX_PARTS, ...(has("conda-meta") ? CONDA_PARTS : [])].map((part) => join(root, part)),
    );
    this.#modules(join(root, "lib/node_modules"));
    const base = /^home *= *(\/.*?)\s*$/m.exec(textIn(join(root, "pyvenv.cfg")))?.[1];
    if (base) this.#prefix(dirname(base));
    for (const name of ["python", "python3"]) this.#executable(join(root, "bin", name));
    for (const lib of libs) this.#pythonLib(lib);
  }

  /** A package that was installed with `pip install -e` has its code elsewhere. */
  #pythonLib(lib: string): void {
    if (!basename(lib).startsWith("python")) return;
    this.view.show(lib);
    for (const file of pathsIn(join(lib, "site-packages"))) {
      const places = file.endsWith(".pth")
        ? textIn(file).split(/\r?\n/)
        : /__editable__.*\.py$/.test(file)
          ? (/^MAPPING.*/m.exec(textIn(file))?.[0].split("'") ?? [])
          : [];
      for (const place of places.filter((path) => isAbsolute(path))) {
        if (isFolder(place)) this.#project(place, python);
        else this.view.show(`${place}.py`);
      }
    }
  }

  /** Shows a folder's code, and none of its data: that is where stores, exports, seeds and keys lie. */
  #project(folder: string, language: Language): void {
    const root = this.view.follow(folder);
    if (!root || this.view.covers(root) || !this.#first(`project ${language.files}`, root)) return;
    for (const above of upFrom(root)) hideAnswersOfFolder(this.view, above);
    if (!this.#isCommon(root)) this.view.projects.add(root);
    const code = this.#codeIn(root, language).paths;
    this.#files += code.length;
    if (this.#files > MOST_FILES || this.#folders.size > MOST_FOLDERS) this.tooLarge.add(root);
    else this.view.show(...code);
  }

  /** `whole`: it holds nothing else, so one path can stand for it. */
  #codeIn(folder: string, language: Language): { paths: string[]; whole: boolean } {
    const { view } = this;
    hideAnswersOfFolder(view, folder);
    if (view.hides(folder) || this.#folders.add(folder).size > MOST_FOLDERS)
      return { paths: [], whole: false };
    const common = this.#isCommon(folder);
    const loads = (name: string) => language !== shell && language.files.test(name);
    const paths: string[] = [];
    let whole = true;
    for (const entry of entriesIn(folder)) {
      const { name } = entry;
      const path = join(folder, name);
      const has = (part: string) => existsSync(join(path, part));
      if (name === "__pycache__" || view.covers(path)) continue;
      if (entry.isFile() && loads(name) && (!name.startsWith(".") || name.endsWith("-version"))) {
        hideAnswersOfFile(view, path);
        paths.push(path);
        continue;
      }
      const isPackage = has("__init__.py") || name === "lib" || name === "src";
      if (name === "node_modules") this.#modules(path);
      else if (has("pyvenv.cfg") || has("conda-meta")) this.#prefix(path);
      else if (entry.isSymbolicLink()) {
        if (isPackage) this.#project(path, language);
        else if (loads(name) && isFile(path) && loads(basename(realPath(path) ?? ""))) {
          hideAnswersOfFile(view, realPath(path) ?? path);
          paths.push(path);
        }
      } else if (entry.isDirectory() && !name.startsWith(".") && (isPackage || !common)) {
        const inner = this.#codeIn(path, language);
        paths.push(...(inner.whole && inner.paths.length > 0 ? [path] : inner.paths));
        if (inner.whole && inner.paths.length > 0) continue;
      }
      whole = false;
    }
    return { paths, whole };
  }
}
