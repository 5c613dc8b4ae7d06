// The first page, board files, and what a browser remembers.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { LAPTOP, MIDDLE_GAME, Site, THREE, browser, look, path, press, setInMenu, shows } from "./harness.js";

after(() => browser.close());

test("a double click starts one game against bots, which the keyboard can play and the first page lists", async (t) => {
  const site = await new Site(t).start();
  const page = await site.visit("/");
  await page.locator(".picture").nth(2).waitFor();
  await look(page, "home");
  await page
    .getByRole("button", { name: "Play against three bots" })
    .evaluate((it) => [1, 2].forEach(() => it instanceof HTMLElement && it.click()));
  await shows(page, ".player", "medium bot");
  assert.equal(readdirSync(site.data).filter((name) => name.endsWith(".keys")).length, 1);
  await setInMenu(page, "The bots' speed", "instant");
  await page.locator("#dock .primary").focus();
  while (!(await page.locator("#log li", { hasText: /^You threw \d and \d(, a double)?\.$/ }).count())) {
    await page.waitForTimeout(450);
    await page.keyboard.press("Enter");
  }
  await look(page, "first-turn");
  await page.goto(site.url);
  await shows(page, ".tables li", /You.*Bo.*Cy.*Dee.*Waiting for.*40 squares · .*\d{4}/);
  await look(page, "coming-back");
});

test("the house rules and the preset stay through changes of the board, and a corrected file is read anew", async (t) => {
  const site = await new Site(t).start();
  const page = await site.visit("/");
  await page.getByLabel("Double salary").check();
  await page.getByLabel("Starting cash").fill("2000");
  await page.getByRole("radio", { name: "Course" }).check();
  await shows(page, "small", "Kept, but not used by this game: Double salary");
  await page.getByRole("radio", { name: "London" }).check();
  await page.reload();

  const file = join(site.data, "own.toml");
  writeFileSync(file, "blocks = 1");
  await page.setInputFiles("[type=file]", file);
  await shows(page, ".problem", "own.toml: line 1");
  copyFileSync(path("../../fjords.toml"), file);
  await page.setInputFiles("[type=file]", file);
  await shows(page, ".card:has(:checked)", "own.toml");
  assert.equal(await page.locator(".problem").textContent(), "");
  await press(page, "Invite friends");
  await shows(page, "#lobby", /Official rules.*Starting cash\s*2000.*Double salary for landing on Go\s*Yes/);
});

for (const blocks of [12, 64]) {
  test(`a board of ${blocks} blocks is drawn whole, with each token on its block`, async (t) => {
    const site = await new Site(t).start();
    const street = (/** @type {unknown} */ _, /** @type {number} */ at) =>
      `{ name = "Harbour Lane ${at + 1}", type = "street", group = "g${Math.floor(at / 3)}", price = ${60 + 10 * at}, rents = [5, 20, 60, 180, 300, 450], house_price = 50 }`;
    const large = `rules.ruleset = "classic"\nblocks = [{ name = "Go", type = "start" }, ${Array.from({ length: 63 }, street)}]`;
    writeFileSync(join(site.data, "large.toml"), large);
    const page = await site.visit("/");
    await page.setInputFiles(
      "[type=file]",
      blocks === 12 ? path("../../harbour.toml") : join(site.data, "large.toml"),
    );
    await shows(page, ".card:has(:checked)", ".toml");
    if (blocks === 64) await page.getByRole("radio", { name: "Short" }).check();
    await press(page, "Play against three bots");
    await press(page, "Pause the bots");
    await page.waitForFunction(() => {
      const block = document.querySelector('[aria-label*="here: You"]')?.getBoundingClientRect();
      const token = document.querySelector(".token")?.getBoundingClientRect();
      const [x, y] = token ? [token.x + token.width / 2, token.y + token.height / 2] : [0, 0];
      return block && block.left < x && x < block.right && block.top < y && y < block.bottom;
    });
    assert.equal(await page.locator("[data-block]").count(), blocks);
    await look(page, `board-${blocks}`);
  });
}

test("a browser keeps every key that it was given, and can stop playing a seat and begin again", async (t) => {
  const site = await new Site(t).start();
  const host = await site.visit("/");
  await press(host, "Invite friends");
  await press(host, "Add someone on this screen");
  await host.getByLabel("Name", { exact: true }).fill("Bo");
  await press(host, "Sit down");
  await shows(host, ".seats li", "Bo on this screen");
  const keys = await host.evaluate(() =>
    Object.values(JSON.parse(localStorage.tables)).flatMap((it) => it.keys),
  );
  const table = host.url();
  await host.goto("about:blank");
  await host.goto(`${table}#${keys.at(-1)}`);
  await press(host, "Start the game");
  assert.equal(host.url(), table, "the address, which people share, has no key");

  await press(host, "Table menu");
  await press(host, "Stop playing Bo on this screen");
  await shows(host, ".player", /Bo\s*away/);
  await press(host, "Play Bo on this screen");
  await host.getByLabel("The seat of Bo").waitFor();
});

test("a damaged seat link says so", async (t) => {
  const page = await (await new Site(t).lay(MIDDLE_GAME, THREE)).visit("/table/t#k");
  await shows(page, ".notice", "damaged");
});

test("it works with storage blocked and with no Popover API, and says what an old browser lacks", async (t) => {
  const site = await new Site(t).start();
  const page = await site.visit("/", LAPTOP, () => {
    for (const shelf of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, shelf, { get: () => JSON.parse("") });
    for (const name of ["showPopover", "hidePopover", "popover"])
      Reflect.deleteProperty(HTMLElement.prototype, name);
  });
  await page.getByLabel("Starting cash").waitFor();
  await press(page, "Play against three bots");
  await shows(page, ".notice", "blocks storage");
  await page.reload();
  await press(page, "Pause the bots");
  await site.kill();
  await shows(page, ".notice", "The connection is lost");
  await site.start();
  await page.locator(".notice", { hasText: "lost" }).waitFor({ state: "detached" });
  await press(page, "Let the bots go on");

  const old = await site.visit("/", LAPTOP, () => void Reflect.deleteProperty(window, "HTMLDialogElement"));
  await shows(old, "body", "needs a browser of 2023");
});
