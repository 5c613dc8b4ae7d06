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
export const PHONE = { width: 390, height: 844 };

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

  /** Starts the server, on the same port as before if it has had one. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const server = spawn(SERVER, ["--port", port, "--data", this.data], {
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
   * Lays out the table `t` from a position file. Seat n has the key `kn`.
   * @param {string} position
   * @param {string[]} kinds
   * @param {string[]} flags
   */
  lay(position, kinds, ...flags) {
    writeFileSync(join(this.data, "p.toml"), position);
    this.games(
      "play",
      "--from",
      "p.toml",
      "--players",
      kinds.join(),
      "--seed",
      "1",
      "--save",
      "t.json",
      ...flags,
    );
    const seats = kinds.map((kind, seat) => (kind === "human" ? `k${seat}` : null));
    writeFileSync(
      join(this.data, "t.keys"),
      JSON.stringify({ host: "host", seats, help: { chances: true, hints: true, undo: true } }),
    );
    return this.start();
  }

  /**
   * Opens an address in a browser of its own.
   * @param {string} address
   */
  async visit(address, viewport = LAPTOP) {
    const page = await browser.newPage({ viewport });
    this.pages.push(page);
    page.setDefaultTimeout(40_000);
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
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/**
 * Waits until a part of the page has this text.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} hasText
 */
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/**
 * Checks that the page fits its width at both sizes. With SCREENSHOTS set, it keeps a picture of each.
 * @param {Page} page
 * @param {string} name
 */
export async function look(page, name) {
  const own = page.viewportSize() ?? LAPTOP;
  for (const [size, viewport] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    await page.setViewportSize(viewport);
    if (process.env.SCREENSHOTS) {
      await page.waitForTimeout(size === "laptop" ? 1200 : 300);
      await page.screenshot({ path: path(`../screenshots/${name}-${size}.png`) });
    }
    await page.waitForFunction(() => document.documentElement.scrollWidth <= innerWidth);
  }
  await page.setViewportSize(own);
}
