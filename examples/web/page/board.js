// The ring of blocks, and the tokens that walk on it.

import { byId, fill, html } from "./dom.js";
import { badge, coloured, icon } from "./icons.js";

const root = byId("board", HTMLElement);
export const centre = html("div", { class: "centre" });

/** A corner is this many times as wide as another block. */
const CORNER = 1.5;
const LETTERS_ACROSS = 10.5;
const STEP_MS = 110;
const LONGEST_WALK_MS = 1100;
const HOTEL = 5;

/** @type {HTMLElement[]} */
let cells = [];
/** @type {HTMLElement[]} */
let tokens = [];
/** Where each token is drawn, and the blocks that it has yet to walk over. */
let /** @type {number[]} */ places = [];
let /** @type {number[][]} */ paths = [];
let /** @type {Player[]} */ players = [];
let timer = 0;

/**
 * The row, column and side of each place on a ring that holds this many blocks, clockwise from the
 * bottom right.
 * @param {number} count
 */
function ring(count) {
  const half = Math.max(6, Math.ceil(count / 2));
  const across = Math.ceil(half / 2);
  const down = half - across;
  /** @type {[string, number, (step: number) => number[]][]} */
  const sides = [
    ["bottom", across, (step) => [down, across - step]],
    ["left", down, (step) => [down - step, 0]],
    ["top", across, (step) => [0, step]],
    ["right", down, (step) => [step, across]],
  ];
  const spots = sides.flatMap(([side, length, at]) =>
    Array.from({ length }, (_, step) => ({ at: at(step), side, isCorner: step === 0 })),
  );
  return { across, down, spots };
}

/**
 * @param {Table} table
 * @param {(block: number) => void} open
 */
export function drawBoard({ board, state }, open) {
  const { across, down, spots } = ring(board.blocks.length);
  const tracks = (/** @type {number} */ steps) =>
    `minmax(0, ${CORNER}fr) repeat(${steps - 1}, minmax(0, 1fr)) minmax(0, ${CORNER}fr)`;
  root.style.gridTemplate = `${tracks(down)} / ${tracks(across)}`;
  root.style.setProperty("--cells-across", String(across));
  root.style.setProperty("--blocks-across", String(Math.max(8, across - 1 + 2 * CORNER)));
  root.classList.toggle("crowded", across > 6);
  const drawn = spots.map(({ at: [row = 0, column = 0], side, isCorner }, id) => {
    const block = board.blocks[id];
    const kind = `block ${side} ${isCorner ? "corner" : ""}`;
    const cell = block
      ? coloured(html("button", { class: kind, "data-block": id, onclick: () => open(id) }), block)
      : html("div", { class: `${kind} gap` });
    // A long word is set smaller, so that it needn't be broken.
    const longest = Math.max(...(block?.name ?? "").split(" ").map((word) => word.length));
    cell.style.setProperty("--fit", String(Math.max(0.75, Math.min(1, LETTERS_ACROSS / longest))));
    cell.style.gridArea = `${row + 1} / ${column + 1}`;
    return cell;
  });
  cells = drawn.slice(0, board.blocks.length);
  tokens = state.players.map((player, seat) =>
    html("div", { class: "token", "aria-hidden": "true" }, badge(player.token, seat)),
  );
  places = state.players.map((player) => player.place);
  paths = state.players.map(() => []);
  fill(root, ...drawn, centre, ...tokens);
}

/**
 * @param {Table} table
 * @param {GameEvent[]} events
 */
