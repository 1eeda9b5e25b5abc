import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Link, to, useRoute } from "../router.js";
import type { Block, Call, Chart, Field, Form, Letter, Queue, Value } from "../shapes.js";
import { classes, counted, readable } from "../text.js";
import { Prose, ValueText } from "./value.js";

/** `subject` is a field's name or a criterion's id to point at. `app` is the one whose records a queue opens. */
export const Reading = createContext<{ subject?: string; app?: string }>({});

const plain = (text: Value) =>
  String(text)
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");

function useEmphasis() {
  const { subject } = useContext(Reading);
  return (changed: boolean | undefined, name: Value = "") =>
    classes(changed && "changed", subject && plain(name) === plain(subject) && "subject");
}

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

/** It follows the address by itself, since the queue around it is drawn only when its data changes. */
export function RecordLink({
  children,
  ...place
}: {
  app: string;
  record: string;
  children: ComponentChildren;
}) {
  useRoute();
  return <Link href={to.same(place)}>{children}</Link>;
}

function QueueLayout({ title, columns, rows, more }: Queue) {
  const { app } = useContext(Reading);
  const emphasis = useEmphasis();
  return (
    <section class="block queue">
      <h3>
        {title} <span class="count">{rows.length + more}</span>
      </h3>
      <div class="wide">
        <table>
          <thead>
            <tr>
              {columns.map((column, index) => (
                <th key={index}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ key, cells, changed }, index) => (
              <tr key={key ?? index} class={emphasis(changed, cells[0])}>
                {cells.map((cell, column) => (
                  <td key={column}>
                    {column === 0 && key && app ? (
                      <RecordLink app={app} record={key}>
                        <ValueText value={cell} />
                      </RecordLink>
                    ) : (
                      <ValueText value={cell} />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more > 0 && <p class="blank">{counted(more, "more row")} not shown.</p>}
    </section>
  );
}

function FormLayout({ title, fields, blank, parts }: Form) {
  return (
    <section class="block form">
      <h3>{title}</h3>
      <Fields fields={fields} />
      {blank.length > 0 && <p class="blank">Blank: {blank.join(" · ")}</p>}
      {fields.length + blank.length + parts.length === 0 && <p class="blank">None</p>}
      <Blocks blocks={parts} />
    </section>
  );
}

function ChartLayout({ title, fields, parts }: Chart) {
  const initials = title.split(" ").map((word) => word.charAt(0));
  return (
    <section class="chart">
      <header class="block">
        <span class="avatar" aria-hidden="true">
          {initials.slice(0, 2)}
        </span>
        <div>
          <h3>{title}</h3>
          <Fields fields={fields} inline />
        </div>
      </header>
      <Blocks blocks={parts} />
    </section>
  );
}

function LetterLayout({ title, fields, body, folded, changed }: Letter) {
  return (
    <details class={classes("block letter", changed && "changed")} open={!folded || changed}>
      <summary>
        <span>{title}</span>
        {folded && fields[0] && <ValueText value={fields[0].value} />}
      </summary>
      <Fields fields={folded ? fields.slice(1) : fields} inline />
      <Prose text={body} />
    </details>
  );
}

function CallLayout({ title, fields, turns }: Call) {
  return (
    <section class="block call">
      <h3>{title}</h3>
      <Fields fields={fields} inline />
      {turns.length === 0 && <p class="blank">Nobody has spoken yet.</p>}
      <ol class="turns">
        {turns.map(({ speaker, own, text, time, changed }, index) => (
          <li key={index} class={classes("turn", own && "own", changed && "changed")}>
            <span class="speaker">
              {speaker} <time>{time && readable(time).slice(11)}</time>
            </span>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Layout({ block }: { block: Block }) {
  switch (block.layout) {
    case "queue":
      return <QueueLayout {...block} />;
    case "form":
      return <FormLayout {...block} />;
    case "chart":
      return <ChartLayout {...block} />;
    case "letter":
      return <LetterLayout {...block} />;
    case "call":
      return <CallLayout {...block} />;
  }
}

export function Blocks({ blocks }: { blocks: Block[] }) {
  return (
    <>
      {blocks.map((block, index) => (
        <Layout key={`${index} ${block.title}`} block={block} />
      ))}
    </>
  );
}
