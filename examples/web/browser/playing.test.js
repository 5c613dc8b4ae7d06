// Playing in a browser. Seed 1, which `lay` uses, first throws 4 and 3.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, Site, browser, look, path, press, shows } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

after(() => browser.close());

const MIDDLE_GAME = `players = [
  { name = "Ada", cash = 900, at = 6, owns = ["St. James", "Tennessee", "Illinois", "light blue", "Reading"], houses = { "light blue" = 3 } },
  { name = "Bo", cash = 700, at = 24, owns = ["New York", "Kentucky", "Indiana", "Short Line"], mortgaged = ["New York"] },
  { name = "Cy", cash = 1200, in_jail = true, owns = ["brown", "dark blue", "Water Works"], houses = { brown = "hotel", "dark blue" = 1 } },
]`;

/**
 * Presses the first answer, other than a bid, on whichever page is asked, and hurries the bots, until the game is over.
 * @param {Page[]} pages
 */
async function playToTheEnd(pages) {
  const step = () => {
    const choices = document.querySelectorAll(
      '#question.yours .actions button:not([aria-disabled]), #question [data-name="Hurry"]',
    );
    const choice = [...choices].find((it) => !it.textContent?.startsWith("Bid"));
    if (choice instanceof HTMLElement) choice.click();
    return document.querySelector("#review[open]") !== null;
  };
  await Promise.all(pages.map((page) => page.waitForFunction(step, null, { polling: 100, timeout: 90_000 })));
}

test("one click starts a game against bots, which the keyboard can play", async (t) => {
  const page = await (await new Site(t).start()).visit("/");
  await look(page, "setup");
  await press(page, "Play against three bots");
  await shows(page, ".player", "medium bot");
  const untilMyRoll = () => {
    const other = document.querySelector('#question [data-name="pass"], #question [data-name="Hurry"]');
    if (other instanceof HTMLElement) other.click();
    return document.activeElement?.getAttribute("data-name") === "roll";
  };
  await page.waitForFunction(untilMyRoll, null, { polling: 100 });
  await page.keyboard.press("Enter");
  await shows(page, "#log", /Turn \d+ You threw/);
});

for (const board of ["london", "course"]) {
  test(`two people and a bot play a whole game on the ${board} board, and a third person watches`, async (t) => {
    const site = await new Site(t).start();
    const host = await site.visit("/");
    await host.selectOption("#board", board);
    await host.getByText("House rules").click();
    await host.waitForLoadState("networkidle");
    await host.fill("[name=turn_limit]", "24");
    await host.getByLabel("Name 2").fill("<i>Bo</i>");
    await press(host, "Open the table");
    const links = ["The seat of <i>Bo</i>", "To watch"].map((name) =>
      host.getByRole("textbox", { name }).inputValue(),
    );
    const [guest, watcher] = await Promise.all(links.map(async (link) => site.visit(await link, PHONE)));
    assert.ok(guest && watcher);
    await look(host, `links-${board}`);
    await press(host, "Close");
    await shows(watcher, "#question", "You are watching.");
    await shows(host, ".chance", "%");

    await playToTheEnd([host, guest]);
    for (const page of [host, guest, watcher]) {
      await shows(page, "#review .account", "<i>Bo</i>");
      assert.equal(await page.locator("#log i, #players i").count(), 0);
    }
    await look(host, `review-${board}`);
    await press(host, "Close");
    await look(host, `end-${board}`);
    assert.match(site.games("review", `${new URL(host.url()).pathname.split("/").pop()}.json`), /luck/);
  });
}

test("an offer is composed while the game moves on, countered, and accepted with its mortgage", async (t) => {
  const site = await new Site(t).lay(MIDDLE_GAME, ["human", "human", "human"], "--preset", "official");
  const [ada, bo] = [await site.visit("/table/t#k0"), await site.visit("/table/t#k1")];
  await press(ada, "Hint");
  await shows(ada, ".coach li", "%");
  await look(ada, "hint");
  await press(bo, "Trade…");
  await bo.getByRole("checkbox", { name: "New York" }).check();
  await bo.getByRole("checkbox", { name: "Illinois" }).check();
  await bo.fill("[name=take-cash]", "200");

  await press(ada, "Roll");
  await shows(bo, "#trade [aria-disabled]", "Send the offer");
  await look(ada, "offer");
  await press(ada, /^Buy/);
  await shows(bo, "#trade .summary", "It completes red for you and orange for Ada.");
  assert.equal(await bo.inputValue("[name=take-cash]"), "200");
  await look(bo, "trade");
  await press(bo, "Send the offer");

  await shows(ada, "#question", "Bo makes an offer");
  await look(ada, "answer");
  await press(ada, "Counter…");
  await ada.fill("[name=give-cash]", "50");
  await shows(ada, "#trade .summary", "50 in cash");
  await press(ada, "Send the counter-offer");
  await press(bo, "Accept (+50)");
  await shows(ada, "#question", "Redeem New York Avenue for 100?");
  await look(ada, "mortgaged");
  await press(ada, /^Redeem/);

  await bo.click('[data-block="24"]');
  await shows(bo, "#deed [aria-disabled]", /Redeem.+mortgaged/);
  await press(bo, "Build (-150)");
  await shows(bo, "#deed [aria-disabled]", /^Build./);
  await look(bo, "deed");
  await shows(ada, "#log", /Bo built .*Illinois/);
});