export function updateBoard({ board, state }, events) {
  players = state.players;
  const owned = new Map(
    players.flatMap((owner, seat) => owner.properties.map((it) => [it.block, { ...it, owner, seat }])),
  );
  board.blocks.forEach((block, id) => {
    const cell = cells[id];
    if (!cell) return;
    const held = owned.get(id);
    const houses = held?.houses ?? 0;
    const buildings =
      houses === HOTEL ? [icon("hotel")] : Array.from({ length: houses }, () => icon("house"));
    const isStreet = block.group !== null || block.type === "property";
    fill(
      cell,
      isStreet && html("span", { class: "band" }, ...(houses ? buildings : [block.group?.letter])),
      html(
        "span",
        { class: "face" },
        html("span", { class: "name" }, block.name),
        icon(block.pile === "chest" ? "chest" : block.type),
        held
          ? html(
              "span",
              { class: "owner" },
              badge(held.owner.token, held.seat),
              held.mortgaged && html("b", {}, "M"),
            )
          : html("span", { class: "amount" }, block.amount),
      ),
    );
    cell.classList.toggle("mortgaged", held?.mortgaged ?? false);
    cell.classList.toggle("asked", state.question?.details?.block === id);
    cell.dataset.owner = held ? String(held.seat) : "";
    const visitors = players
      .filter((player) => player.place === id && !player.is_out)
      .map((player) => `here: ${player.name}`);
    const built = houses === HOTEL ? "a hotel" : houses > 0 && `${houses} built`;
    const facts = [
      block.name,
      block.group?.name,
      held ? `owned by ${held.owner.name}` : block.amount,
      built,
      held?.mortgaged && "mortgaged",
      ...visitors,
    ];
    cell.ariaLabel = cell.title = facts.filter(Boolean).join(", ");
  });
  planWalks(events);
  walk();
}

/** @param {GameEvent[]} events */
function planWalks(events) {
  const count = cells.length;
  // A token that is still on its way when the next move comes skips ahead.
  if (events.some((event) => event.event === "moved")) paths = paths.map((path) => path.slice(-1));
  for (const event of matchMedia("(prefers-reduced-motion)").matches ? [] : events) {
    if (event.event !== "moved") continue;
    const steps = event.steps ?? (event.to - event.from + count) % count;
    const step = (/** @type {unknown} */ _, /** @type {number} */ index) =>
      (((event.from + Math.sign(steps) * (index + 1)) % count) + count) % count;
    paths[event.player]?.push(...Array.from({ length: Math.abs(steps) }, step));
  }
}

function walk() {
  clearTimeout(timer);
  const longest = Math.max(...paths.map((path) => path.length));
  places = players.map((player, seat) => paths[seat]?.shift() ?? player.place);
  placeTokens();
  if (longest > 0) timer = window.setTimeout(walk, Math.min(STEP_MS, LONGEST_WALK_MS / longest / 2));
}

/** Tokens stand on the felt beside their block, where they hide nothing, and fan out if they share it. */
function placeTokens() {
  players.forEach((player, seat) => {
    const [token, cell] = [tokens[seat], cells[places[seat] ?? 0]];
    if (!token || !cell) return;
    const before = players.filter(
      (other, at) => at < seat && !other.is_out && places[at] === places[seat],
    ).length;
    const size = token.offsetWidth;
    const clamp = (/** @type {number} */ at, /** @type {number} */ start, /** @type {number} */ length) => {
      const margin = size * (0.55 + 0.6 * before);
      const isInside = at > start && at < start + length;
      return isInside ? at : Math.min(Math.max(at, start + margin), start + length - margin);
    };
    const x = clamp(cell.offsetLeft + cell.offsetWidth / 2, centre.offsetLeft, centre.offsetWidth);
    const y = clamp(cell.offsetTop + cell.offsetHeight / 2, centre.offsetTop, centre.offsetHeight);
    const isOnCorner = cell.classList.contains("corner");
    const spread = isOnCorner ? cornerSpot(cell, size, before) : [x, y];
    token.style.translate = spread.map((at) => `${at - size / 2}px`).join(" ");
    token.hidden = player.is_out;
    token.classList.toggle("jailed", player.in_jail && paths[seat]?.length === 0);
  });
}

/**
 * A corner has no felt beside it, and room enough of its own.
 * @param {HTMLElement} cell
 * @param {number} size
 * @param {number} before how many tokens are there already
 */
function cornerSpot(cell, size, before) {
  const gap = (cell.offsetWidth - size) / 3;
  return [
    cell.offsetLeft + size / 2 + gap * (before % 4),
    cell.offsetTop + cell.offsetHeight - size * (0.55 + 0.7 * Math.floor(before / 4)),
  ];
}

new ResizeObserver(placeTokens).observe(root);
