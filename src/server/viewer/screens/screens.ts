import { lookup } from "../../../events/json.js";
import { appViews, viewApp } from "../../../projections/apps.js";
import type { Block } from "../blocks.js";
import type { AppTab } from "../shapes.js";
import type { Apps, Item } from "./app.js";
import { careScreens } from "./care.js";
import { hiddenScreens, type Truth } from "./hidden.js";
import { blocksOf, present, queue, words } from "./layouts.js";
import { payerScreens } from "./payer.js";
import { providerScreens } from "./provider.js";

export interface Screen {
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

const drawn = Object.fromEntries(
  [
    ...screensOf("provider", providerScreens, ({ state }) => state.provider),
    ...screensOf("payer", payerScreens, ({ state }) => state.payer),
    ...screensOf("cm", careScreens, ({ state }) => state.cm),
  ].map((screen) => [screen.tab.id, screen]),
);

/** An app with no screen of its own is drawn from its view, in the general layout. */
const generalScreen = ({ side, app }: (typeof appViews)[number]): Screen => ({
  tab: { id: `${side}.${app}`, side, title: words(app) },
  items: () => [],
  home: ({ state }) => blocksOf(words(app), viewApp(state, app, side)),
});

export const screens: readonly Screen[] = [
  ...appViews.map((view) => lookup(drawn, `${view.side}.${view.app}`) ?? generalScreen(view)),
  ...screensOf("hidden", hiddenScreens, (truth) => truth),
];
