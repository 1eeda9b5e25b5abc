import { render } from "preact";
import { ComparePage } from "./compare/page.js";
import { Frame } from "./parts/frame.js";
import { Notice } from "./parts/states.js";
import { Unlock } from "./parts/unlock.js";
import { Link, to, useRoute } from "./router.js";
import { RunPage } from "./runs/run-page.js";
import { RunsPage } from "./runs/runs-page.js";
import { lock, redeemKey, session } from "./token.js";
import { TrialPage } from "./trial/page.js";

function Viewer() {
  const { token, problem } = session.use();
  const { parts, query } = useRoute();
  const [page, name] = parts;
  if (!token) return <Unlock problem={problem} />;
  if (!page) return <RunsPage />;
  if (page === "runs" && name) return <RunPage key={name} name={name} />;
  if (page === "trials") return name ? <TrialPage key={name} id={name} /> : <RunPage name={null} />;
  if (page === "compare" && query.a && query.b)
    return <ComparePage key={query.a + query.b} a={query.a} b={query.b} />;
  return (
    <Frame title="No such page">
      <Notice title="There is no such page">
        <Link href={to.runs}>See the runs</Link>
      </Notice>
    </Frame>
  );
}

const redeem = () => redeemKey().catch(() => lock("The server does not answer."));
// Pasting the link into a tab that is on this page already does not load it again.
addEventListener("hashchange", redeem);
await redeem();
render(<Viewer />, document.body);
