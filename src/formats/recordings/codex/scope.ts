import { either, type Value } from "./values.js";

type Binding = { value: Value; doubt: number };

export class Scope {
  private readonly bindings = new Map<string, Binding>();

  constructor(private readonly parent?: Scope) {}

  declare(name: string, value: Value, doubt: number): void {
    this.bindings.set(name, { value, doubt });
  }

  find(name: string): Binding | undefined {
    return this.bindings.get(name) ?? this.parent?.find(name);
  }

  /** An assignment that may not have happened leaves both values possible. */
  assign(name: string, value: Value, doubt: number): void {
    const binding = this.find(name);
    if (binding) binding.value = doubt > binding.doubt ? either([binding.value, value]) : value;
  }
}
