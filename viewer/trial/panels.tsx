import { useEffect, useRef } from "preact/hooks";
import { useData } from "../data.js";
import { Blocks } from "../parts/blocks.js";
import { Fields } from "../parts/fields.js";
import { Await, Notice } from "../parts/states.js";
import { Prose } from "../parts/value.js";
import { Link, StateLink, to } from "../router.js";
import type { Said, TrialDetail } from "../shapes.js";
import { classes, named } from "../text.js";
import type { Cursor } from "./cursor.js";

/** The current call: what was sent, what came back, and each event that it caused. */
export function StepPanel({ id, at, as }: { id: string; at: number; as?: string }) {
  return (
    <Await loaded={useData("step", { id, at, as })}>
      {({ call, original, events }) => (
        <div class="step">
          {call && (
            <h3>
              <code>{call.tool}</code>{" "}
              {call.refused && <span class="pill refused">Refused: {call.refused}</span>}
            </h3>
          )}
          {original && <p class="aside">{original}</p>}
          <Blocks blocks={call?.blocks.slice(0, 1) ?? []} />
          {events.map(({ position, audience, block }) => (
            <div key={position} class={classes("caused", position === at && "current")}>
              <p class="muted">
                Event {position} · seen by {audience.map(named).join(", ")}
              </p>
              <Blocks blocks={[block]} />
            </div>
          ))}
          <Blocks blocks={call?.blocks.slice(1) ?? []} />
          {!call && events.length === 0 && <Notice title="This side has seen nothing yet" />}
        </div>
      )}
    </Await>
  );
}

function Message({ said, cursor, sides }: { said: Said; cursor: Cursor; sides: boolean }) {
  const { side, role, heading, text, failed, call } = said;
  if (role === "tool" && call !== null)
    return (
      <StateLink
        class={classes("used", failed && "refused")}
        state={{ at: cursor.endOf(call), check: undefined }}
        aria-current={call === cursor.entries[cursor.index]?.call}
      >
        <code>{heading}</code> {text}
      </StateLink>
    );
  return (
    <details class={`said ${role}`} open={role === "assistant" || role === "program"}>
      <summary>{[sides && named(side), named(role), heading].filter(Boolean).join(" · ")}</summary>
      <Prose text={text} />
    </details>
  );
}

export function MessagesPanel({
  detail: { trial },
  cursor,
  as,
}: {
  detail: TrialDetail;
  cursor: Cursor;
  as?: string;
}) {
  const loaded = useData("messages", { id: trial.id }, () => (trial.status === "open" ? 2000 : undefined));
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [cursor.at, loaded.data]);
  return (
    <Await loaded={loaded}>
      {(all) => {
        const shown = all.filter(({ side }) => !as || side === as);
        const sides = new Set(shown.map(({ side }) => side)).size > 1;
        return shown.length === 0 ? (
          <Notice title="No messages">
            <p>
              caselog keeps the messages of the models and programs that it runs. Of other agents it has only
              the calls.
            </p>
          </Notice>
        ) : (
          <div class="messages" ref={list}>
            {shown.map((said, index) => (
              <Message key={index} said={said} cursor={cursor} sides={sides} />
            ))}
          </div>
        );
      }}
    </Await>
  );
}

export function TaskPanel({ detail: { instruction, facts, parent } }: { detail: TrialDetail }) {
  return (
    <div class="task">
      <h3>Instruction</h3>
      <Prose text={instruction} />
      <h3>About this trial</h3>
      <Fields fields={facts} />
      {parent && <Link href={to.trial(parent)}>Open the trial that it was forked from</Link>}
    </div>
  );
}
