import type { Value } from "../shapes.js";
import { readable } from "../text.js";

const isCode = (text: string) =>
  /^(?=.*[\d_])[A-Z][A-Za-z\d]*([-_.][A-Za-z\d]+)+$/.test(text) && text.length < 60;
const isTerm = (text: string) => /^[a-z][a-z\d]*(_[a-z\d]+)*$/.test(text) && text.length < 40;

function One({ text }: { text: string }) {
  if (isCode(text)) return <code>{text}</code>;
  const shown = readable(text);
  return (
    <span class={isTerm(text) ? "term" : /^[\d :+-]+(UTC)?$/.test(shown) ? "figure" : "words"}>{shown}</span>
  );
}

/** Ids and the terms of a tool's enums are set apart, and spelled as the log has them. */
export function ValueText({ value }: { value: Value }) {
  if (value.length === 0) return <span class="muted">—</span>;
  if (typeof value === "string") return <One text={value} />;
  return (
    <ul class={value.every((text) => isCode(text) || isTerm(text)) ? "values" : undefined}>
      {value.map((text, index) => (
        <li key={index}>
          <One text={text} />
        </li>
      ))}
    </ul>
  );
}

/** Markdown's headings and bold type, and nothing else of it: no link, image or HTML. */
export function Prose({ text }: { text: string }) {
  return (
    <div class="prose">
      {text
        .split(/(^#{1,4} .*$|\*\*[^*\n]+\*\*)/m)
        .map((piece, index) =>
          index % 2 === 0 ? piece : <strong key={index}>{piece.replace(/^#+ |^\*\*|\*\*$/g, "")}</strong>,
        )}
    </div>
  );
}