test("an auction on a shared screen survives a double click, a reload and a killed server", async (t) => {
  const site = await new Site(t).lay(MIDDLE_GAME, ["human", "human", "human"], "--preset", "official");
  const page = await site.visit("/table/t#k0,k1,k2");
  await page.getByRole("button", { name: "Roll" }).dblclick({ delay: 120 });
  await press(page, "Send to auction");
  await shows(page, "#question", "Bo: Bid on");
  await page.getByLabel("Another bid").fill("77");
  await press(page, "Bid");
  await shows(page, "#question", "Cy: Bid on");
  await look(page, "auction");

  await site.kill();
  await shows(page, "#notice", "The connection is lost");
  await site.start();
  await page.locator("#notice").waitFor({ state: "hidden" });
  await press(page, "Pass");
  await shows(page, "#question", "Ada: Bid on");
  await page.reload();
  await shows(page, "#question", "The high bid is 77, by Bo.");
  await press(page, "Pass");
  await shows(page, "#log", /Bo bought .* for 77/);
});

test("a debt is raised, and someone who is away gets a stand-in until they return", async (t) => {
  const position = `players = [
    { name = "Ada", cash = 20, at = 6, owns = ["orange", "Reading"], houses = { orange = 2 } },
    { name = "Bo", in_jail = true, owns = ["pink"], houses = { pink = 2 } }]`;
  const site = await new Site(t).lay(position, ["human", "human"], "--preset", "family");
  const ada = await site.visit("/table/t#host,k0");
  await press(ada, "Close");
  await press(ada, "Roll");
  await shows(ada, "#question", "You owe Bo");
  await look(ada, "debt");
  await press(ada, "Raise it, cheapest first");
  await press(ada, "End turn");
  await shows(ada, "#question", "Waiting for Bo, who is away.");

  const bo = await site.visit("/table/t#k1");
  await shows(bo, "#question [aria-disabled]", "Use a card");
  await look(bo, "jail");
  await bo.goto("about:blank");
  await press(ada, "Let a bot stand in");
  await shows(ada, "#log", /Turn 2 Bo/);
  await shows(ada, ".player", "a bot stands in");
  await bo.goto(`${site.url}table/t#k1`);
  await shows(bo, ".player", /Bo.*on this screen/);
  await press(bo, "Resign");
  await shows(ada, "#question", "The winner is Ada!");
});

test("a hint's plan of several buildings is done with one click", async (t) => {
  const position = `players = [{ name = "Ada", cash = 3000, owns = ["orange"] }, { name = "Bo", at = 10, in_jail = false, owns = ["red"] }]`;
  const page = await (await new Site(t).lay(position, ["human", "human"])).visit("/table/t#k0");
  await press(page, "Hint");
  await press(page, /^Do it: add \d+ buildings to orange/);
  await shows(page, "#log", /Ada built for [\d,]+ on St. James Place/);
});

test("a debt of the course game is paid by picking a property to sell", async (t) => {
  const position = `players = [{ name = "Ada", cash = 0, at = 18, owns = ["Tuzla", "Bebek"] }, { name = "Bo" }]`;
  const site = await new Site(t).lay(position, ["human", "human"], "--board", "course");
  const page = await site.visit("/table/t#k0");
  await press(page, "Roll");
  await shows(page, "#question", "You owe the bank 5,000.");
  const answers = await page.locator("#question .actions button").allTextContents();
  assert.deepEqual(answers, [
    "Raise it, cheapest first",
    "Sell Tuzla (+8,250)",
    "Sell Bebek (+35,000)",
    "Hint",
  ]);
  await shows(page, "#log", "Ada rolled the dice: 4. Ada moved");
  await look(page, "debt-course");
  await press(page, "Sell Tuzla (+8,250)");
  await shows(page, "#question", "Waiting for Bo");
});

test("the bank's last house is auctioned, and its winner picks the street", async (t) => {
  const position = `players = [
    { name = "Ada", owns = ["orange", "red", "brown"], houses = { orange = 4, red = 4, brown = 3 } },
    { name = "Bo", owns = ["green"], houses = { Pacific = 1 } }]`;
  const page = await (
    await new Site(t).lay(position, ["human", "human"], "--preset", "official")
  ).visit("/table/t#k0,k1");
  await page.click('[data-block="1"]');
  await press(page, "Build (-50)");
  await shows(page, "#question", "Bo: Bid for the bank's last house?");
  await look(page, "last-house");
  await press(page, "Bid 10");
  await shows(page, "#question", "Ada: Bid for");
  await press(page, "Pass");
  await shows(page, "#question", "Which street gets the house");
  await look(page, "site");
  await press(page, /^Build on North Carolina/);
  await shows(page, "#log", /Bo built .*North Carolina/);
});

test("a board from a file is drawn, and a wrong file is explained", async (t) => {
  const page = await (await new Site(t).start()).visit("/");
  await page.selectOption("#board", "file");
  await page.setInputFiles("#file", path("../Cargo.toml"));
  await shows(page, "#problem", "Cargo.toml: line 1");
  await page.setInputFiles("#file", path("../../harbour.toml"));
  await page.locator("[name=salary]").waitFor({ state: "attached" });
  await press(page, "Open the table");
  await press(page, "Close");
  await page.locator("[data-block]").first().waitFor();
  await look(page, "own-board");
});
