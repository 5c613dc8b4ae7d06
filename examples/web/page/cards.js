// The pieces that look like the real thing: dice, cards, deeds, and the two sides of an offer.

import { buildings } from "./board.js";
import { capital, h } from "./dom.js";
import { badge, colours, icon, swatch, symbol } from "./icons.js";

/** The places of each face's pips, on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * An amount that the page has worked out or been typed. The server words all others.
 * @param {Board} board
 * @param {number} amount
 */
export const money = (board, amount) => `${board.currency}${amount.toLocaleString("en")}`;

/** @param {string} typed it is NaN unless this is a whole amount */
export const amountOf = (typed) =>
  /^\D?\s*\d{1,3}(,?\d{3}){0,3}\s*$/.test(typed) && !/^[-.]/.test(typed)
    ? Number(typed.replace(/\D/g, ""))
    : NaN;

/**
 * @param {Moment} thrown
 * @param {string} key a new one makes the dice tumble
 */
export function dice({ dice, value = 1, speed }, key) {
  const die = (/** @type {number | string} */ face, /** @type {number} */ index) => {
    const pips = PIPS[Number(face)]?.map((at) =>
      h("circle", { cx: 6 + 6 * (at % 3), cy: 6 + 6 * Math.floor(at / 3), r: 2.2 }),
    );
    const picture = pips ? h("svg", { viewBox: "0 0 24 24" }, ...pips) : icon(face === "bus" ? "bus" : "cap");
    return h("span", { class: `die ${index === 2 ? "speed" : ""}` }, picture);
  };
  const faces = [...(dice ?? [value]), ...(speed ? [speed] : [])];
  return h(
    "div",
    { key, class: "dice", role: "img", "aria-label": `The dice show ${faces.join(" and ")}` },
    ...faces.map(die),
  );
}

/** @param {Board["cards"][number]} card */
export function fortuneCard({ name, text, effect, pile }) {
  const heading = pile === "chest" ? "Community Chest" : pile ? "Chance" : "Fortune";
  return h(
    "article",
    { class: `fortune ${pile}`, key: name },
    h("header", {}, icon(pile === "chest" ? pile : "fortune"), heading),
    h("h3", {}, name),
    text && h("p", { class: "story" }, text),
    h("p", {}, `${capital(effect)}.`),
  );
}

/**
 * @param {Block} block
 * @param {[string, string][]} rows
 * @param {string | undefined} rent the one to point out
 */
export function deedCard(block, rows, rent) {
  // The rows from the owner on are about the game, and a deed's card is the same in every game.
  const printed = rows.slice(
    0,
    rows.findIndex(([label]) => label === "Owner"),
  );
  const marked = printed.findIndex(([label, value]) => label.startsWith("Rent") && value === rent);
  const row = (/** @type {[string, string]} */ [label, value], /** @type {number} */ at) =>
    h(
      "div",
      { class: at === marked && "marked" },
      h("dt", {}, label.replace(/^Rent with (the )?/, "With ")),
      h("dd", {}, value),
    );
  return h(
    "article",
    { class: "deed", style: colours(block) },
    h("header", {}, symbol(block), h("h3", {}, block.name)),
    h("dl", {}, ...printed.map(row)),
  );
}

/**
 * A property in one line: its colour, its name, and what is on it.
 * @param {Table} table
 * @param {number} id
 * @param {Child} [end]
 */
export function deedLine({ board, state }, id, end) {
  const [block, held] = [board.blocks[id], state.game?.holdings[id]];
  return (
    block &&
    h(
      "span",
      { class: "deed-line", key: id },
      swatch(block, held?.mortgaged),
      h("span", { class: "grow" }, block.name, h("small", {}, held?.mortgaged && " mortgaged")),
      h("span", { class: "built" }, ...buildings(held?.houses ?? 0)),
      end,
    )
  );
}

/**
 * The other properties of this one's kind, with who has each.
 * @param {Table} table
 * @param {number} id
 */
export function relatives(table, id) {
  const kind = (/** @type {Block | undefined} */ block) => `${block?.type} ${block?.group?.number}`;
  const own = table.board.blocks[id];
  const lines = table.board.blocks.map((block, other) => {
    const held = table.state.game?.holdings[other];
    const owner = held
      ? badge(table.state.players[held.owner])
      : h("span", { title: "For sale" }, badge(undefined));
    return (
      other !== id && kind(block) === kind(own) && block.type !== "property" && deedLine(table, other, owner)
    );
  });
  return h("div", { class: "relatives" }, ...lines);
}

/**
 * @param {Table} table
 * @param {number} proposer
 * @param {Trade} trade
 */
export function offerCard(table, proposer, trade) {
  const side = (
    /** @type {number} */ seat,
    /** @type {number[]} */ blocks,
    /** @type {number} */ cards,
    /** @type {number} */ cash,
  ) => {
    const player = table.state.players[seat];
    return h(
      "div",
      {},
      h("h3", {}, badge(player), h("span", {}, `From ${player?.name === "You" ? "you" : player?.name}`)),
      ...blocks.map((block) => deedLine(table, block)),
      cards > 0 &&
        h(
          "span",
          { class: "deed-line", key: "cards" },
          icon("jail"),
          cards > 1 ? `${cards} jail cards` : "A jail card",
        ),
      cash > 0 && h("span", { class: "banknote", key: "cash" }, money(table.board, cash)),
      blocks.length + cards === 0 && cash <= 0 && h("small", {}, "Nothing"),
    );
  };
  return h(
    "div",
    { class: "offer" },
    side(proposer, trade.give, trade.give_cards, trade.cash),
    side(trade.to, trade.take, trade.take_cards, -trade.cash),
  );
}
