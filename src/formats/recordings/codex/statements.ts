import type * as Ast from "acorn";
import { Expressions } from "./expressions.js";
import { globalScope, orderedEntries, type Surroundings } from "./globals.js";
import { itemsOf, spoil } from "./members.js";
import { Scope } from "./scope.js";
import { Exit, type Trace, Unreadable } from "./trace.js";
import { either, is, routine, truthOf, UNKNOWN, type Value } from "./values.js";

type Statement = Ast.Statement | Ast.ModuleDeclaration;

/** The ways in which a statement may end, as bits: a condition that is not known leaves several. */
type Endings = number;
const NEXT = 1;
const CONTINUE = 2;
const BREAK = 4;
const RETURN = 8;
const THROW = 16;

/** Follows a cell's control flow, and notes its calls and prints in the trace. */
export class Statements {
  private readonly expressions: Expressions;
  private returned: Value[] = [];

  constructor(
    private readonly trace: Trace,
    private readonly world: Surroundings,
  ) {
    this.expressions = new Expressions(trace, world, (node, scope) => this.routineOf(node, scope));
  }

  readCell({ body }: Ast.Program): void {
    const { failedAt = Number.POSITIVE_INFINITY } = this.world;
    const scope = new Scope(globalScope(this.trace, this.world));
    this.hoist(body, scope);
    try {
      for (const statement of body) {
        if (statement.start > failedAt) return;
        if (statement.end > failedAt) this.trace.mayHaveEnded = true;
        const endings = this.read(statement, scope);
        if (!(endings & NEXT)) return;
        if (endings !== NEXT) this.trace.mayHaveEnded = true;
      }
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
    }
  }

  private hoist(body: Statement[], scope: Scope): void {
    this.trace.spend(body.length);
    for (const node of body)
      if (node.type === "FunctionDeclaration") scope.declare(node.id.name, this.routineOf(node, scope), 0);
  }

  private routineOf(node: Ast.Function, outer: Scope): Value {
    const { trace } = this;
    if (node.generator) throw new Unreadable();
    let active = 0;
    const enter = (args: Value[]): Value => {
      const scope = new Scope(outer);
      for (const [index, param] of node.params.entries()) {
        trace.spend(1);
        if (param.type !== "RestElement") this.expressions.bind(param, args[index], scope, "declare");
        else this.expressions.bind(param.argument, trace.list(args.slice(index)), scope, "declare");
      }
      if (node.body.type !== "BlockStatement") return this.expressions.read(node.body, scope);
      const callers = this.returned;
      this.returned = [];
      const endings = this.read(node.body, scope);
      const result = either(endings & NEXT ? [...this.returned, undefined] : this.returned);
      this.returned = callers;
      if (endings & THROW) this.mayThrow();
      return result;
    };
    return routine((args, site) => {
      // Recursion over data that is not known would never bottom out.
      if (active > 0 && trace.doubt > 0) return UNKNOWN;
      active++;
      const result = node.async && !site.awaited ? trace.inside("task", () => enter(args)) : enter(args);
      active--;
      return result;
    });
  }

  private mayThrow(): void {
    if (this.trace.within.try > 0) this.trace.mayHaveThrown = true;
    else this.trace.mayHaveEnded = true;
  }

  private read(node: Statement, scope: Scope): Endings {
    return this.trace.deeper(() => this.follow(node, scope));
  }

  private follow(node: Statement, scope: Scope): Endings {
    const { trace, expressions } = this;
    switch (node.type) {
      case "EmptyStatement":
      case "FunctionDeclaration":
        return NEXT;
      case "ExpressionStatement":
        expressions.read(node.expression, scope);
        return NEXT;
      case "VariableDeclaration":
        for (const { id, init } of node.declarations)
          expressions.bind(id, init ? expressions.read(init, scope) : undefined, scope, "declare");
        return NEXT;
      case "BlockStatement":
        return this.block(node.body, new Scope(scope));
      case "IfStatement": {
        const truth = truthOf(expressions.read(node.test, scope));
        const branch = (body: Statement | null | undefined) => (body ? this.read(body, scope) : NEXT);
        if (truth !== undefined) return branch(truth ? node.consequent : node.alternate);
        const [first, second] = [node.consequent, node.alternate].map((body) => {
          const before = trace.prints.length;
          const endings = trace.inside("branch", () => branch(body));
          return { endings, printedOnce: endings === NEXT && trace.prints.length === before + 1 };
        });
        if (first?.printedOnce && second?.printedOnce) trace.joinBranchPrints();
        return (first?.endings ?? NEXT) | (second?.endings ?? NEXT);
      }
      case "SwitchStatement": {
        expressions.read(node.discriminant, scope);
        const cases = node.cases.map((c) =>
          trace.inside("branch", () => this.block(c.consequent, new Scope(scope))),
        );
        return cases.reduce((all, endings) => all | (endings & ~BREAK), NEXT);
      }
      case "ForOfStatement":
      case "ForInStatement":
        return this.forEach(node, scope);
      case "ForStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        return this.repeat(node, new Scope(scope));
      case "TryStatement":
        return this.attempt(node, scope);
      case "ReturnStatement": {
        const value = node.argument ? expressions.read(node.argument, scope) : undefined;
        this.returned.push(value);
        return RETURN;
      }
      case "ThrowStatement":
        expressions.read(node.argument, scope);
        return THROW;
      case "BreakStatement":
        return BREAK;
      case "ContinueStatement":
        return CONTINUE;
      default:
        throw new Unreadable();
    }
  }

