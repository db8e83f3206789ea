import assert from "node:assert/strict";
import { PHONE, fitsItsWidth, pageTest, press, sees } from "./harness.js";
import { chapter, choose, leafThrough, reads } from "./lessons-harness.js";

const hummer = (id, query) => chapter("hummer-123", id, query);

/** Whether all three strands run straight down, once the spectator's swap is past. */
const isStraight = () =>
  [...document.querySelectorAll(".braid polyline.ahead")].filter(({ points }) => {
    const across = [...points].slice(Math.ceil(points.length / 4)).map(({ x }) => x);
    return Math.max(...across) - Math.min(...across) < 0.01;
  }).length === 3;

pageTest("every chapter of One, Two, Three fits a phone", async (open) => {
  await leafThrough(await open("#/trick/hummer-123/lesson", PHONE), 6, fitsItsWidth);
});

pageTest("the braid is multiplied out, and pulls straight", async (open) => {
  const page = await open(hummer("braid"), { reducedMotion: "no-preference" });
  await sees(page, "GAP and SymPy");
  for (let move = 0; move < 4; move++) await press(page, "Next move");
  await reads(page, "(1 2)deal(1 3 2)cuts(1 3)pick-up=()");
  assert.equal(await page.evaluate(isStraight), false);
  await press(page, "Pull it tight");
  await page.waitForFunction(isStraight);
});

pageTest("the rule finds the card in all nine cases", async (open) => {
  const page = await open(hummer("rule"));
  for (const card of ["ace of clubs", "two of hearts", "three of spades"]) {
    await choose(page, "The spectator thinks of", card);
    for (const place of [0, 1, 2]) {
      await page.locator(".laid-out button").nth(place).click();
      await page.locator(`.laid-out .raised [aria-label$="${card}"]`).waitFor();
      await page.locator(".laid-out button").nth(place).click();
    }
  }
  await choose(page, "The spectator thinks of", "two of hearts");
  await press(page, "Turn up place 3");
  await reads(page, /Place 3 shows 1.*in place 2/);
});

pageTest("a wrong count fails, and the solver mends it", async (open) => {
  const page = await open(hummer("count"));
  await press(page, "11 cards");
  await reads(page, "right in 0 of the 9 cases");
  await press(page, "13 cards");
  await reads(page, "right in 9 of the 9 cases");

  const solver = await open(hummer("solver", "?cuts=11"));
  await reads(solver, "do not cancel");
  await solver.getByLabel("Pick-up, top to bottom").selectOption("MLR");
  await press(solver, "Solve it");
  await reads(solver, "The moves cancel");
  assert.equal(await solver.getByLabel("Deal, first to last").inputValue(), "LMR");
  await sees(solver, "All 18 are proved");
});

pageTest("the drill's advice gives the right deal, and results are kept", async (open) => {
  const page = await open(hummer("drill"));
  const mirror = { left: "right", middle: "middle", right: "left" };
  await press(page, "Start the drill");
  for (const follows of [true, true, false]) {
    await page.getByRole("group", { name: "The deal, first card to last" }).waitFor();
    const orders = await page.getByText("Pick them up").textContent();
    const sides = orders.match(/left|middle|right/g);
    const cuts = Number(orders.match(/\d+/)[0]);
    const deal = sides.map((_, place) => mirror[sides[(place + cuts) % 3]]);
    await press(page, (follows ? deal : deal.toReversed()).join(", "));
    await reads(page, `${follows ? "Right" : "Not quite"}: deal to ${deal.join(", ")}`);
    await press(page, "Another");
  }
  await page.reload();
  await sees(page, "2 of 3");
});
