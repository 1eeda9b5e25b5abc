import type * as Ast from "acorn";
import { type Surroundings, toolNamed } from "./globals.js";
import { itemsOf, member, setMember, spoil } from "./members.js";
import { apply, callMethod, unmodelled } from "./methods.js";
import { binary, concatenate, unary } from "./operators.js";
import type { Scope } from "./scope.js";
import { type Trace, Unreadable } from "./trace.js";
import { either, is, isNullish, isPrimitive, optionsOf, truthOf, UNKNOWN, type Value } from "./values.js";

type Operand = Ast.Expression | Ast.Super | Ast.PrivateIdentifier;

/** Works out what expressions stand for. Nothing of the cell is ever run: values are only described. */
export class Expressions {
  constructor(
    private readonly trace: Trace,
    private readonly world: Surroundings,
    private readonly routineOf: (node: Ast.Function, scope: Scope) => Value,
  ) {}

  read(node: Operand, scope: Scope, awaited = false): Value {
    return this.trace.deeper(() => this.describe(node, scope, awaited));
  }

  private describe(node: Operand, scope: Scope, awaited: boolean): Value {
    const { trace } = this;
    const read = (operand: Operand) => this.read(operand, scope);
    switch (node.type) {
      case "Literal":
        return node.regex || node.value instanceof RegExp || typeof node.value === "bigint"
          ? UNKNOWN
          : node.value;
      case "Identifier":
        return (scope.find(node.name) ?? { value: UNKNOWN }).value;
      case "TemplateLiteral":
        return this.template(node, scope, "cooked");
      case "TaggedTemplateExpression": {
        const text = this.template(node.quasi, scope, "raw");
        const { tag } = node;
        return tag.type === "MemberExpression" && this.keyOf(tag, scope) === "raw" ? text : UNKNOWN;
      }
      case "ArrayExpression": {
        const items = this.items(node.elements, scope);
        return trace.list(items ?? [], !items);
      }
      case "ObjectExpression":
        return this.object(node, scope);
      case "ArrowFunctionExpression":
      case "FunctionExpression":
        return this.routineOf(node, scope);
      case "AwaitExpression":
        return this.read(node.argument, scope, true);
      case "ChainExpression":
        return this.read(node.expression, scope, awaited);
      case "SequenceExpression":
        return node.expressions.map(read).at(-1);
      case "MemberExpression":
        return this.member(read(node.object), this.keyOf(node, scope), isGuarded(node));
      case "CallExpression":
        return this.call(node, scope, awaited);
      case "NewExpression":
        return unmodelled(trace, this.items(node.arguments, scope) ?? [], { ...node, awaited });
      case "BinaryExpression":
        return binary(trace, node.operator, read(node.left), read(node.right));
      case "LogicalExpression":
        return this.logical(node.operator, read(node.left), () => read(node.right));
      case "ConditionalExpression": {
        const truth = truthOf(read(node.test));
        if (truth !== undefined) return read(truth ? node.consequent : node.alternate);
        return trace.inside("branch", () => either([read(node.consequent), read(node.alternate)]));
      }
      case "UnaryExpression":
        if (node.operator !== "delete") return unary(node.operator, read(node.argument));
        return this.remove(node.argument, scope);
      case "UpdateExpression": {
        const before = read(node.argument);
        const after = binary(trace, node.operator.charAt(0), before, 1);
        this.bind(node.argument, after, scope, "assign");
        return node.prefix ? after : before;
      }
      case "AssignmentExpression":
        return this.assignment(node, scope);
      default:
        throw new Unreadable();
    }
  }

  /** Gives a value to a name, a member or a destructuring pattern. */
  bind(target: Ast.Pattern | Ast.Expression, value: Value, scope: Scope, mode: "declare" | "assign"): void {
    const { trace } = this;
    const bind = (inner: Ast.Pattern, item: Value) => trace.deeper(() => this.bind(inner, item, scope, mode));
    if (target.type === "Identifier") scope[mode](target.name, value, trace.doubt);
    else if (target.type === "MemberExpression")
      setMember(trace, this.read(target.object, scope), this.keyOf(target, scope), value);
    else if (target.type === "AssignmentPattern") {
      const fallback = () => this.read(target.right, scope);
      if (value === undefined) bind(target.left, fallback());
      else if (isNullish(value) !== undefined) bind(target.left, value);
      else bind(target.left, either([value, trace.inside("branch", fallback)]));
    } else if (target.type === "ArrayPattern") {
      const items = itemsOf(value);
      for (const [index, element] of target.elements.entries()) {
        if (element?.type === "RestElement")
          bind(element.argument, items ? trace.list(items.slice(index)) : UNKNOWN);
        else if (element) bind(element, member(trace, value, index));
      }
    } else if (target.type === "ObjectPattern") {
      const rest = is(value, "dict") ? trace.dict(value.entries, value.open) : UNKNOWN;
      for (const property of target.properties) {
        if (property.type === "RestElement") bind(property.argument, rest);
        else {
          const key = this.keyOf(property, scope);
          if (is(rest, "dict") && isPrimitive(key)) rest.entries.delete(String(key));
          bind(property.value, this.member(value, key, false));
        }
      }
    } else throw new Unreadable();
  }

