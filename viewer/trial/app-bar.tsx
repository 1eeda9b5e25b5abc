import { StateLink } from "../router.js";
import type { AppTab } from "../shapes.js";
import { named } from "../text.js";

interface Props {
  apps: readonly AppTab[];
  current: AppTab | undefined;
  /** No app is chosen, so the one that the agent is working in is shown. */
  following: boolean;
}

export const openApp = (app: AppTab | undefined) => ({ app: app?.id, record: undefined });

export function AppBar({ apps, current, following }: Props) {
  const sides = [...new Set(apps.map(({ side }) => side))];
  return (
    <div class="app-bar">
      <nav class="sides" aria-label="Whose apps">
        {sides.map((side) => (
          <StateLink
            key={side}
            state={openApp(apps.find((app) => app.side === side))}
            aria-current={side === current?.side}
          >
            {named(side)}
          </StateLink>
        ))}
        <StateLink class="follow" state={openApp(following ? current : undefined)} aria-current={following}>
          {following ? "Following the agent" : "Follow the agent"}
        </StateLink>
      </nav>
      <nav class="tabs" aria-label="Apps">
        {apps
          .filter(({ side }) => side === current?.side)
          .map((app) => (
            <StateLink key={app.id} state={openApp(app)} aria-current={app.id === current?.id}>
              {app.title}
            </StateLink>
          ))}
      </nav>
    </div>
  );
}
