// No one has power over a rival, and nothing is lost or moves under the pointer.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { MIDDLE_GAME, Site, THREE, browser, look, press, setInMenu, shows } from "./harness.js";

after(() => browser.close());

const IN_DEBT = `players = [
  { name = "Ada", cash = 20, at = 6, owns = ["orange", "Reading"], houses = { orange = 2 } },
  { name = "Bo", in_jail = true, owns = ["pink"], houses = { pink = 2 } }, { name = "Cy" }]`;

test("the host can't take a rival's seat, turn off the coach alone, or undo a throw or a trade", async (t) => {
  const site = await new Site(t).lay(MIDDLE_GAME, THREE);
  const [host, bo] = [await site.visit("/table/t#host,k0"), await site.visit("/table/t#k1")];
  await press(host, "Table menu");
  assert.deepEqual(
    await host
      .locator("dialog input[readonly]")
      .evaluateAll((all) => all.map((it) => Reflect.get(it, "value").split("#")[1])),
    [undefined, "k0"],
  );
  await host.getByRole("combobox", { name: "Coach" }).selectOption("off");
  await shows(host, "dialog", "It holds once everyone agrees");
  await press(host, "Close");
  await shows(bo, ".chance", "%");

  const undo = host.getByRole("button", { name: "Undo", disabled: true });
  await press(host, "Trade");
  await host.getByRole("checkbox", { name: "Illinois" }).check();
  await press(host, "Send the offer");
  await look(bo, "offer");
  await press(bo, "Accept");
  await shows(host, "#log", "Bo accepted");
  await undo.waitFor();
  await press(host, "Roll");
  await shows(host, "#dock", "Buy States");
  await undo.waitFor();
  await press(host, /^Buy/);
  await press(host, "Undo");
  await shows(bo, "#log", "Ada took back a move");

  const cy = await site.visit("/table/t#k2");
  for (const page of [bo, cy]) await setInMenu(page, "Coach", "off");
  await host.getByRole("button", { name: "Hint", disabled: true }).waitFor();
  await bo.locator(".chance", { hasText: "%" }).first().waitFor({ state: "detached" });
});

test("a draft lasts through another partner, a reload, an offer and a counter-offer", async (t) => {
  const site = await new Site(t).lay(MIDDLE_GAME, ["human", "human", "human"], "--rule", "counter_offers=2");
  const [ada, bo] = [await site.visit("/table/t#k0"), await site.visit("/table/t#k1")];
  const isKept = async () => {
    await bo.getByRole("checkbox", { name: "Kentucky", checked: true }).waitFor();
    assert.equal(await bo.getByLabel("Cash that you get").inputValue(), "123");
  };
  await press(bo, "Trade");
  await bo.getByRole("checkbox", { name: "Kentucky" }).check();
  await bo.getByLabel("Cash that you get").fill("123");
  await press(bo, "Cy");
  await press(bo, "Ada");
  await bo.reload();
  await isKept();

  await press(ada, "Trade");
  await ada.getByRole("checkbox", { name: "Indiana" }).check();
  await ada.getByLabel("Cash that you give").fill("300");
  await press(ada, "Send the offer");
  await isKept();
  await press(bo, "An offer waits for you");
  await press(bo, "Counter…");
  assert.equal(await bo.getByLabel("Cash that you get").inputValue(), "300");
  await press(bo, "Close");
  await shows(bo, "#stage .offer", "Indiana");
  await press(bo, "Trade");
  await isKept();
});

test("nothing slides under the pointer in a debt, ruin asks first, and an error in a dialog is announced", async (t) => {
  const site = await new Site(t).lay(IN_DEBT, THREE, "--preset", "family");
  const ada = await site.visit("/table/t#k0");
  await press(ada, "Roll");
  await shows(ada, "#dock", "You owe Bo");
  await shows(ada, "#stage", "Raising it would mortgage Reading Railroad and sell a building on");
  await look(ada, "debt");
  await press(ada, "Choose myself");
  await ada.getByRole("button", { name: "Build: Tennessee Avenue" }).click({ force: true });
  await shows(ada, 'dialog [role="alert"]', /\w+\./);
  const places = () =>
    ada
      .locator("dialog button")
      .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  const before = await places();
  await press(ada, /^Mortgage.*Reading/);
  await shows(ada, ".means", "120");
  assert.deepEqual(await places(), before);
  await press(ada, "Close");
  await ada.waitForTimeout(450);
  // The second click comes just as the button has changed its meaning.
  await ada.getByRole("button", { name: "Raise it for me" }).evaluate((button) => {
    const click = () => button instanceof HTMLElement && button.click();
    new MutationObserver(click).observe(button, { characterData: true, subtree: true });
    click();
  });
  await shows(ada, "#log", "Ada paid 150 in rent to Bo");
  await ada.waitForTimeout(500);
  assert.match(String(await ada.locator("#dock").textContent()), /Anything more/);

  const ruined = await new Site(t).lay(
    IN_DEBT.replace("pink = 2", 'pink = "hotel"').replace(", houses = { orange = 2 }", ""),
    THREE,
    "--preset",
    "family",
  );
  const [poor, cy] = [await ruined.visit("/table/t#k0"), await ruined.visit("/table/t#k2")];
  await press(poor, "Roll");
  await shows(cy, "#dock", "Waiting for Ada to find 750 for Bo.");
  await press(poor, "Go bankrupt…");
  await look(poor, "ruin");
  await press(poor, "Yes, go bankrupt");
  await poor.getByRole("button", { name: "Pause the bots", disabled: true }).waitFor();
  await press(cy, "Let a bot stand in");
  await press(cy, "Table menu");
  await press(cy, "Resign…");
  await press(cy, "Yes, resign");
  await shows(poor, ".player", /Cy\s*resigned/);
  assert.equal(await poor.locator(".player.out .chance", { hasText: "%" }).count(), 0);
});

test("controls and the focus last while bots move, and so do the speed, a pause and being away", async (t) => {
  const site = await new Site(t).lay(MIDDLE_GAME, ["human", "investor", "human"], "--preset", "family");
  const [ada, cy] = [await site.visit("/table/t#k0"), await site.visit("/table/t#k2")];
  await setInMenu(cy, "The bots' speed", "fast");
  const pause = await cy.getByRole("button", { name: "Pause the bots" }).elementHandle();
  await pause?.hover();
  await cy.mouse.down();
  await press(ada, "Table menu");
  await press(ada, "Step away");
  await shows(cy, "#log", "Turn 2");
  await cy.mouse.up();
  await cy.getByRole("button", { name: "Let the bots go on" }).waitFor();
  assert.ok(await pause?.evaluate((it) => it === document.activeElement));

  await site.kill();
  await site.start();
  for (const page of [ada, cy]) await page.reload();
  await cy.getByRole("button", { name: "Let the bots go on" }).waitFor();
  await shows(cy, ".player", /Ada\s*a bot stands in/);
  await press(cy, "Table menu");
  assert.equal(await cy.getByRole("combobox", { name: "The bots' speed" }).inputValue(), "fast");
  await press(ada, "I'm back");
  await cy.locator(".player", { hasText: "stands in" }).waitFor({ state: "detached" });
});
