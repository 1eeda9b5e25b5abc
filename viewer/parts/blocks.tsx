import { useContext } from "preact/hooks";
import type { Block, Chart, Form, Letter, Queue } from "../shapes.js";
import { classes, counted } from "../text.js";
import { CallLayout } from "./call.js";
import { Fields } from "./fields.js";
import { Reading, StateLink, useEmphasis } from "./reading.js";
import { Prose, ValueText } from "./value.js";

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
                      <StateLink state={{ app, record: key }}>
                        <ValueText value={cell} />
                      </StateLink>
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
