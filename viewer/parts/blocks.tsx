import { useContext, useState } from "preact/hooks";
import { StateLink } from "../router.js";
import type { Block, Chart, Form, Letter, Queue } from "../shapes.js";
import { classes, counted } from "../text.js";
import { CallLayout } from "./call.js";
import { Fields } from "./fields.js";
import { Reading, useEmphasis } from "./reading.js";
import { Prose, ValueText } from "./value.js";

const FIRST_ROWS = 8;
const LONG = 160;

function QueueLayout({ title, columns, rows, more }: Queue) {
  const { app } = useContext(Reading);
  const emphasis = useEmphasis();
  const [unfolded, unfold] = useState(false);
  // A chart's years of history would bury what follows them. A queue of records, or one that changed, is whole.
  const whole = unfolded || rows.length <= 2 * FIRST_ROWS || rows.some(({ key, changed }) => key ?? changed);
  // Paragraphs do not fit in columns, so a queue that holds any is drawn as a stack of records.
  const wordy = rows.some(({ key, cells }) => !key && cells.some((cell) => String(cell).length > LONG));
  return (
    <section class={classes("block queue", wordy && "wordy")}>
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
            {(whole ? rows : rows.slice(0, FIRST_ROWS)).map(({ key, cells, changed }, index) => (
              <tr key={index} class={emphasis(changed, cells[0])}>
                {cells.map((cell, column) => (
                  <td
                    key={column}
                    data-label={columns[column]}
                    class={classes(cell.length === 0 && "empty", String(cell).length > LONG / 4 && "long")}
                  >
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
      {!whole && (
        <button type="button" class="quiet" onClick={() => unfold(true)}>
          Show all {rows.length}
        </button>
      )}
      {whole && more > 0 && <p class="blank">{counted(more, "more row")} not shown.</p>}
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
  const [chosen, choose] = useState<boolean>();
  const open = chosen ?? (!folded || changed);
  return (
    <details
      class={classes("block letter", changed && "changed")}
      open={open}
      onToggle={({ currentTarget }) => currentTarget.open !== Boolean(open) && choose(currentTarget.open)}
    >
      <summary>
        <span>{title}</span>
        {folded && fields[0] && <ValueText value={fields[0].value} />}
      </summary>
      {open && <Fields fields={folded ? fields.slice(1) : fields} inline />}
      {open && <Prose text={body} />}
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
