// The middle of the board: the dice, the last card, and what is being decided, for everyone to see.

import { deedCard, dice, fortuneCard, offerCard, relatives } from "./cards.js";
import { button, byId, h, render } from "./dom.js";
import { badge, icon } from "./icons.js";
import { titleOf } from "./ring.js";

/**
 * @param {Table} table
 * @param {Game} game
 */
export function drawStage(table, game) {
  const { board } = table;
  const card = table.card === null || game.ending ? undefined : board.cards[table.card];
  const matter = game.ending ? winner(table, game.ending) : game.question && decision(table, game.question);
  const stock = board.ruleset === "classic" && [
    h("span", { title: "Houses in the bank" }, icon("house"), String(game.houses_left)),
    h("span", { title: "Hotels in the bank" }, icon("hotel"), String(game.hotels_left)),
  ];
  const offered = game.offers.find((it) => it.trade.to === table.me?.seat && !it.is_agreed);
  const seeOffer = offered && (() => table.change({ dialog: { kind: "posted", number: offered.number } }));
  byId("stage").className = matter ? "busy" : "";
  render(
    byId("stage"),
    h(
      "div",
      { class: "bank" },
      h("span", {}, icon("bank"), "Bank"),
      ...(stock || []),
      game.turn_limit !== null &&
        !game.ending &&
        h("span", { key: "turn" }, countdown(game, game.turn_limit)),
      game.pot && h("span", { key: "pot" }, icon("parking"), `Pot ${game.pot}`),
    ),
    offered &&
      button([badge(table.state.players[offered.proposer]), "An offer for you"], seeOffer, {
        class: "call",
        key: "offered",
      }),
    !offered &&
      game.offers.some((it) => it.is_agreed) &&
      h("p", { class: "call agreed", key: "agreed" }, "The agreed trade follows this decision"),
    game.throw &&
      !game.ending &&
      dice(game.throw, `${game.throw.player} ${game.throw.dice ?? game.throw.value}`),
    h(
      "div",
      { class: "middle", key: "middle" },
      card && fortuneCard(card),
      matter,
      !card && !matter && h("h1", {}, titleOf(board)),
    ),
  );
}

/**
 * A game goes past its limit only to finish the round.
 * @param {Game} game
 * @param {number} limit
 */
const countdown = ({ turns_played }, limit) =>
  turns_played < limit ? `Turn ${turns_played + 1} of ${limit}` : "Finishing the round";

/**
 * @param {Table} table
 * @param {NonNullable<Game["ending"]>} ending
 */
function winner({ state }, { winner }) {
  const player = winner === null ? undefined : state.players[winner];
  return h(
    "div",
    { class: "matter winner", key: "winner" },
    h("div", { class: "trophy" }, icon("cup"), player && badge(player)),
    h("h2", {}, player ? `${player.name} won!` : "A draw"),
  );
}

/**
 * @param {Table} table
 * @param {Question} question
 */
function decision(table, question) {
  const isMine = table.me?.seat === question.player && question.buttons.length > 0;
  const lines = (/** @type {string[]} */ brief) => (isMine ? brief.map((line) => h("p", {}, line)) : []);
  const note = (/** @type {Child[]} */ ...parts) => h("div", { class: "note-card" }, ...parts);
  const matter = (/** @type {Child[]} */ ...parts) =>
    h("div", { class: "matter", key: question.kind }, ...parts);
  const { players } = table.state;
  if (question.kind === "offer") {
    // The first two lines say in words what the card shows.
    return matter(
      note(
        offerCard(table, question.facts.proposer, question.facts.trade),
        ...lines(question.brief.slice(2)),
      ),
    );
  } else if (question.kind === "debt") {
    const { amount, creditor, raising } = question.facts;
    const [payer, payee] = [players[question.player], creditor === null ? undefined : players[creditor]];
    const debt = h(
      "div",
      { class: "debt" },
      badge(payer),
      h("span", { class: "banknote" }, amount),
      h("span", {}, "→"),
      badge(payee),
    );
    return matter(note(debt, ...lines([...question.brief, ...(raising ? [raising] : [])])));
  } else if (question.kind === "pick") {
    const picks = question.buttons.map((it) =>
      button(it.label, () => table.answer(it.action), { key: it.action }),
    );
    // Up to three have room among the usual buttons.
    const list = picks.length > 3 && h("div", { class: "picks" }, ...picks);
    return isMine && (list || question.brief.length > 0) && matter(note(list, ...lines(question.brief)));
  }
  const bids = question.kind === "auction" && auction(table, question.facts);
  const block = question.deed && table.board.blocks[question.deed.block];
  if (!question.deed || !block)
    return (bids || lines(question.brief).length > 0) && matter(note(bids, ...lines(question.brief)));

  const isSold = Boolean(table.state.game?.holdings[question.deed.block]);
  const buyer = bids && table.me ? table.me.seat : question.player;
  const rent = question.deed.rents[buyer];
  const whose = buyer === table.me?.seat ? "if you buy it" : `for ${players[buyer]?.name}`;
  return matter(
    deedCard(block, question.deed.rows, rent),
    note(
      bids,
      h("p", { class: "figure" }, h("small", {}, isSold ? "Rent now" : `Rent ${whose}`), h("b", {}, rent)),
      relatives(table, question.deed.block),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Auction} facts
 */
function auction({ state: { players } }, { high_bid, leader, bidders }) {
  const bidder = (/** @type {number} */ seat) =>
    h("span", { key: seat, title: players[seat]?.name }, badge(players[seat]));
  return h(
    "div",
    { class: "auction" },
    h(
      "p",
      { class: "figure" },
      h("small", {}, leader === null || !high_bid ? "Auction" : `High bid, by ${players[leader]?.name}`),
      h("b", {}, high_bid ?? "No bid yet"),
    ),
    h("p", { class: "bidders" }, h("small", {}, "Still in"), ...bidders.map(bidder)),
    h("small", { class: "aside" }, "With “Bid up to”, the table bids the least that it can for you."),
  );
}
