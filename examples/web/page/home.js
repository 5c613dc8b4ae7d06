// The first page: starting a game, and coming back to one.

import { request } from "./api.js";
import { button, byId, field, h, render, tick } from "./dom.js";
import { houseRules, tableRules } from "./home-rules.js";
import { yourTables } from "./home-tables.js";
import { TOKENS, badge, icon, tokenPicker } from "./icons.js";
import { changeKeys, keep, recall } from "./memory.js";
import { notify } from "./notice.js";
import { picture } from "./ring.js";
import { PRESETS } from "./rules.js";

const BOARDS = [
  { name: "classic", title: "Classic", line: "The 40 squares of Atlantic City." },
  { name: "london", title: "London", line: "From Old Kent Road to Mayfair." },
  { name: "course", title: "Course", line: "A quick game: 24 squares, one die." },
];
const QUICK_BOTS = ["computer", "investor", "investor"];

/** @type {Form} */
const form = {
  ...{ board: "classic", preset: "official", houseRules: {}, tableRules: {}, file: null, isUnfolded: false },
  ...recall("form", {}, "sessionStorage"),
};
const me = recall("me", { name: "", token: "car" });
/** The boards as the server describes them, by the request for each. @type {Map<string, Board | null>} */
const described = new Map();
let fileProblem = "";
let isStarting = false;

/** @param {string} board */
const choice = (board) => ({
  board,
  toml: board === "file" ? form.file?.toml : null,
  preset: form.preset || null,
});

/** While a board's rules are on their way, its last ones are shown. @type {Record<string, Board>} */
const lastSeen = {};

/** @param {string} name */
function boardOf(name) {
  const [asked, key] = [choice(name), JSON.stringify(choice(name))];
  if (!described.has(key)) {
    described.set(key, null);
    request("/api/settings", asked).then((board) => (described.set(key, board), draw()));
  }
  const board = described.get(key);
  return board ? (lastSeen[name] = board) : lastSeen[name];
}

/** @param {Partial<Form>} changes */
function change(changes) {
  keep("form", Object.assign(form, changes), "sessionStorage");
  draw();
}

/** @param {{ target: HTMLInputElement }} event */
async function upload({ target }) {
  const file = target.files?.[0];
  if (!file) return;
  try {
    const read = await request(`/api/boards?name=${encodeURIComponent(file.name)}`, file);
    fileProblem = "";
    change({
      board: "file",
      file: { .../** @type {{ toml: string, warnings: string[] }} */ (read), name: file.name },
    });
  } catch (error) {
    fileProblem = error instanceof Error ? error.message : String(error);
    draw();
  } finally {
    // Otherwise choosing the same file again would be no change, and it wouldn't be read.
    target.value = "";
  }
}

/** @param {boolean} isAlone */
async function start(isAlone) {
  isStarting = true;
  draw();
  try {
    /** @type {Board} */
    const board = await request("/api/settings", choice(form.board));
    const applies = Object.entries(form.houseRules).filter(([key]) =>
      board.settings.some((it) => it.key === key),
    );
    /** @type {{ id: string, host: string, key: string }} */
    const { id, host, key } = await request("/api/tables", {
      ...choice(form.board),
      house_rules: Object.fromEntries(
        applies.map(([key, value]) => [key, value === "" ? "none" : String(value)]),
      ),
      table_rules: Object.entries(form.tableRules).flatMap(([key, value]) =>
        value ? [`${key} ${value}`] : [],
      ),
      host: { name: me.name.trim() || (isAlone ? "You" : "Host"), token: me.token },
      others: QUICK_BOTS.map((bot) => (isAlone ? { kind: "bot", bot } : { kind: "open" })),
    });
    if (isAlone) await request(`/api/tables/${id}/commands`, { key: host, do: "start" });
    location.href = changeKeys(id, (own) => own.keys.push(host, key));
  } catch (error) {
    isStarting = false;
    notify(error);
    draw();
  }
}

/**
 * @param {"board" | "preset"} key
 * @param {{ name: string, title: string, line: string }} option
 * @param {Child} drawing
 */
function card(key, { name, title, line }, drawing, disabled = false) {
  const label = [h("span", { class: "drawing" }, drawing), h("b", {}, title), h("small", {}, line)];
  const attributes = { type: "radio", name: key, class: "choice card", key: name, disabled };
  return tick(label, form[key] === name, () => change({ [key]: name }), attributes);
}

function boards() {
  const own = form.file && { name: "file", title: "Your board", line: form.file.name };
  const cards = [...BOARDS, ...(own ? [own] : [])].map((it) => {
    const board = boardOf(it.name);
    return card("board", it, board && picture(board));
  });
  const chooser = h(
    "label",
    { class: "choice card", key: "chooser" },
    h("input", { type: "file", onchange: upload }),
    h("span", { class: "drawing" }, icon("file")),
    h("b", {}, own ? "Another file" : "Your own"),
    h("small", {}, "A board in TOML, CSV, xlsx or ods."),
  );
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, "Board"),
    h("div", { class: "cards" }, ...cards, chooser),
    h("p", { class: "problem", role: "alert" }, fileProblem),
    h("p", { class: "note" }, form.board === "file" && form.file?.warnings.join("\n")),
  );
}

function draw() {
  const board = boardOf(form.board);
  const isCourse = board?.ruleset === "course";
  const remember = (/** @type {object} */ changes) => (keep("me", Object.assign(me, changes)), draw());
  const chosen = [
    BOARDS.find((it) => it.name === form.board)?.title ?? "Your own",
    isCourse ? "its own" : PRESETS.find((it) => it.name === form.preset)?.title.toLowerCase(),
  ];
  const changed = board?.settings.filter((it) => it.key in form.houseRules).length ?? 0;
  const changes = changed > 0 ? `, ${changed} house rule${changed > 1 ? "s" : ""}` : "";
  render(
    byId("home"),
    h(
      "header",
      {},
      h("div", { class: "parade", "aria-hidden": "true" }, ...TOKENS.map((token) => badge({ token }))),
      h("h1", {}, "Monopoly table"),
      h("p", {}, "Play in your browser, with friends and bots."),
    ),
    h(
      "div",
      { class: "launch" },
      button("Play against three bots", !isStarting && (() => start(true)), { class: "gold" }),
      button("Invite friends", !isStarting && (() => start(false)), { class: "light" }),
      h("small", {}, `${chosen[0]} board, ${chosen[1]} rules${changes}`),
    ),
    yourTables(draw),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, "You"),
      h(
        "div",
        { class: "row" },
        field(me.name, (name) => remember({ name }), {
          "aria-label": "Your name",
          placeholder: "Your name",
          maxlength: 24,
        }),
        tokenPicker(me.token, [], (token) => remember({ token })),
      ),
    ),
    boards(),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, "Rules", h("small", {}, isCourse && " The course game has its own.")),
      h("div", { class: "cards" }, ...PRESETS.map((it) => card("preset", it, icon(it.icon), isCourse))),
      board && houseRules(form, board, change),
    ),
    h("section", { class: "panel" }, h("h2", {}, "At the table"), tableRules(form, change)),
  );
}

if (!document.documentElement.dataset.tooOld) {
  // Going back may bring this page back as it was left.
  addEventListener("pageshow", () => ((isStarting = false), draw()));
  draw();
}
