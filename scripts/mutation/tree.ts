// A copy of the source and the tests as plain JavaScript, so that a new process starts with nothing to compile.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse } from "acorn";
import { transform } from "esbuild";

export const sourcesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => join(folder, file))
    .sort();

/** A module runs once, and a test file must run for each mutant: its body becomes a function. */
function repeatable(code: string): string {
  const { body } = parse(code, { ecmaVersion: "latest", sourceType: "module" });
  const part = (imports: boolean) =>
    body
      .filter(({ type }) => (type === "ImportDeclaration") === imports)
      .map(({ start, end }) => code.slice(start, end))
      .join("\n");
  return `${part(true)}\nexport default async () => {\n${part(false)}\n};\n`;
}

export async function buildTree(tree: string, switched: Map<string, string>): Promise<void> {
  rmSync(tree, { recursive: true, force: true });
  cpSync("test", join(tree, "test"), { recursive: true, filter: (path) => !path.endsWith(".ts") });
  for (const file of ["src", "test", "scripts"].flatMap(sourcesIn)) {
    const source = switched.get(file) ?? readFileSync(file, "utf8");
    const { code } = await transform(source, { loader: "ts", target: "es2023", sourcefile: file });
    const path = join(tree, file.replace(/\.ts$/, ".js"));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, file.endsWith(".test.ts") ? repeatable(code) : code);
  }
  cpSync("package.json", join(tree, "package.json"));
  for (const shared of ["node_modules", "seeds", "docs", "examples"])
    symlinkSync(resolve(shared), join(tree, shared));
  preparseSeeds(tree);
}

/** As the build does. The tree's `dist` gets no command, so a test that starts it fails and is left out. */
function preparseSeeds(tree: string): void {
  const script = readFileSync("scripts/build-seeds.mjs", "utf8").replaceAll('"../dist/', '"../src/');
  writeFileSync(join(tree, "scripts/build-seeds.mjs"), script);
  mkdirSync(join(tree, "dist"));
  execFileSync(process.execPath, ["scripts/build-seeds.mjs"], { cwd: tree, stdio: "inherit" });
}
