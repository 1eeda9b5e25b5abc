import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Loaded } from "../data.js";
import { Blocks } from "../parts/blocks.js";
import { type Focus, Reading } from "../parts/reading.js";
import { Await, Notice } from "../parts/states.js";
import { StateLink } from "../router.js";

import type { Moment } from "../shapes.js";
import { named, readable } from "../text.js";

function Shown({ moment, subject, failed, chosen }: Focus & { moment: Moment }) {
  const { at, app, record, clock, blocks, changes } = moment;
  const pane = useRef<HTMLDivElement>(null);
  const place = `${app.id} ${record?.key}`;

  useLayoutEffect(() => {
    const element = pane.current;
    const marked = [".subject.changed", ".found.subject", ".changed", ".subject", ".turns > :last-child"]
      .map((mark) => element?.querySelector(mark))
      .find(Boolean);
    if (!element || !marked) return;
    const offsetOf = (part: Element) =>
      part.getBoundingClientRect().top - element.getBoundingClientRect().top;
    const [offset, reach] = [offsetOf(marked), element.clientHeight * 0.7];
    if (offset >= 0 && offset <= reach) return;
    // From the top of its block if both fit, so that the title says what it is part of.
    const top = offsetOf(marked.closest(".block") ?? marked);
    element.scrollTop += offset - top < reach ? top : offset - element.clientHeight / 4;
  }, [blocks, subject]);

  // The slider moves before its answer comes, and a long queue need not be drawn again for that.
  const drawn = useMemo(() => <Blocks blocks={blocks} />, [blocks]);
  const reading = useMemo(
    () => ({ subject, failed, chosen, app: app.id }),
    [subject, failed, chosen, app.id],
  );
  return (
    <section class="screen" aria-label={`${named(app.side)}: ${app.title}`} data-at={at} data-app={app.id}>
      <header>
        <h2>
          {record ? <StateLink state={{ app: app.id, record: "queue" }}>{app.title}</StateLink> : app.title}
          {record && <span>{record.title}</span>}
        </h2>
        {changes && <span class="key">{changes}</span>}
        {clock && <time title={`${named(app.side)}'s clock`}>{readable(clock)}</time>}
      </header>
      <div class="pane" ref={pane} key={place}>
        <Reading.Provider value={reading}>{drawn}</Reading.Provider>
        {blocks.length === 0 && (
          <Notice title="Nothing here at this moment">
            <p>
              {app.title} holds nothing {record ? "on this record " : ""}at event {at}.
            </p>
          </Notice>
        )}
      </div>
    </section>
  );
}

/** One app at one event. What the current call changed is marked, and scrolled to. */
export function Screen({ loaded, ...focus }: Focus & { loaded: Loaded<Moment> }) {
  return <Await loaded={loaded}>{(moment) => <Shown moment={moment} {...focus} />}</Await>;
}
