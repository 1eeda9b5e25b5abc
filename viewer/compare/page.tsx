import { type Loaded, useData, useTrial } from "../data.js";
import { cycle, useKeys } from "../keys.js";
import { Frame } from "../parts/frame.js";
import { Select } from "../parts/select.js";
import { Await } from "../parts/states.js";
import { agentOf, Outcome } from "../parts/verdict.js";
import { adjust, Link, to, useRoute } from "../router.js";
import type { Both, Diff, Moment, TrialDetail } from "../shapes.js";
import { named } from "../text.js";
import { subjectOf, useFailures } from "../trial/checks.js";
import { type Cursor, useCursor } from "../trial/cursor.js";
import { Screen } from "../trial/screen.js";
import { Slider } from "../trial/slider.js";
import { atDifference, Differences, LETTERS, Letter, sectionsOf } from "./differences.js";

interface HalfProps {
  letter: "a" | "b";
  detail: TrialDetail;
  cursor: Cursor;
  moment: Loaded<Moment>;
  subject?: string;
}

function Half({ letter, detail: { trial, card }, cursor, moment, subject }: HalfProps) {
  const name = letter.toUpperCase();
  return (
    <section class="half" aria-label={`Trial ${name}`}>
      <header>
        <Letter of={letter} />
        <Link href={to.trial(trial.id, { at: cursor.at })}>{agentOf(trial)}</Link>
        <Outcome trial={trial} />
      </header>
      <Slider
        label={`Event of ${name}`}
        cursor={cursor}
        faults={useFailures(card).faults}
        onMove={(at) => adjust({ [`at_${letter}`]: at })}
      />
      <Screen loaded={moment} subject={subject} />
    </section>
  );
}

function Comparison({ details, diff }: { details: Both<TrialDetail>; diff: Diff }) {
  const { query } = useRoute();
  const listed = sectionsOf(diff).flatMap(([, found]) => found);
  const chosen = listed.find(({ path }) => path === query.path) ?? listed[0];
  const ids = { a: details.a.trial.id, b: details.b.trial.id };
  const cursors = {
    a: useCursor(details.a.entries, undefined, query.at_a ?? chosen?.positions.a ?? undefined),
    b: useCursor(details.b.entries, undefined, query.at_b ?? chosen?.positions.b ?? undefined),
  };

  // A trial that lacks the step is shown as it ended, in the app where the other took it.
  const [lead, other] = chosen?.positions.a === null ? (["b", "a"] as const) : LETTERS;
  const lacks = chosen?.positions[other] === null && query[`at_${other}`] === undefined;
  const { app, record } = query;
  const leading = useData("moment", { id: ids[lead], at: cursors[lead].at, app, record });
  const place = lacks ? { app: leading.data?.app.id, record: leading.data?.record?.key } : { app, record };
  const following = useData("moment", { id: ids[other], at: cursors[other].at, ...place });

  const step = (by: 1 | -1) => () => {
    const next = cycle(listed, chosen, by);
    if (next) adjust(atDifference(next));
  };
  const wind = (by: 1 | -1) => () =>
    adjust({
      at_a: cursors.a.positionAt(cursors.a.index + by),
      at_b: cursors.b.positionAt(cursors.b.index + by),
    });
  useKeys({ j: step(1), k: step(-1), ArrowRight: wind(1), ArrowLeft: wind(-1) });

  return (
    <>
      <header class="heading">
        <h1>
          {agentOf(details.a.trial)} <span class="muted">and</span> {agentOf(details.b.trial)}{" "}
          <span class="muted">on</span>{" "}
          {[...new Set([details.a.trial.task, details.b.trial.task])].join(" and ")}
        </h1>
        <span class="facts" />
        <Select
          label="App"
          none="The app that each was in"
          value={app}
          options={details.a.apps.map(({ id, side, title }) => [id, `${named(side)}: ${title}`])}
          onChoose={(id) => adjust({ app: id, record: undefined })}
        />
        <Link class="button" href={to.compare(ids.b, ids.a)}>
          Swap
        </Link>
      </header>
      <div class="comparison">
        <Differences diff={diff} chosen={chosen} ids={ids} />
        {LETTERS.map((letter) => (
          <Half
            key={letter}
            letter={letter}
            detail={details[letter]}
            cursor={cursors[letter]}
            moment={letter === lead ? leading : following}
            subject={chosen && subjectOf(chosen.path)}
          />
        ))}
      </div>
    </>
  );
}

export function ComparePage(ids: Both<string>) {
  const [a, b] = [useTrial(ids.a), useTrial(ids.b)];
  // Asked for again whenever either trial has grown or been graded.
  const seen = [a, b].map(({ data }) => `${data?.entries.length}${data?.card?.basis}`).join();
  const diff = useData("diff", a.data && b.data && { a: ids.a, b: ids.b, seen });
  const data = a.data && b.data && diff.data && { details: { a: a.data, b: b.data }, diff: diff.data };
  const trial = a.data?.trial;
  const trail = trial && [
    { label: trial.run ?? "Outside any run", href: to.run(trial.run) },
    { label: trial.task, href: to.trial(trial.id) },
  ];
  return (
    <Frame title="Compare" trail={trail} fixed>
      <Await loaded={{ data, error: a.error ?? b.error ?? diff.error }}>
        {(all) => <Comparison {...all} />}
      </Await>
    </Frame>
  );
}
