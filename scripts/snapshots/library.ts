// The exports of `caselog` and `caselog/testing` as a user's compiler sees them, then the types that those lead to.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { indented } from "./surface.js";

const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
const ENTRIES = { caselog: "index.d.ts", "caselog/testing": "testing/index.d.ts" };

/** A longer type is taken apart, to this depth, and then cut. Mostly that is a domain record, and docs/events.md has those. */
const LONGEST = 400;
const DEEPEST = 3;
const FORMAT =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope |
  ts.TypeFormatFlags.WriteArrowStyleSignature;
const TYPE = ts.SymbolFlags.Class | ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias;

const cut = (text: string) => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);
const isIn = (folder: string, symbol: ts.Symbol) =>
  symbol.declarations?.[0]?.getSourceFile().fileName.startsWith(join(DIST, folder)) === true;
const isOurs = (symbol: ts.Symbol) => isIn("", symbol);
const byName = (a: ts.Symbol, b: ts.Symbol) => (a.name < b.name ? -1 : Number(a.name > b.name));
const argumentsOf = (type: ts.Type) =>
  type.aliasTypeArguments ?? (type as ts.TypeReference).typeArguments ?? [];

function isPublic({ name, valueDeclaration }: ts.Symbol): boolean {
  const modifiers = valueDeclaration ? ts.getCombinedModifierFlags(valueDeclaration) : 0;
  return !name.startsWith("#") && !(modifiers & ts.ModifierFlags.NonPublicAccessibilityModifier);
}

const membersOf = (type: ts.Type) =>
  type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)
    ? type.getProperties().filter(isOurs).filter(isPublic).sort(byName)
    : [];

export function library(): string[] {
  const program = ts.createProgram(
    Object.values(ENTRIES).map((path) => join(DIST, path)),
    { strict: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2023.d.ts"], types: ["node"] },
  );
  const checker = program.getTypeChecker();
  const reached = new Set<ts.Symbol>();
  const visited = new Set<ts.Type>();

  /** Notes the named types that a type is written in terms of. */
  function reach(type: ts.Type): void {
    if (visited.has(type)) return;
    visited.add(type);
    const symbol = type.aliasSymbol ?? type.getSymbol();
    if (symbol && symbol.flags & TYPE) {
      if (isOurs(symbol) && !isIn("domain", symbol)) reached.add(symbol);
      argumentsOf(type).forEach(reach);
    } else if (type.isUnionOrIntersection()) type.types.forEach(reach);
    else {
      const signatures = type.getCallSignatures();
      for (const signature of signatures) reach(signature.getReturnType());
      for (const part of [...signatures.flatMap(({ parameters }) => parameters), ...membersOf(type)])
        reach(checker.getTypeOfSymbol(part));
    }
  }

  const values = (symbols: readonly ts.Symbol[], depth: number) =>
    symbols.flatMap((symbol) => {
      const optional = symbol.flags & ts.SymbolFlags.Optional ? "?" : "";
      return value(`${symbol.name}${optional}`, checker.getTypeOfSymbol(symbol), depth);
    });

  function value(name: string, type: ts.Type, depth: number): string[] {
    reach(type);
    const text = checker.typeToString(type, undefined, FORMAT);
    const whole = [`${name}: ${cut(text)}`];
    if (text.length <= LONGEST || depth >= DEEPEST) return whole;
    const [signature] = type.getCallSignatures();
    if (signature) {
      const returned = value("returns", signature.getReturnType(), depth);
      return [`${name}: function`, ...indented([...values(signature.parameters, depth + 1), ...returned])];
    }
    const [inner] = argumentsOf(type);
    if (inner && type.symbol) return value(`${name}, ${type.symbol.name} of`, inner, depth);
    const members = membersOf(type);
    return members.length > 0 ? [`${name}:`, ...indented(values(members, depth + 1))] : whole;
  }

  function describe(name: string, symbol: ts.Symbol): string[] {
    if (!isOurs(symbol)) return [`${name}: another package's`];
    if (!(symbol.flags & TYPE)) return value(name, checker.getTypeOfSymbol(symbol), 0);
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (symbol.flags & ts.SymbolFlags.TypeAlias && membersOf(type).length === 0) {
      if (type.isUnion()) type.types.forEach(reach);
      const text = checker.typeToString(type, undefined, FORMAT | ts.TypeFormatFlags.InTypeAlias);
      return [`type ${name} = ${cut(text)}`];
    }
    const isClass = symbol.flags & ts.SymbolFlags.Class;
    const constructors = (isClass ? checker.getTypeOfSymbol(symbol).getConstructSignatures() : []).map(
      (made) => cut(`new ${checker.signatureToString(made, undefined, FORMAT)}`),
    );
    const lines = [...constructors, ...values(membersOf(type), 1)];
    return [`${isClass ? "class" : "type"} ${name}`, ...indented(lines)];
  }

  const exported = new Set<ts.Symbol>();
  const entries = Object.entries(ENTRIES).flatMap(([entry, path]) => {
    const file = program.getSourceFile(join(DIST, path));
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`There is no dist/${path}. Run \`npm run build\`.`);
    const exports = checker.getExportsOfModule(module).sort(byName);
    const lines = exports.flatMap((alias) => {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      exported.add(symbol);
      return describe(alias.name, symbol);
    });
    return [`# ${entry}`, ...lines, ""];
  });

  // Describing one may reach more, and a set's iterator goes on to those.
  const others = new Set<string>();
  for (const symbol of reached)
    if (!exported.has(symbol)) others.add(describe(symbol.name, symbol).join("\n"));
  return [...entries, "# Reached through these, and not exported", ...[...others].sort()];
}