  /** Reads what follows `endings`: in doubt, if those may have jumped past it. */
  private after(endings: Endings, read: () => Endings): Endings {
    return (endings & ~NEXT) | (endings === NEXT ? read() : this.trace.inside("branch", read));
  }

  private block(body: Statement[], scope: Scope): Endings {
    this.hoist(body, scope);
    let endings = NEXT;
    for (const node of body) if (endings & NEXT) endings = this.after(endings, () => this.read(node, scope));
    return endings;
  }

  private forEach(node: Ast.ForOfStatement | Ast.ForInStatement, outer: Scope): Endings {
    const source = this.expressions.read(node.right, outer);
    const keys =
      is(source, "dict") && !source.open ? orderedEntries(source.entries).map(([key]) => key) : undefined;
    const items = node.type === "ForOfStatement" ? itemsOf(source) : keys;
    const round = (item: Value) => {
      const scope = new Scope(outer);
      const { left } = node;
      if (left.type !== "VariableDeclaration") this.expressions.bind(left, item, scope, "assign");
      else for (const { id } of left.declarations) this.expressions.bind(id, item, scope, "declare");
      return nextRound(this.read(node.body, scope));
    };
    if (!items) {
      if (is(source, "list") || is(source, "dict")) spoil(this.trace, source);
      return afterLoop(NEXT | this.trace.inside("loop", () => round(UNKNOWN)));
    }
    let endings = NEXT;
    for (const item of items) if (endings & NEXT) endings = this.after(endings, () => round(item));
    return afterLoop(endings);
  }

  private repeat(node: Ast.ForStatement | Ast.WhileStatement | Ast.DoWhileStatement, scope: Scope): Endings {
    const { init, update } = node.type === "ForStatement" ? node : { init: null, update: null };
    if (init?.type === "VariableDeclaration") this.read(init, scope);
    else if (init) this.expressions.read(init, scope);
    const round = () => {
      const endings = nextRound(this.read(node.body, scope));
      if (update && endings & NEXT) this.expressions.read(update, scope);
      return endings;
    };
    let endings = node.type === "DoWhileStatement" ? round() : NEXT;
    while (endings & NEXT) {
      const truth = node.test ? truthOf(this.expressions.read(node.test, scope)) : true;
      if (truth === false) break;
      if (truth === undefined || endings !== NEXT)
        return afterLoop(endings | this.trace.inside("loop", round));
      endings = round();
    }
    return afterLoop(endings);
  }

  private attempt({ block, handler, finalizer }: Ast.TryStatement, outer: Scope): Endings {
    const { trace } = this;
    const before = trace.mayHaveThrown;
    let endings = trace.inside("try", () => this.read(block, outer));
    const mayHaveThrown = trace.mayHaveThrown || (endings & THROW) !== 0;
    trace.mayHaveThrown = before;
    if (handler) {
      const scope = new Scope(outer);
      if (handler.param) this.expressions.bind(handler.param, UNKNOWN, scope, "declare");
      endings &= ~THROW;
      if (mayHaveThrown) endings |= trace.inside("branch", () => this.read(handler.body, scope));
    }
    if (finalizer) this.read(finalizer, outer);
    return endings;
  }
}

const nextRound = (endings: Endings) => (endings & CONTINUE ? (endings & ~CONTINUE) | NEXT : endings);
const afterLoop = (endings: Endings) => (endings & BREAK ? (endings & ~BREAK) | NEXT : endings);
