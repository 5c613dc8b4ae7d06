// The decision that is due, with its answers, or whom the table is waiting for.

import { messageOf } from "./api.js";
import { button, byId, choiceButton, fill, html, percent } from "./dom.js";
import { badge } from "./icons.js";
import { openReview } from "./review.js";
import { openTrade } from "./trade.js";

const root = byId("question", HTMLElement);
const advice = html("div", { class: "coach", "aria-live": "polite" });
const bid = html("input", {
  type: "number",
  step: 1,
  required: true,
  inputmode: "numeric",
  "aria-label": "Another bid",
  "data-name": "amount",
});
let version = 0;

/** @param {Table} table */
export function updateQuestion(table) {
  const { question, is_finished } = table.state;
  const isNew = version !== table.state.version;
  version = table.state.version;
  if (isNew) {
    fill(advice);
    bid.value = "";
  }
  const hadFocus = root.contains(document.activeElement) || document.activeElement === document.body;
  const details = question && table.you.keys[question.player] ? question.details : null;
  root.classList.toggle("yours", details !== null);
  if (question && details) fill(root, ...asking(table, question.player, details));
  else fill(root, ...(is_finished ? ending(table) : waiting(table)));
  document.title = `${details ? "Your move · " : ""}Monopoly table`;

  // Enter then rolls and ends turns. An answer that costs something is never under it unasked.
  if (details && isNew && hadFocus) {
    const routine =
      root.querySelector('[data-name="roll"], [data-name="end"].primary') ?? root.querySelector("h2");
    if (routine instanceof HTMLElement) routine.focus({ preventScroll: true });
  }
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string} words
 */
function heading({ state }, seat, words) {
  return html("h2", { tabindex: -1 }, badge(state.players[seat]?.token ?? "", seat), words);
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Details} details
 */
function asking(table, seat, { ask, brief, buttons, bids, offer, may_raise }) {
  const { players, help } = table.state;
  const act = (/** @type {string} */ line) => table.act(seat, line);
  const isShared = table.you.keys.filter(Boolean).length > 1;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    act(`bid ${bid.value}`);
  };
  if (bids) Object.assign(bid, { min: bids[0], max: bids[1], placeholder: `${bids[0]} to ${bids[1]}` });
  return [
    heading(
      table,
      seat,
      `${isShared ? `${players[seat]?.name}: ` : ""}${offer ? `${players[offer.draft.to]?.name} makes an offer. ` : ""}${ask}`,
    ),
    brief.length > 0 && html("div", { class: "brief" }, ...brief.map((line) => html("p", {}, line))),
    html(
      "div",
      { class: "actions" },
      may_raise && button("Raise it, cheapest first", () => act("raise"), { class: "primary" }),
      ...buttons.map((choice, at) => choiceButton(choice, () => act(choice.action), at === 0 && !may_raise)),
      bids && html("form", { onsubmit }, bid, html("button", { "data-name": "bid" }, "Bid")),
      offer?.may_counter && button("Counter…", () => openTrade(table, seat, offer.draft)),
      !bids && !(offer && table.seat === seat) && tradeButton(table, table.seat),
      help.hints && button("Hint", () => showHint(table, seat), { class: "quiet" }),
    ),
    advice,
  ];
}

/**
 * @param {Table} table
 * @param {number | null} seat
 */
function tradeButton(table, seat) {
  const mayTrade = seat !== null && table.board.ruleset === "classic" && !table.state.players[seat]?.is_out;
  return mayTrade && button("Trade…", () => openTrade(table, seat), { class: "quiet" });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
async function showHint(table, seat) {
  const asked = version;
  fill(advice, html("p", {}, "The coach is thinking…"));
  try {
    const { choices, reason, is_close } = /** @type {Hint} */ (
      await table.ask("hint", { key: table.you.keys[seat] })
    );
    if (asked !== version) return;
    const row = (/** @type {Hint["choices"][number]} */ { plan, line, chance }) => {
      const step = button("Do it", () => table.act(seat, line), { "aria-label": `Do it: ${plan}` });
      return html("li", {}, html("b", {}, percent(chance)), html("span", {}, plan), step);
    };
    fill(
      advice,
      html("ol", {}, ...choices.map(row)),
      html("p", {}, reason, is_close && " The best choices are too close to call."),
    );
  } catch (error) {
    if (asked === version) fill(advice, html("p", {}, messageOf(error)));
  }
}

/** @param {Table} table */
function waiting(table) {
  const { state, you } = table;
  const seat = state.question?.player ?? state.turn_of;
  const player = state.players[seat];
  const key = you.keys.find(Boolean) ?? you.host?.key;
  const pace = (/** @type {string} */ pace) => () => table.command(key, { do: "pace", pace });
  const isAway = player?.plays === "human" && !player.is_here;
  const isPaused = state.pace === "paused";
  const forBots = isPaused ? "The bots are paused." : `${player?.name} is playing.`;
  const forPeople =
    player?.plays === "human"
      ? `Waiting for ${player.name}${isAway ? ", who is away" : ""}.`
      : "Everyone is away, so the game waits.";
  const mayPace = key && state.is_up_to_bots;
  return [
    heading(table, seat, state.is_up_to_bots ? forBots : forPeople),
    html(
      "div",
      { class: "actions" },
      mayPace && button("Hurry", pace("hurried")),
      mayPace &&
        button(isPaused ? "Go on" : "Pause", pace(isPaused ? "steady" : "paused"), { "data-name": "pause" }),
      isAway &&
        you.host &&
        button("Let a bot stand in", () => table.command(you.host?.key, { do: "stand_in", seat })),
      tradeButton(table, table.seat),
      !key && html("small", {}, "You are watching."),
    ),
  ];
}

/** @param {Table} table */
function ending(table) {
  const { winner, players } = table.state;
  return [
    winner === null
      ? html("h2", {}, "The game is over, with no winner.")
      : heading(table, winner, `The winner is ${players[winner]?.name}!`),
    html(
      "div",
      { class: "actions" },
      button("Review the game", () => openReview(table), { class: "primary" }),
      html("a", { href: "/" }, "New table"),
    ),
  ];
}
