// The first page: a game against bots, or the form for a table.

import { link, messageOf, recentTables, request } from "./api.js";
import { button, byId, fill, html } from "./dom.js";
import { TOKENS, badge } from "./icons.js";

const KINDS = { human: "Person", computer: "Easy bot", investor: "Medium bot", expert: "Hard bot" };
const NAMES = ["Ada", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];

const [board, preset] = [byId("board", HTMLSelectElement), byId("preset", HTMLSelectElement)];
const file = byId("file", HTMLInputElement);
const problem = byId("problem", HTMLElement);

let players = ["human", "human", "investor"].map(newPlayer);
/** The settings that differ from those of the board and the preset. */
let /** @type {Record<string, string>} */ rules = {};
let /** @type {{ toml: string, has_presets: boolean, warnings: string[] } | null} */ uploaded = null;

/**
 * @param {string} kind
 * @param {number} at
 */
function newPlayer(kind, at) {
  return { name: NAMES[at] ?? "", token: TOKENS[at] ?? "", kind };
}

/**
 * Runs a step that asks the server, and shows its refusal.
 * @param {() => Promise<unknown>} step
 */
async function attempt(step) {
  problem.textContent = "";
  try {
    await step();
  } catch (error) {
    problem.textContent = messageOf(error);
    problem.scrollIntoView({ block: "nearest" });
  }
}

/** @param {object} form */
async function open(form) {
  const { id, host, seats } = /** @type {{ id: string, host: string, seats: (string | null)[] }} */ (
    await request("/api/tables", form)
  );
  location.href = link(id, [host, seats.find(Boolean)]);
}

function choice() {
  if (board.value === "file" && !uploaded) throw new Error("Choose a board file.");
  return {
    board: board.value,
    toml: board.value === "file" ? uploaded?.toml : null,
    preset: preset.value || null,
  };
}

async function drawRules() {
  const isFile = board.value === "file";
  byId("file-row", HTMLElement).hidden = !isFile;
  byId("warnings", HTMLElement).textContent = (isFile && uploaded?.warnings.join("\n")) || "";
  preset.disabled = isFile ? !uploaded?.has_presets : board.value === "course";
  if (preset.disabled) preset.value = "";
  rules = {};
  const settings = /** @type {Setting[]} */ (
    isFile && !uploaded ? [] : await request("/api/settings", choice())
  );
  const row = (/** @type {Setting} */ { key, help, value }) => {
    const isSwitch = typeof value === "boolean";
    const field = html(
      "input",
      isSwitch
        ? { type: "checkbox", name: key, checked: value }
        : { type: "number", name: key, value, placeholder: "none" },
    );
    field.onchange = () => (rules[key] = isSwitch ? String(field.checked) : field.value || "none");
    return html(
      "label",
      {},
      html("span", {}, html("b", {}, key.replaceAll("_", " ")), html("small", {}, help)),
      field,
    );
  };
  fill(byId("rules", HTMLElement), ...settings.map(row));
}

function drawPlayers() {
  const rows = players.map((player, seat) => {
    /** @type {(key: "token" | "kind", labels: string[][], label: string) => HTMLElement} */
    const select = (key, labels, label) => {
      const onchange = () => {
        // Two players swap tokens, since no two may share one.
        const holder = key === "token" && players.find((other) => other.token === field.value);
        if (holder) holder.token = player.token;
        player[key] = field.value;
        drawPlayers();
      };
      const options = labels.map(([value, words]) =>
        html("option", { value, selected: value === player[key] }, words),
      );
      const field = html(
        "select",
        { "aria-label": `${label} ${seat + 1}`, "data-name": `${key} ${seat}`, onchange },
        ...options,
      );
      return field;
    };
    const name = html("input", {
      value: player.name,
      required: true,
      maxlength: 64,
      "aria-label": `Name ${seat + 1}`,
    });
    name.oninput = () => (player.name = name.value);
    const remove = () => {
      players = players.filter((other) => other !== player);
      drawPlayers();
    };
    return html(
      "div",
      { class: "entry" },
      badge(player.token, seat),
      name,
      select(
        "token",
        TOKENS.map((token) => [token, token]),
        "Token",
      ),
      select("kind", Object.entries(KINDS), "Player"),
      players.length > 2 &&
        button("Remove", remove, { class: "quiet", "aria-label": `Remove player ${seat + 1}` }),
    );
  });
  fill(byId("players", HTMLElement), ...rows);
  byId("add", HTMLElement).hidden = players.length === TOKENS.length;
}

byId("add", HTMLElement).onclick = () => {
  const name = NAMES.find((name) => players.every((player) => player.name !== name)) ?? "";
  players.push({
    name,
    token: TOKENS.find((token) => players.every((player) => player.token !== token)) ?? "",
    kind: "investor",
  });
  drawPlayers();
};
board.onchange = preset.onchange = () => attempt(drawRules);
file.onchange = () =>
  attempt(async () => {
    const [chosen] = file.files ?? [];
    uploaded = null;
    if (chosen) uploaded = await request(`/api/boards?name=${encodeURIComponent(chosen.name)}`, chosen);
    await drawRules();
  });
byId("form", HTMLElement).onsubmit = (event) => {
  event.preventDefault();
  const help = Object.fromEntries(
    ["chances", "hints", "undo"].map((name) => [name, byId(name, HTMLInputElement).checked]),
  );
  attempt(() => open({ ...choice(), rules, players, help }));
};
byId("quick", HTMLElement).onclick = (event) => {
  const players = ["human", "computer", "investor", "investor"]
    .map(newPlayer)
    .map((player, seat) => (seat === 0 ? { ...player, name: "You" } : player));
  if (event.detail < 2)
    attempt(() =>
      open({
        board: "classic",
        preset: "official",
        players,
        help: { chances: true, hints: true, undo: true },
      }),
    );
};

const recent = Object.values(recentTables()).reverse();
byId("recent", HTMLElement).hidden = recent.length === 0;
document
  .querySelector("#recent ul")
  ?.append(...recent.map(({ url, title }) => html("li", {}, html("a", { href: url }, title))));
fill(byId("parade", HTMLElement), ...TOKENS.map(badge));
drawPlayers();
attempt(drawRules);