  private member(object: Value, key: Value, guarded: boolean): Value {
    return is(object, "tools")
      ? toolNamed(this.trace, this.world, key)
      : member(this.trace, object, key, guarded);
  }

  private keyOf(node: Ast.MemberExpression | Ast.Property | Ast.AssignmentProperty, scope: Scope): Value {
    const key = node.type === "MemberExpression" ? node.property : node.key;
    return !node.computed && key.type === "Identifier" ? key.name : this.read(key, scope);
  }

  private template(node: Ast.TemplateLiteral, scope: Scope, form: "raw" | "cooked"): Value {
    const values = node.quasis.flatMap((quasi, index) => {
      const expression = node.expressions[index];
      return [quasi.value[form] ?? "", expression ? this.read(expression, scope) : ""];
    });
    return concatenate(this.trace, values);
  }

  /** Undefined when a spread of unknown length is among them. */
  private items(nodes: (Ast.Expression | Ast.SpreadElement | null)[], scope: Scope): Value[] | undefined {
    const groups = nodes.map((node) => {
      if (node?.type !== "SpreadElement") return [node ? this.read(node, scope) : undefined];
      const items = itemsOf(this.read(node.argument, scope));
      this.trace.spend(items?.length ?? 0);
      return items;
    });
    return groups.includes(undefined) ? undefined : groups.flat();
  }

  private object(node: Ast.ObjectExpression, scope: Scope): Value {
    const dict = this.trace.dict([]);
    const forget = () => Object.assign(dict, { entries: new Map(), open: true });
    for (const property of node.properties) {
      if (property.type === "SpreadElement") {
        const source = this.read(property.argument, scope);
        if (is(source, "dict") ? source.open : !isPrimitive(source)) forget();
        if (!is(source, "dict")) continue;
        this.trace.spend(source.entries.size);
        for (const [key, value] of source.entries) dict.entries.set(key, value);
      } else {
        const key = this.keyOf(property, scope);
        const value = this.read(property.value, scope);
        if (isPrimitive(key)) dict.entries.set(String(key), property.kind === "init" ? value : UNKNOWN);
        else forget();
      }
    }
    return dict;
  }

  private call(node: Ast.CallExpression, scope: Scope, awaited: boolean): Value {
    const { callee } = node;
    const site = { start: node.start, end: node.end, awaited };
    const readArguments = () => this.items(node.arguments, scope) ?? [UNKNOWN, UNKNOWN, UNKNOWN];
    if (callee.type !== "MemberExpression")
      return apply(this.trace, this.read(callee, scope), readArguments(), site);
    const object = this.read(callee.object, scope);
    const key = this.keyOf(callee, scope);
    if (object === undefined || object === null) return undefined;
    if (is(object, "tools") || (is(object, "dict") && typeof key === "string" && object.entries.has(key)))
      return apply(this.trace, this.member(object, key, true), readArguments(), site);
    return callMethod(this.trace, object, typeof key === "string" ? key : "", readArguments(), site);
  }

  private logical(operator: string, left: Value, right: () => Value): Value {
    const settles = (value: Value) => {
      const test = operator === "??" ? isNullish(value) : truthOf(value);
      return test === undefined ? undefined : test === (operator === "||");
    };
    const options = optionsOf(left);
    if (options.every(settles)) return left;
    const kept = options.filter((option) => settles(option) !== false);
    if (kept.length === 0) return right();
    // What `a && b` keeps of `a` is falsy, and so is no part of a result.
    return either([
      ...(operator === "&&" ? [undefined, null, false] : kept),
      this.trace.inside("branch", right),
    ]);
  }

  private assignment({ operator, left, right }: Ast.AssignmentExpression, scope: Scope): Value {
    const readRight = () => this.read(right, scope);
    const combine = operator.slice(0, -1);
    let value: Value;
    if (left.type !== "Identifier" && left.type !== "MemberExpression") value = readRight();
    else if (/^(?:\|\||&&|\?\?)$/.test(combine))
      value = this.logical(combine, this.read(left, scope), readRight);
    else value = combine ? binary(this.trace, combine, this.read(left, scope), readRight()) : readRight();
    this.bind(left, value, scope, "assign");
    return value;
  }

  private remove(node: Ast.Expression, scope: Scope): Value {
    const target = node.type === "ChainExpression" ? node.expression : node;
    if (target.type !== "MemberExpression") return UNKNOWN;
    const object = this.read(target.object, scope);
    const key = this.keyOf(target, scope);
    if (is(object, "dict") && isPrimitive(key) && this.trace.doubt <= object.doubt)
      object.entries.delete(String(key));
    else spoil(this.trace, object);
    return true;
  }
}

/** `a?.b.c` does not throw when `a` is missing. */
function isGuarded(node: Ast.MemberExpression): boolean {
  return node.optional || (node.object.type === "MemberExpression" && isGuarded(node.object));
}
