// The rarer kinds of decision. Each seed's first throw leads to its decision.

import { after, test } from "node:test";

import { Site, browser, look, path, press, shows } from "./harness.js";

after(() => browser.close());

const BUILT = `players = [{ name = "Ada", owns = ["St. James"] }, { name = "Bo", owns = ["light blue"], houses = { "light blue" = 2 } }]`;
const COURSE = `players = [{ name = "Ada", owns = ["Tuzla", "Bebek", "Maltepe", "Beykoz"] }, { name = "Bo" }]`;

/**
 * Ada's page after her first throw.
 * @param {import("node:test").TestContext} t
 * @param {string} position
 * @param {number} seed
 * @param {string[]} flags
 */
async function thrown(t, position, seed, ...flags) {
  const site = await new Site(t).lay(position, ["human", "human"], "--seed", String(seed), ...flags);
  const page = await site.visit("/table/t#k0");
  await press(page, "Roll");
  return page;
}

test("a prisoner can pay, use a card or throw, and a visitor stands outside the bars", async (t) => {
  const position = `players = [{ name = "Ada", in_jail = true, jail_cards = 1 }, { name = "Bo", at = 10, in_jail = false }]`;
  const page = await (await new Site(t).lay(position, ["human", "human"])).visit("/table/t#k0");
  await shows(page, "#dock", /jail/i);
  await look(page, "jail");
  await press(page, "Use a card");
  await shows(page, "#log", /Ada .*(card|jail)/i);
});

test("the bus offers its three moves", async (t) => {
  const page = await thrown(t, BUILT, 2, "--preset", "speed");
  await shows(page, "#dock", "Oriental");
  await look(page, "bus");
  await press(page, "Move 5 to Reading Railroad");
  await shows(page, "#dock", "Buy Reading Railroad");
});

test("three dice alike offer every block", async (t) => {
  const page = await thrown(t, BUILT, 59, "--preset", "speed");
  await shows(page, ".picks", "Boardwalk");
  await look(page, "anywhere");
  await page.locator(".picks button", { hasText: "Boardwalk" }).click();
  await shows(page, "#dock", "Buy Boardwalk");
});

test("a card can be paid, or swapped for another", async (t) => {
  const position = `players = [{ name = "Ada" }, { name = "Bo" }]`;
  const page = await thrown(t, position, 164, "--board", path("../../fjords.toml"));
  await shows(page, ".fortune", "Troll Bridge");
  await look(page, "pay-or-draw");
  await press(page, /^Pay/);
  await shows(page, "#log", /Ada paid kr30/);
});

test("a free house is placed on a property of one's choice", async (t) => {
  const page = await thrown(t, COURSE, 6, "--board", "course");
  await shows(page, ".picks", "Tuzla");
  await look(page, "free-house");
  await page.locator(".picks button", { hasText: "Tuzla" }).click();
  await shows(page, "#log", /Ada .*Tuzla/);
});

test("a property of the course game is bought and built on", async (t) => {
  const page = await thrown(t, COURSE, 2, "--board", "course");
  await press(page, /^Buy/);
  await shows(page, "#dock", "Build");
  await look(page, "build-course");
  await press(page, /^Build/);
  await shows(page, "#log", /Ada built/);
});

test("a debt of the course game is paid by picking a property to sell", async (t) => {
  const position = `players = [{ name = "Ada", cash = 0, at = 18, owns = ["Tuzla", "Bebek"] }, { name = "Bo", owns = ["Maltepe"], houses = { Maltepe = 3 } }]`;
  const site = await new Site(t).lay(position, ["human", "human"], "--board", "course");
  const page = await site.visit("/table/t#k0");
  await press(page, "Roll");
  await shows(page, "#dock", "You owe the bank 5,000.");
  await look(page, "debt-course");
  await press(page, "Choose myself");
  await press(page, "Sell (+8,250): Tuzla");
  await shows(page, "#dock", "Waiting for Bo");
});

test("the bank's last house is auctioned, and its winner picks the street", async (t) => {
  const position = `players = [
    { name = "Ada", owns = ["orange", "red", "brown"], houses = { orange = 4, red = 4, brown = 3 } },
    { name = "Bo", owns = ["green"], houses = { Pacific = 1 } }]`;
  const site = await new Site(t).lay(position, ["human", "human"], "--preset", "official");
  const [ada, bo] = [await site.visit("/table/t#k0"), await site.visit("/table/t#k1")];
  await ada.click('[data-block="1"]');
  await press(ada, /^Build \(-50\)/);
  await press(ada, "Close");
  await shows(bo, "#dock", "Bid for the bank's last house?");
  await look(bo, "last-house");
  await press(ada, "Stay out");
  await press(bo, "Bid up to 100");
  await shows(bo, "#dock", "Which street gets the house");
  await look(bo, "site");
  await press(bo, /^Build on North Carolina/);
  await shows(ada, "#log", /Bo built .*North Carolina/);
});
