// Whole games, trades and auctions. Seed 1, which `lay` uses, first throws 4 and 3.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  MIDDLE_GAME,
  PHONE,
  Site,
  THREE,
  browser,
  look,
  playToTheEnd,
  press,
  setInMenu,
  shows,
} from "./harness.js";

after(() => browser.close());

test("a short game alone against three bots takes at most 90 clicks", async (t) => {
  const site = new Site(t);
  const players = ["human", "computer", "investor", "investor"];
  await site.deal(players, "--board", "classic", "--preset", "short", "--seed", process.env.SEED ?? "2");
  const page = await site.visit("/table/t#k0");
  await setInMenu(page, "The bots' speed", "instant");
  await page.getByLabel("Auto end").click();
  const clicks = 1 + (await playToTheEnd(page));
  t.diagnostic(`${clicks} clicks, ${await page.locator(".turn h3").last().textContent()}`);
  assert.ok(clicks <= 90);
  await press(page, "Close");
  await page.reload();
  await shows(page, "#log", "Game over");
  while (!(await page.getByText("The bank dealt").count())) {
    const shown = await page.locator(".turn").count();
    await press(page, "Earlier turns");
    await page.locator(".turn").nth(shown).waitFor({ state: "attached" });
  }
  await look(page, "end");
});

for (const board of ["London", "Course"]) {
  test(`friends gather by one link, play a whole game on the ${board} board, and all go to the rematch`, async (t) => {
    const site = await new Site(t).start();
    const host = await site.visit("/");
    await host.getByRole("radio", { name: board }).first().check();
    await host.fill("[name=turn_limit]", "12");
    await host.getByLabel("Your name").fill("Ada");
    await press(host, "Invite friends");
    const link = await host.getByLabel("The table's link").inputValue();
    const [guest, watcher] = [await site.visit(link, PHONE), await site.visit(link, PHONE)];
    await guest.getByLabel("Name", { exact: true }).fill("<i>Bo</i>");
    await guest.getByRole("radio", { name: "owl" }).check();
    await shows(guest, ".facts", /The richest wins after this many turns\s*12/);
    await shows(guest, ".facts", "Anything alone, fair with friends");
    await look(guest, `lobby-guest-${board}`);
    await press(guest, "Sit down");
    await guest.getByLabel("Message").fill("<b>hello</b>");
    await guest.keyboard.press("Enter");
    await shows(host, ".message", "<i>Bo</i> <b>hello</b>");
    await look(host, `lobby-${board}`);
    await press(host, "Start the game");
    await shows(watcher, "#dock", "You are watching");
    await setInMenu(host, "The bots' speed", "instant");

    await shows(watcher, ".bank", /Turn \d of 12/);

    await Promise.all([host, guest].map(playToTheEnd));
    for (const page of [host, guest, watcher]) {
      await page.locator(".graph circle, .graph g").first().waitFor({ state: "attached" });
      await shows(page, "dialog table", "<i>Bo</i>");
      assert.equal(await page.locator("i, .message b b").count(), 0);
      assert.doesNotMatch(String(await page.locator("dialog table").textContent()), /[−+]0/);
    }
    await look(host, `results-${board}`);
    assert.match(site.games("review", `${link.split("/").pop()}.json`), /luck/);
    await press(guest, "Rematch");
    for (const page of [host, guest, watcher]) await page.waitForURL((url) => url.href !== link);
    await guest.locator("#dock").getByRole("button", { name: "Properties", disabled: false }).waitFor();
    assert.equal(await guest.getByRole("button", { name: /^Chat/ }).textContent(), "Chat");
    await look(guest, `board-${board}`);
  });
}

test("an offer is posted while the game moves on, countered, and accepted with its mortgage", async (t) => {
  const site = await new Site(t).lay(MIDDLE_GAME, THREE, "--preset", "official");
  const [ada, bo] = [await site.visit("/table/t#k0"), await site.visit("/table/t#k1")];
  await press(ada, "Hint");
  await shows(ada, ".choices li", "%");
  await look(ada, "hint");
  await press(ada, "Close");
  await press(bo, "Trade");
  await bo.getByRole("checkbox", { name: "New York" }).check();
  await bo.getByRole("checkbox", { name: "Illinois" }).check();
  await bo.getByLabel("Cash that you get").fill("200");

  await press(ada, "Roll");
  await shows(ada, ".figure", /Rent if you buy it\W?10/);
  assert.match(await ada.title(), /Your move/);
  await look(ada, "buy");
  await shows(bo, ".summary", "It completes red for you and orange for Ada.");
  await look(bo, "trade");
  await press(bo, "Send the offer");
  await shows(bo, "#dock", "Waiting for Ada to buy States Avenue");
  await press(ada, /^Buy/);
  await bo.locator(".banknote", { hasText: "140" }).waitFor({ state: "attached" });

  await press(ada, "Offers 1");
  await look(ada, "posted");
  await press(ada, "An offer for you");
  await press(ada, "Counter…");
  await ada.getByLabel("Cash that you give").fill("50");
  await press(ada, "Ask the coach");
  await shows(ada, ".summary", "Your chance would be");
  await press(ada, "Send the offer");
  await press(bo, "Offers 1");
  await press(bo, "Answer…");
  await press(bo, "Accept");
  await shows(ada, "#dock", "Redeem New York Avenue for 100?");
  await look(ada, "mortgaged");
  await press(ada, /^Redeem/);

  await bo.click('[data-block="24"]');
  await press(bo, "Build (-150): Illinois Avenue");
  await look(bo, "deed");
  await press(bo, "Close");
  await press(bo, "Properties");
  await press(bo, "Build red up to 1 each");
  await look(bo, "estate");
  await press(ada, "Log");
  await shows(ada, "#log li", /^Bo built for 450 on/);
});

