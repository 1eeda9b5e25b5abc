import { useContext } from "preact/hooks";
import { StateLink } from "../router.js";
import type { Action, Call } from "../shapes.js";
import { classes, readable } from "../text.js";
import { Fields } from "./fields.js";
import { Reading } from "./reading.js";
import { Mark } from "./verdict.js";

/** The failed checks that cite any of some events. */
function Findings({ positions = [] }: { positions?: number[] }) {
  const { failed = [], chosen } = useContext(Reading);
  return (
    <>
      {failed.map(({ name, verdict, reason, evidence }) => {
        const at = evidence.find((position) => positions.includes(position));
        return (
          at !== undefined && (
            <StateLink
              key={name}
              class={classes("found", name === chosen && "subject")}
              state={{ check: name, at }}
            >
              <Mark verdict={verdict} />
              <span>
                <code>{name}</code> {reason}
              </span>
            </StateLink>
          )
        );
      })}
    </>
  );
}

function ToolCall({ tool, sent, refused, positions }: Action) {
  return (
    <li class="action">
      <p>
        <code>{tool}</code> {refused && <span class="pill refused">Refused: {refused}</span>}{" "}
        <span class="muted">{sent}</span>
      </p>
      <Findings positions={positions} />
    </li>
  );
}

export function CallLayout({ title, fields, turns }: Call) {
  return (
    <section class="block call">
      <h3>{title}</h3>
      <Fields fields={fields} inline />
      {turns.length === 0 && <p class="blank">Nobody has spoken yet.</p>}
      <ol class="turns">
        {turns.flatMap(({ speaker, own, text, time, changed, positions, actions = [] }, index) => [
          <li key={index} class={classes("turn", own && "own", changed && "changed")}>
            <span class="speaker">
              {speaker} <time>{time && readable(time).slice(11)}</time>
            </span>
            <p>{text}</p>
            <Findings positions={positions} />
          </li>,
          ...actions.map((action) => <ToolCall key={`call ${action.positions[0]}`} {...action} />),
        ])}
      </ol>
    </section>
  );
}
