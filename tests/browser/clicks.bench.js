// How large the first view is, and how long clicks take to be answered: `npm run bench`.

import { pageTest } from "./harness.js";

const LAPS = 9;

/** Each click's name, what is clicked, and what shows that it has been answered. */
const CLICKS = [
  ["open a trick", 'a[href="#/trick/little-fibs"]', ".billing"],
  ["start the show", ".billing .primary", ".laid"],
  ["watch", ".tabs a[href$=watch]", ".transport"],
  ["step", '[aria-label="Step on"]', ".caption.say"],
  ["prove", ".tabs a[href$=why]", ".verdict"],
  ["print", ".tabs a[href$=print]", ".no-print .primary"],
  ["back to the gallery", ".brand", ".founding"],
];

async function timed([target, answer]) {
  const start = performance.now();
  document.querySelector(target).click();
  while (!document.querySelector(answer)) await new Promise((resume) => setTimeout(resume));
  await new Promise(requestAnimationFrame);
  return Math.round(performance.now() - start);
}

pageTest("the first view and the clicks", async (open, t) => {
  const page = await open("#/", { reducedMotion: "no-preference" });
  await page.waitForTimeout(3000);
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
  );
  t.diagnostic(`first view: ${Math.round(bytes / 1000)} KB`);

  const times = CLICKS.map(() => []);
  for (let lap = 0; lap < LAPS; lap++) {
    for (const [place, [, ...click]] of CLICKS.entries()) {
      times[place].push(await page.evaluate(timed, click));
      await page.waitForTimeout(250);
    }
  }
  CLICKS.forEach(([name], place) => {
    t.diagnostic(`${name}: median ${times[place].sort((a, b) => a - b)[LAPS >> 1]} ms`);
  });
});
