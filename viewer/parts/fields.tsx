import type { Field } from "../shapes.js";
import { useEmphasis } from "./reading.js";
import { ValueText } from "./value.js";

export function Fields({ fields, inline }: { fields: Field[]; inline?: boolean }) {
  const emphasis = useEmphasis();
  if (fields.length === 0) return null;
  return (
    <dl class={inline ? "fields inline" : "fields"}>
      {fields.map(({ label, value, changed }, index) => (
        <div key={index} class={emphasis(changed, label)}>
          <dt>{label}</dt>
          <dd>
            <ValueText value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
