// What the lessons' tests share.

import assert from "node:assert/strict";

export const chapter = (trick, id, query = "") => `#/trick/${trick}/lesson/${id}${query}`;

export const choose = (page, group, name) =>
  page.getByRole("radiogroup", { name: group }).getByRole("radio", { name, exact: true }).check();

/** Waits until a status holds `text`, with each card written like `10♥`. */
export const reads = (page, text) =>
  page.getByRole("status").filter({ hasText: text }).first().waitFor();

/** Follows "Next" from a lesson's first chapter to its last, and gives each to `check`. */
export async function leafThrough(page, chapters, check) {
  const titles = new Set();
  for (let number = 1; number <= chapters; number++) {
    await page.locator(".chapters [aria-current]", { hasText: String(number) }).waitFor();
    titles.add(await page.locator(".telling h2").textContent());
    await page.locator(".lesson .busy").first().waitFor({ state: "detached" });
    assert.doesNotMatch(await page.locator(".lesson").innerText(), /undefined|NaN|\[object/);
    await check(page);
    if (number < chapters) await page.getByRole("link", { name: /^Next:/ }).click();
  }
  assert.equal(titles.size, chapters);
  assert.equal(await page.getByRole("link", { name: /^Next:/ }).count(), 0);
}
