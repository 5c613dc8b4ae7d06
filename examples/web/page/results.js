// The end of a game: the winner, the standings, the graph, and the rematch.

import { button, h, points } from "./dom.js";
import { badge, icon } from "./icons.js";
import { changeKeys, keep, keyring } from "./memory.js";

/** Each seat's line has dashes of its own, for those who can't tell the colours apart. */
const DASHES = ["", "7 3", "2 3", "10 3 2 3", "14 4", "4 4", "10 3 2 3 2 3", "1 6"];
const HEIGHT = 170;
const MARGIN = { left: 40, right: 12, top: 8, bottom: 22 };

/**
 * Asks for the rematch, or goes to it once there is one. It has the same keys.
 * @param {Table} table
 */
export function rematch(table) {
  if (!table.state.rematch) return table.command({ do: "rematch" });
  table.change({ dialog: null });
  // The chat comes along, and what was read stays so.
  keep(`ui ${table.state.rematch}`, { heard: table.ui.heard }, "sessionStorage");
  location.href = changeKeys(table.state.rematch, (own) => Object.assign(own, keyring(table.id)));
}

/**
 * @param {Table} table
 * @param {Game} game
 * @returns {Sheet | undefined}
 */
export function results(table, { ending, version }) {
  if (!ending) return;
  /** @type {Review | undefined} */
  const review = table.fetched("review", String(version), "review");
  const { players } = table.state;
  const row = (/** @type {Standing} */ { player: seat, worth }, /** @type {number} */ at) => {
    const [player, reviewed] = [players[seat], review?.players[seat]];
    const line = h(
      "svg",
      { class: "graph sample", viewBox: "0 0 36 8", "aria-hidden": "true" },
      h("polyline", { points: "0,4 36,4", "stroke-dasharray": DASHES[seat] }),
    );
    const figures = [
      player?.is_out ? player.state : worth,
      ...(reviewed
        ? [points(reviewed.luck), points(reviewed.play), String(reviewed.mistake_count)]
        : ["", "", ""]),
    ];
    const who = h("span", { class: "who" }, `${at + 1}.`, badge(player), h("b", {}, player?.name), line);
    return h(
      "tr",
      { class: player?.token },
      h("th", { scope: "row" }, who),
      ...figures.map((it) => h("td", {}, it)),
    );
  };
  const headings = ["", "Worth", "Luck", "Play", "Mistakes"].map((it) => h("th", { scope: "col" }, it));
  const mistakes = review?.players.flatMap((it, seat) =>
    it.mistakes.map(({ words }) => h("p", { class: "message" }, badge(players[seat]), h("span", {}, words))),
  );
  const winner = ending.winner === null ? undefined : players[ending.winner];
  return {
    title: winner ? `${winner.name} won!` : "A draw",
    parts: [
      h(
        "div",
        { class: "winner" },
        h("div", { class: "trophy" }, icon("cup"), winner && badge(winner)),
        h("p", {}, ending.words),
      ),
      h("table", {}, h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...ending.standings.map(row))),
      review ? graph(review, players) : h("p", { class: "thinking" }, "The coach is going through the game…"),
      h(
        "small",
        {},
        "The graph shows each player's chance of winning, with a ring at a mistake. Luck is what the dice and cards added to it, in points, and play is what everyone's decisions added.",
      ),
      ...(mistakes ?? []),
    ],
    footer: [
      h(
        "a",
        { href: `/api/tables/${table.id}/save`, download: "game.json", class: "grow" },
        "Download the game",
      ),
      button(
        table.state.rematch ? "Go to the rematch" : "Rematch",
        Boolean(table.me ?? table.state.rematch) && (() => rematch(table)),
        { class: "primary" },
      ),
    ],
  };
}

/**
 * @param {Review} review
 * @param {Player[]} players
 */
function graph({ turns, players: reviewed }, players) {
  const [width, last] = [Math.min(620, innerWidth - 44), Math.max(1, turns.at(-1)?.turn ?? 1)];
  const x = (/** @type {number} */ turn) =>
    MARGIN.left + ((width - MARGIN.left - MARGIN.right) * turn) / last;
  const y = (/** @type {number} */ chance) =>
    MARGIN.top + (HEIGHT - MARGIN.top - MARGIN.bottom) * (1 - chance);
  const levels = [0, 0.5, 1].flatMap((level) => [
    h("line", { x1: x(0), x2: x(last), y1: y(level), y2: y(level) }),
    h("text", { x: x(0) - 6, y: y(level) + 4, "text-anchor": "end" }, `${100 * level}%`),
  ]);
  const ends = [
    h("text", { x: x(0), y: HEIGHT - 4 }, "start"),
    h("text", { x: x(last), y: HEIGHT - 4, "text-anchor": "end" }, `turn ${last}`),
  ];
  const curves = reviewed.map(({ mistakes }, seat) => {
    const spots = turns.map(({ turn, chances }) => ({ turn, cx: x(turn), cy: y(chances[seat] ?? 0) }));
    const rings = spots
      .filter(({ turn }) => mistakes.some((it) => it.turn === turn))
      .map(({ cx, cy }) => h("circle", { cx, cy, r: 5 }));
    const line = h("polyline", {
      points: spots.map(({ cx, cy }) => `${cx},${cy}`).join(" "),
      "stroke-dasharray": DASHES[seat],
    });
    return h("g", { class: players[seat]?.token }, line, ...rings);
  });
  const attributes = {
    class: "graph",
    viewBox: `0 0 ${width} ${HEIGHT}`,
    role: "img",
    "aria-label": "Each player's chance of winning, turn by turn",
  };
  return h("svg", attributes, ...levels, ...ends, ...curves);
}
