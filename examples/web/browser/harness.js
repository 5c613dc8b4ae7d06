// The real server and a real browser. The tests need `cargo build` here and in the workspace.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 360, height: 640 };
export const ON_ITS_SIDE = { width: 640, height: 360 };

/** @param {string} relative */
export const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const SERVER = process.env.SERVER ?? path("../target/debug/web-table");

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env.CHROMIUM ??
    folders
      .flatMap((folder) =>
        ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
      )
      .find(existsSync);
  return found ?? assert.fail("put chromium on the PATH, or name it in CHROMIUM");
}

export const MIDDLE_GAME = `players = [
  { name = "Ada", cash = 900, at = 6, owns = ["St. James", "Tennessee", "Illinois", "light blue", "Reading"], houses = { "light blue" = 3 } },
  { name = "Bo", cash = 700, at = 24, owns = ["New York", "Kentucky", "Indiana", "Short Line"], mortgaged = ["New York"] },
  { name = "Cy", cash = 1200, in_jail = true, owns = ["brown", "dark blue", "Water Works"], houses = { brown = "hotel", "dark blue" = 1 } },
]`;
export const THREE = ["human", "human", "human"];

export const browser = await chromium.launch({ executablePath: findChromium() });

/** A server with a folder of its own, and the pages that are open on it. */
export class Site {
  data = mkdtempSync(join(tmpdir(), "web-table-"));
  url = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  process;
  /** @type {Page[]} */
  pages = [];
  /** @type {string[]} */
  faults = [];

  /** @param {import("node:test").TestContext} test */
  constructor(test) {
    test.after(async () => {
      await Promise.all(this.pages.map((page) => page.context().close()));
      await this.kill();
      rmSync(this.data, { recursive: true });
      assert.deepEqual(this.faults, []);
    });
  }

  /**
   * Starts the server, on the same port as before if it has had one.
   * @param {string[]} flags
   */
  async start(...flags) {
    const port = this.url ? new URL(this.url).port : "0";
    const server = spawn(SERVER, ["--port", port, "--data", this.data, ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = server;
    this.url = String(await once(server.stdout, "data")).match(/http\S+/)?.[0] ?? assert.fail("no address");
    return this;
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** @param {string[]} args */
  games(...args) {
    return execFileSync(path("../../../target/debug/games"), ["monopoly", ...args], {
      cwd: this.data,
      input: "",
      encoding: "utf8",
    });
  }

  /**
   * Lays out the table `t` from a position file. Seat n has the key `kn`, and the seed is 1 unless a flag gives one.
   * @param {string} position
   * @param {string[]} kinds
   * @param {string[]} flags
   */
  lay(position, kinds, ...flags) {
    writeFileSync(join(this.data, "p.toml"), position);
    return this.deal(
      kinds,
      "--from",
      "p.toml",
      ...(flags.includes("--seed") ? [] : ["--seed", "1"]),
      ...flags,
    );
  }

  /**
   * The same for any game that the terminal can begin.
   * @param {string[]} kinds
   * @param {string[]} flags
   */
  deal(kinds, ...flags) {
    this.games("play", "--players", kinds.join(), "--save", "t.json", ...flags);
    const seats = kinds.map((kind, seat) => (kind === "human" ? `k${seat}` : null));
    writeFileSync(join(this.data, "t.keys"), JSON.stringify({ version: 2, host: "host", seats }));
    return this.start();
  }

  /**
   * Opens an address in a browser of its own.
   * @param {string} address
   * @param {() => void} [prepare] runs in the page before its own scripts
   */
  async visit(address, viewport = LAPTOP, prepare) {
    const page = await browser.newPage({ viewport });
    if (prepare) await page.addInitScript(prepare);
    this.pages.push(page);
    page.setDefaultTimeout(20_000);
    page.on("dialog", (dialog) => dialog.accept());
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(this.url) || this.faults.push(request.url()));
    await page.goto(new URL(address, this.url).href);
    return page;
  }
}

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
export async function press(page, name) {
  const button = page.getByRole("button", { name, exact: true, disabled: false }).last();
  // An answer that has only just appeared takes no click.
  if (await button.evaluate((it) => it.closest(".answers") !== null)) await page.waitForTimeout(450);
  await button.click();
}

/**
 * Waits until a part of the page has this text.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} hasText
 */
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/**
 * Checks that the page fits at each size, and that no button of a game is out of sight. With SCREENSHOTS
 * set, it keeps a picture of each.
 * @param {Page} page
 * @param {string} name
 */
export async function look(page, name) {
  const own = page.viewportSize() ?? LAPTOP;
  for (const [size, viewport] of Object.entries({ laptop: LAPTOP, phone: PHONE, side: ON_ITS_SIDE })) {
    await page.setViewportSize(viewport);
    if (process.env.SCREENSHOTS) {
      await page.waitForTimeout(size === "laptop" ? 1200 : 300);
      await page.screenshot({ path: path(`../screenshots/${name}-${size}.png`) });
    }
    await page.waitForFunction(() => {
      const controls = document.querySelectorAll(
        "#dock button, #talk nav button, dialog[open] footer button",
      );
      const boxes = [...controls].map((it) => it.getBoundingClientRect());
      const fits = boxes.every((box) => box.right <= innerWidth && box.bottom <= innerHeight);
      return fits && document.documentElement.scrollWidth <= innerWidth;
    });
  }
  await page.setViewportSize(own);
}

/**
 * Plays as a person in a hurry would, until the game is over, and gives the number of clicks. They buy
 * what they can, bid up to the price, and refuse offers.
 * @param {Page} page
 */
export async function playToTheEnd(page) {
  const step = () => {
    if (!("seen" in window)) Reflect.set(window, "seen", { clicks: 0 });
    const seen = Reflect.get(window, "seen");
    const able = [
      ...document.querySelectorAll(
        "#dock.yours .answers button:not([aria-disabled]), .picks button, dialog .danger",
      ),
    ];
    const wanted = able.filter((it) => !/^(Accept|Bid \W|Choose)/.test(it.textContent ?? ""));
    const choice = wanted.find((it) => it.matches(".danger")) ?? wanted[0];
    const question =
      document.querySelector("#dock")?.textContent +
      String(document.querySelector("#log")?.textContent?.length);
    if (question !== seen.question) Object.assign(seen, { question, since: performance.now() });
    if (choice instanceof HTMLElement && performance.now() - seen.since > 420) {
      choice.click();
      Object.assign(seen, { clicks: seen.clicks + 1, since: performance.now() });
    }
    return document.querySelector('dialog[open][data-kind="results"]') !== null && seen;
  };
  const seen = await page.waitForFunction(step, null, { polling: 50, timeout: 240_000 });
  return Number((await seen.jsonValue()).clicks);
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {string} value
 */
export async function setInMenu(page, label, value) {
  await press(page, "Table menu");
  await page.getByRole("combobox", { name: label }).selectOption(value);
  await press(page, "Close");
}
