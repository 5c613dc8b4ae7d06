// What moves: tokens that walk, cards that turn up, and money that flies from payer to payee.

import { byId, h, render } from "./dom.js";
import { badge } from "./icons.js";
import { play } from "./sound.js";

const THROW_MS = 350;
const STEP_MS = 90;
const LONGEST_WALK_MS = 900;
const CARD_MS = 900;
const FLIGHT_MS = 1100;
const BETWEEN_FLIGHTS_MS = 260;
/** When the game is further ahead than this, its moments are skipped. */
const MOST_BEHIND_MS = 2500;

/** Where each walking token is drawn, by seat. @type {Map<number, number>} */
const walking = new Map();
/** @type {Set<number>} */
const timers = new Set();
let busyUntil = 0;

/**
 * Lines up the moments of a change behind those that are still showing.
 * @param {Table} table
 * @param {Moment[]} moments
 */
export function animate(table, moments) {
  const isStill = document.hidden || matchMedia("(prefers-reduced-motion)").matches;
  if (
    moments.length > 0 &&
    (busyUntil - performance.now() > MOST_BEHIND_MS || moments[0]?.event === "undone")
  ) {
    timers.forEach(clearTimeout);
    timers.clear();
    walking.clear();
    [busyUntil, table.card] = [0, null];
  }
  busyUntil = Math.max(busyUntil, performance.now());
  const then = (/** @type {() => unknown} */ show, /** @type {number} */ lasts) => {
    const timer = window.setTimeout(() => (timers.delete(timer), show()), busyUntil - performance.now());
    timers.add(timer);
    busyUntil += isStill ? 0 : lasts;
  };
  const turnUp = (/** @type {number | null} */ card) => ((table.card = card), table.draw());
  for (const moment of moments.slice(-40)) {
    const { event, player = 0, payment } = moment;
    if (event === "thrown" || (event === "rolled" && moment.purpose === "move")) {
      then(() => (play("dice"), turnUp(null)), THROW_MS);
    } else if (event === "card_drawn") then(() => (play("card"), turnUp(moment.index ?? null)), CARD_MS);
    else if (event === "game_over") then(() => play("win"), 0);
    else if (event === "moved" && !isStill) {
      const path = pathOf(moment, table.board.blocks.length);
      if (!walking.has(player)) walking.set(player, moment.from ?? 0);
      const step = (/** @type {number} */ place) => () => (walking.set(player, place), moveTokens(table));
      path.forEach((place) => then(step(place), Math.min(STEP_MS, LONGEST_WALK_MS / path.length)));
    }
    if (payment && !document.hidden) then(() => fly(payment, isStill), BETWEEN_FLIGHTS_MS);
  }
  if (walking.size > 0) then(() => timers.size === 0 && (walking.clear(), moveTokens(table)), 0);
}

/**
 * @param {Moment} move
 * @param {number} count the board's blocks
 */
function pathOf({ from = 0, steps = 0 }, count) {
  const place = (/** @type {number} */ index) =>
    (((from + Math.sign(steps) * (index + 1)) % count) + count) % count;
  return Array.from({ length: Math.min(Math.abs(steps), count) }, (_, index) => place(index));
}

/** @param {Table} table */
const moveTokens = (table) => table.state.game && placeTokens(table, table.state.game);

/**
 * Tokens stand on their block, and fan out if they share it.
 * @param {Table} table
 * @param {Game} game
 */
export function placeTokens({ state: { players }, board: { blocks } }, game) {
  const board = byId("board").getBoundingClientRect();
  // A visitor to the jail stands outside its bars.
  const places = players.map((player, seat) => {
    const place = player.is_out ? -1 : (walking.get(seat) ?? player.place);
    const isVisitor = blocks[place]?.type === "jail" && (!player.in_jail || walking.has(seat));
    return `[data-block="${place}"] ${isVisitor ? ".strip" : ".spot"}`;
  });
  const tokens = players.map((player, seat) => {
    const spot = document.querySelector(String(places[seat]))?.getBoundingClientRect();
    if (!spot) return null;
    const sharing = places.flatMap((place, other) => (place === places[seat] ? [other] : []));
    const [at, columns] = [sharing.indexOf(seat), Math.min(sharing.length, 4)];
    const rows = Math.ceil(sharing.length / columns);
    const x = spot.left - board.left + (spot.width * ((at % columns) + 1)) / (columns + 1);
    const y = spot.top - board.top + (spot.height * (Math.floor(at / columns) + 1)) / (rows + 1);
    const states = [player.in_jail && !walking.has(seat) && "jailed", seat === game.turn_of && "moving"];
    const style = { translate: `${Math.round(x)}px ${Math.round(y)}px` };
    return h("div", { class: ["token", ...states].filter(Boolean).join(" "), style }, badge(player));
  });
  render(byId("tokens"), ...tokens);
}

/**
 * @param {NonNullable<Moment["payment"]>} payment
 * @param {boolean} isStill whether it only shows at the player, for those who ask for less motion
 */
function fly({ from, to, amount }, isStill) {
  const at = (/** @type {number | null} */ seat) => {
    const end = document.querySelector(seat === null ? "#stage" : `#players [data-seat="${seat}"] .cash`);
    const box = end?.getBoundingClientRect() ?? new DOMRect();
    return `${box.left + box.width / 2}px ${box.top + box.height / 2}px`;
  };
  const [start, end] = isStill ? [at(to ?? from), at(to ?? from)] : [at(from), at(to)];
  const note = Object.assign(document.createElement("span"), { className: "banknote", textContent: amount });
  const frames = [
    { translate: start, opacity: 0 },
    { translate: start, opacity: 1, offset: 0.15, easing: "ease-in-out" },
    { translate: end, opacity: 1, offset: 0.8 },
    { translate: end, opacity: 0 },
  ];
  byId("flights").append(note);
  note.animate(frames, FLIGHT_MS).onfinish = () => note.remove();
  play("coins");
}
