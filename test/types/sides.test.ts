import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));

test("the compiler keeps each side from the other's state, tools and events", () => {
  const [root, file] = [local("../.."), local("sides.ts")];
  const { config } = ts.readConfigFile(local("../../tsconfig.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const program = ts.createProgram([file], { ...options, rootDir: root, declaration: false, noEmit: true });

  // An expected error that does not occur is itself a diagnostic.
  const diagnostics = ts.getPreEmitDiagnostics(program, program.getSourceFile(file));
  expect(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options))).toBe("");
});
