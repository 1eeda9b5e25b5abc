import { useMemo } from "preact/hooks";
import { useData, useTrial } from "../data.js";
import { cycle, useKeys } from "../keys.js";
import { Frame } from "../parts/frame.js";
import { Await } from "../parts/states.js";
import { agentOf, Outcome } from "../parts/verdict.js";
import { adjust, go, StateLink, to, useRoute } from "../router.js";
import type { TrialDetail } from "../shapes.js";
import { counted, named } from "../text.js";
import { AppBar, openApp } from "./app-bar.js";
import { atEvidence, subjectOf, useFailures } from "./checks.js";
import { useCursor } from "./cursor.js";
import { MessagesPanel, StepPanel, TaskPanel } from "./panels.js";
import { Rivals } from "./rivals.js";
import { Finding, Scorecard } from "./scorecard.js";
import { Screen } from "./screen.js";
import { Slider } from "./slider.js";
import { Timeline } from "./timeline.js";

const PANELS = ["scorecard", "step", "messages", "task"];

function Heading({ detail: { trial, entries } }: { detail: TrialDetail }) {
  const refused = useMemo(() => entries.filter(({ kind }) => kind === "refusal").length, [entries]);
  const facts = [
    named(trial.domain),
    counted(entries.at(-1)?.call ?? 0, "call"),
    refused > 0 && `${refused} refused`,
    trial.ending && trial.ending !== "done" && `ended by ${trial.ending}`,
  ];
  return (
    <>
      <header class="heading">
        <Outcome trial={trial} />
        <h1>
          {agentOf(trial)} <span class="muted">on</span> {trial.task}
        </h1>
        <span class="facts muted">{facts.filter(Boolean).join(" · ")}</span>
        <Rivals trial={trial} />
      </header>
      {trial.error && <p class="problem">{trial.error}</p>}
    </>
  );
}

function Trial({ detail }: { detail: TrialDetail }) {
  const { trial, card, entries } = detail;
  const { query } = useRoute();
  const views = [
    undefined,
    ...new Set(detail.apps.map(({ side }) => side).filter((side) => side !== "hidden")),
  ];
  const as = views.find((side) => side === query.as);
  const apps = detail.apps.filter(({ side }) => !as || side === as);
  const app = apps.find(({ id }) => id === query.app)?.id;
  const check = card?.checks.find(({ name }) => name === query.check);
  const cursor = useCursor(entries, as, query.at ?? check?.evidence[0]);
  const { at, index, positionAt } = cursor;
  const moment = useData("moment", { id: trial.id, at, as, app, record: app && query.record });
  const { failed, faults } = useFailures(card);
  const panel = PANELS.find((name) => name === query.panel) ?? (card ? "scorecard" : "step");

  // A marathon's has hundreds of lines, and none of them changes as the slider moves.
  const scorecard = useMemo(() => <Scorecard card={card} chosen={check?.name} />, [card, check?.name]);

  // At its last event, an open trial is followed as it grows.
  const end = positionAt(entries.length);
  const move = (position: number) =>
    adjust({ at: trial.status === "open" && position === end && !check ? undefined : position });
  const shown = apps.find(({ id }) => id === (app ?? moment.data?.app.id));
  const seeAs = (side: string | undefined) => ({
    as: side,
    ...(side && shown?.side !== side && openApp(undefined)),
  });
  useKeys({
    ArrowLeft: () => move(positionAt(index - 1)),
    ArrowRight: () => move(positionAt(index + 1)),
    Home: () => move(positionAt(0)),
    End: () => move(end),
    k: () => move(cursor.nextCall(-1)),
    j: () => move(cursor.nextCall(1)),
    "[": () => adjust(openApp(cycle(apps, shown, -1))),
    "]": () => adjust(openApp(cycle(apps, shown))),
    v: () => adjust(seeAs(views[(views.indexOf(as) + 1) % views.length])),
    f() {
      const next = cycle(failed, check);
      if (next) go(to.same(atEvidence(next)));
    },
    ...Object.fromEntries(PANELS.map((name, place) => [place + 1, () => adjust({ panel: name })])),
  });

  return (
    <>
      <Heading detail={detail} />
      <div class="controls">
        <Slider label="Event" cursor={cursor} faults={faults} onMove={move} />
        <nav class="switch" aria-label="Whose view">
          {views.map((side) => (
            <StateLink key={side} state={seeAs(side)} aria-current={side === as}>
              {side ? named(side) : "Whole truth"}
            </StateLink>
          ))}
        </nav>
      </div>
      <div class="workbench">
        <Timeline cursor={cursor} side={as ?? detail.side} faults={faults} />
        <div class="stage">
          <AppBar apps={apps} current={shown} following={!app} />
          {check && <Finding check={check} at={at} />}
          <Screen
            loaded={moment}
            subject={check && subjectOf(check.name)}
            failed={as ? undefined : failed}
            chosen={check?.name}
          />
        </div>
        <aside class="side-panel" aria-label={named(panel)}>
          <nav class="tabs" aria-label="Panels">
            {PANELS.map((name) => (
              <StateLink key={name} state={{ panel: name }} aria-current={name === panel}>
                {named(name)}
              </StateLink>
            ))}
          </nav>
          <div class="pane" key={panel}>
            {panel === "scorecard" && scorecard}
            {panel === "step" && <StepPanel id={trial.id} at={at} as={as} />}
            {panel === "messages" && <MessagesPanel detail={detail} cursor={cursor} as={as} />}
            {panel === "task" && <TaskPanel detail={detail} />}
          </div>
        </aside>
      </div>
    </>
  );
}

export function TrialPage({ id }: { id: string }) {
  const loaded = useTrial(id);
  const trial = loaded.data?.trial;
  const trail = trial && [{ label: trial.run ?? "Outside any run", href: to.run(trial.run) }];
  return (
    <Frame title={trial?.task ?? "Trial"} trail={trail} fixed>
      <Await loaded={loaded}>{(detail) => <Trial detail={detail} />}</Await>
    </Frame>
  );
}
