// The review of a finished game, with its graph.

import { messageOf } from "./api.js";
import { byId, dialogHead, fill, html, svg } from "./dom.js";
import { badge } from "./icons.js";

const dialog = byId("review", HTMLDialogElement);

/** Each seat's line has dashes of its own, for those who can't tell the colours apart. */
const DASHES = ["", "7 3", "2 3", "10 3 2 3", "14 4", "4 4", "10 3 2 3 2 3", "1 6"];
const HEIGHT = 230;
const MARGIN = { left: 40, right: 14, top: 10, bottom: 26 };

/** @param {Table} table */
export async function openReview(table) {
  const head = dialogHead(dialog, "How the game went");
  fill(dialog, head, html("p", {}, "The coach is going through the game…"));
  dialog.showModal();
  try {
    const review = /** @type {Review} */ (await table.ask("review"));
    const save = html(
      "a",
      { href: `/api/tables/${location.pathname.split("/").pop()}/save`, download: "game.json" },
      "Download the save",
    );
    const note =
      "Luck is what the dice and cards added to a chance of winning, in points. Play is what everyone's decisions added. A ring marks a mistake. ";
    fill(
      dialog,
      head,
      graph(review, head.clientWidth),
      ...review.players.map((player, seat) => account(table, player, seat)),
      html("p", { class: "note" }, note, save),
    );
  } catch (error) {
    fill(dialog, head, html("p", { class: "problem" }, messageOf(error)));
  }
}

/**
 * @param {Review} review
 * @param {number} width
 */
function graph({ turns, players }, width) {
  const last = Math.max(1, turns.at(-1)?.turn ?? 1);
  const x = (/** @type {number} */ turn) =>
    MARGIN.left + ((width - MARGIN.left - MARGIN.right) * turn) / last;
  const y = (/** @type {number} */ chance) =>
    MARGIN.top + (HEIGHT - MARGIN.top - MARGIN.bottom) * (1 - chance);
  const levels = [0, 0.25, 0.5, 0.75, 1].flatMap((level) => [
    svg("line", { x1: x(0), x2: x(last), y1: y(level), y2: y(level) }),
    svg("text", { x: x(0) - 6, y: y(level) + 4, "text-anchor": "end" }, `${100 * level}%`),
  ]);
  const ends = [
    svg("text", { x: x(0), y: HEIGHT - 6 }, "start"),
    svg("text", { x: x(last), y: HEIGHT - 6, "text-anchor": "end" }, `turn ${last}`),
  ];
  const curves = players.map(({ mistakes }, seat) => {
    const points = turns.map(({ turn, chances }) => ({ turn, cx: x(turn), cy: y(chances[seat] ?? 0) }));
    const rings = points
      .filter(({ turn }) => mistakes.some((mistake) => mistake.turn === turn))
      .map(({ cx, cy }) => svg("circle", { cx, cy, r: 5 }));
    return svg(
      "g",
      { class: `seat-${seat}` },
      svg("polyline", {
        points: points.map(({ cx, cy }) => `${cx},${cy}`).join(" "),
        "stroke-dasharray": DASHES[seat],
      }),
      ...rings,
    );
  });
  return svg(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${width} ${HEIGHT}`,
      role: "img",
      "aria-label": "Each player's chance of winning, turn by turn",
    },
    ...levels,
    ...ends,
    ...curves,
  );
}

/**
 * @param {Table} table
 * @param {Review["players"][number]} reviewed
 * @param {number} seat
 */
function account({ state }, { luck, play, mistakes }, seat) {
  const points = (/** @type {number} */ share) =>
    `${share < 0 ? "−" : "+"}${Math.round(100 * Math.abs(share))}`;
  const sample = svg(
    "svg",
    { class: "graph sample", viewBox: "0 0 44 8", "aria-hidden": "true" },
    svg("polyline", { points: "0,4 44,4", "stroke-dasharray": DASHES[seat] }),
  );
  const player = state.players[seat];
  return html(
    "section",
    { class: `account seat-${seat}` },
    html(
      "h3",
      {},
      badge(player?.token ?? "", seat),
      player?.name,
      sample,
      html("small", {}, `luck ${points(luck)} · play ${points(play)}`),
    ),
    ...(mistakes.length > 0 ? mistakes.map(({ words }) => words) : ["No clear mistake."]).map((words) =>
      html("p", {}, words),
    ),
  );
}