test("everyone is told that an agreed trade waits for the open decision", async (t) => {
  const site = await new Site(t).lay(MIDDLE_GAME, THREE, "--preset", "official");
  const [ada, bo] = [await site.visit("/table/t#k0"), await site.visit("/table/t#k1")];
  await press(ada, "Roll");
  await press(bo, "Trade");
  await bo.getByRole("checkbox", { name: "Short Line" }).check();
  await press(bo, "Send the offer");
  await press(ada, "An offer for you");
  await press(ada, "Accept");
  await shows(bo, "#stage", "The agreed trade follows this decision");
  await look(ada, "agreed");
  await press(ada, /^Buy/);
  await bo.locator(".agreed").waitFor({ state: "detached" });
});

test("an auction on a shared screen survives a double click, a reload and a killed server", async (t) => {
  const site = await new Site(t).lay(MIDDLE_GAME, THREE, "--preset", "official");
  const page = await site.visit("/table/t#k0,k1,k2");
  await page.waitForTimeout(600);
  await page.getByRole("button", { name: "Roll" }).dblclick({ delay: 120 });
  await press(page, "Send to auction");
  await shows(page, "#dock", "Bid on States Avenue?");
  await page.getByLabel("Your bid").fill("77");
  await page.reload();
  await press(page, "Bid 77");
  await shows(page, "#stage", /High bid, by Bo\s*77/);
  await look(page, "auction");

  await site.kill();
  await shows(page, ".notice", "The connection is lost");
  await site.start();
  await page.locator(".notice", { hasText: "lost" }).waitFor({ state: "detached" });
  await press(page, "Stay out");
  await page
    .getByLabel("Who is at this screen")
    .getByText("As Ada")
    .and(page.locator(":checked"))
    .waitFor({ state: "attached" });
  await press(page, "Stay out");
  await shows(page, "#log", /Bo bought .* for 77/);
});

test("a card lies face up, and a prisoner's clock runs out", async (t) => {
  const position = `players = [{ name = "Ada" }, { name = "Bo", in_jail = true }]`;
  const site = await new Site(t).lay(position, ["human", "human"], "--preset", "family");
  const [ada, bo] = [await site.visit("/table/t#k0"), await site.visit("/table/t#k1")];
  await press(ada, "Roll");
  await shows(bo, ".fortune", "Chance");
  await look(bo, "card");
  await setInMenu(ada, "Clock", "20");
  await press(bo, "Offers 1");
  await press(bo, "Agree");
  await shows(bo, ".clock", /0:1\d/);
  await press(ada, "Table menu");
  await look(ada, "menu");
  await press(ada, "Close");
  await ada.locator("#log", { hasText: "Ada ran out of time" }).waitFor({ timeout: 30_000 });
});

test("a table of eight fits a phone", async (t) => {
  const site = new Site(t);
  await site.deal(
    ["human", ...Array(7).fill("computer")],
    "--board",
    "classic",
    "--preset",
    "speed",
    "--seed",
    "1",
  );
  const page = await site.visit("/table/t#k0", PHONE);
  await shows(page, ".player", "Computer 7");
  const boxes = await page
    .locator(".player, #players")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().bottom));
  assert.equal(Math.max(...boxes), boxes[0]);
  await look(page, "eight");
});

test("a hint's plan of several buildings is done with one click", async (t) => {
  const position = `players = [{ name = "Ada", cash = 3000, owns = ["orange"] }, { name = "Bo", at = 10, in_jail = false, owns = ["red"] }]`;
  const page = await (await new Site(t).lay(position, ["human", "human"])).visit("/table/t#k0");
  await press(page, "Hint");
  await press(page, /^Do it: add \d+ buildings to orange/);
  await shows(page, "#log", /Ada built for [\d,]+ on St. James Place/);
});
