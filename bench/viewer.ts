import { join } from "node:path";
import { Engine, loadTasks, openStore, play, reference } from "../dist/index.js";
import { serve } from "../dist/server/serve.js";
import { findChromium, launchChromium } from "../scripts/chromium.js";
import { atMost, ms, type Row } from "./measure.js";

const MOVES = 100;

/**
 * Runs in the page. Times each jump of the slider, from its input event to the frame after the app has been
 * drawn at the new event. The jumps go all over the log, so that nothing near the last one helps.
 */
const TIME_MOVES = `(async () => {
  const slider = document.querySelector("input[type=range]");
  const times = [];
  for (let move = 1; move <= ${MOVES}; move++) {
    const at = String(Math.floor(((move * 0.618034) % 1) * slider.max));
    const start = performance.now();
    const drawn = new Promise((resolve) =>
      new MutationObserver((_, observer) => {
        if (document.querySelector(".screen")?.dataset.at === at) resolve(observer.disconnect());
      }).observe(document.body, { subtree: true, attributeFilter: ["data-at"] }),
    );
    slider.value = at;
    slider.dispatchEvent(new Event("input"));
    await drawn;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  return times;
})()`;

export async function* viewerRows(folder: string): AsyncGenerator<Row> {
  const path = findChromium();
  if (!path) {
    yield { work: "The viewer's slider", measured: "needs Chromium", target: "100 ms", met: false };
    return;
  }
  const engine = new Engine(await openStore(join(folder, "viewer.db")));
  const server = await serve(engine);
  const browser = await launchChromium(path);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(server.viewerUrl);
    await page.waitForSelector("h1");
    for (const task of await loadTasks({ suite: "marathon" })) {
      const trial = await engine.open(task);
      await play(reference, trial, task);
      await page.goto(new URL(`/viewer/trials/${trial.id}`, server.url).href);
      await page.waitForSelector(".screen");
      const times = (await page.evaluate<number[]>(TIME_MOVES)).sort((a, b) => a - b);
      const work = `The viewer's slider on marathon ${task.id} (${trial.log.events.length} events), 95th percentile`;
      const row = atMost(work, times[MOVES * 0.95 - 1] ?? Number.NaN, 100, "ms");
      yield { ...row, measured: `${row.measured} (median ${ms(times[MOVES / 2] ?? Number.NaN)})` };
    }
  } finally {
    await browser.close();
    await server.close();
    await engine.store.close();
  }
}
