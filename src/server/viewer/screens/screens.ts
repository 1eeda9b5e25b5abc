import { FHIR_DOMAIN } from "../../../domain/fhir/events.js";
import { caseSides, type Side } from "../../../domain/trial/events.js";
import type { TrialLog } from "../../../engine/trial-log.js";
import { appsOf, viewApp } from "../../../projections/apps.js";
import type { Block } from "../blocks.js";
import type { AppTab } from "../shapes.js";
import type { App, Apps, Item } from "./app.js";
import { assistantScreens } from "./assistant.js";
import { careScreens } from "./care.js";
import { fhirScreens } from "./fhir.js";
import { hiddenScreens, type Truth } from "./hidden.js";
import { blocksOf, present, queue, words } from "./layouts.js";
import { payerScreens } from "./payer.js";
import { providerScreens } from "./provider.js";

export interface Screen extends Pick<App<Truth>, "showsEveryCall" | "read"> {
  tab: AppTab;

  items(truth: Truth): Item[];
  /** What it shows with no record open. */
  home(truth: Truth): Block[];
}

function screensOf<State>(side: string, apps: Apps<State>, stateOf: (truth: Truth) => State) {
  return Object.entries(apps).map(([name, app]): Screen => {
    const items = (truth: Truth) => app.items(stateOf(truth));
    return {
      tab: { id: `${side}.${name}`, side, title: app.title },
      showsEveryCall: app.showsEveryCall,
      read: app.read,
      items,
      home(truth) {
        const all = items(truth);
        return present([
          queue(
            app.title,
            all.map((item) => item.row()),
            all.map(({ key }) => key),
          ),
        ]);
      },
    };
  });
}

const drawn = [
  ...screensOf("provider", providerScreens, ({ state }) => state.provider),
  ...screensOf("payer", payerScreens, ({ state }) => state.payer),
  ...screensOf("cm", careScreens, ({ state }) => state.cm),
  ...screensOf("assistant", assistantScreens, ({ state }) => state.assistant),
];
const fhir = screensOf("provider", fhirScreens, ({ state }) => state.provider.fhir);
const hidden = screensOf("hidden", hiddenScreens, (truth) => truth);

/** An app with no screen of its own is drawn from its view, in the general layout. */
const generalScreen = (side: Side, app: string): Screen => ({
  tab: { id: `${side}.${app}`, side, title: words(app) },
  items: () => [],
  home: ({ state }) => blocksOf(words(app), viewApp(state, app, side)),
});

const ofSide = (side: Side): Screen[] => [
  ...drawn.filter(({ tab }) => tab.side === side),
  ...appsOf(side)
    .filter((app) => !drawn.some(({ tab }) => tab.id === `${side}.${app}`))
    .map((app) => generalScreen(side, app)),
];

/** Without its suite, an app can still be shown as the events that it has had. */
function ownScreens({ opening, suite }: TrialLog): Screen[] {
  const names = new Set(Object.keys(opening.suite?.tools ?? {}).map((tool) => tool.replace(/\..*/, "")));
  return (suite?.apps.map(({ name }) => name) ?? [...names]).map((name) => ({
    tab: { id: `staff.${name}`, side: "staff", title: words(name) },
    items: () => [],
    home: ({ state: { staff } }) => {
      const app = suite?.apps.find((one) => one.name === name);
      if (app) return blocksOf(words(name), app.view(staff));
      const events = staff.events.filter(({ type }) => type.startsWith(`${name}.`));
      return blocksOf("Its events. For the app itself, serve with --suite FILE", { events });
    },
  }));
}

/** A trial's screens. The sides that work on cases share a world, so they come together. */
export function screensFor(log: TrialLog): Screen[] {
  const { side, domain } = log.opening;
  if (side === "staff") return [...ownScreens(log), ...hidden];
  if (domain === FHIR_DOMAIN)
    return [...fhir, ...drawn.filter(({ tab }) => tab.id === "provider.chart"), ...hidden];
  const sides = caseSides.some((other) => other === side) ? caseSides : [side];
  return [...sides.flatMap(ofSide), ...hidden];
}
