// The question and its answers. Each control has a place of its own, which it keeps in every state.

import { amountOf, money } from "./cards.js";
import { button, byId, field, h, render, select, tick } from "./dom.js";
import { badge } from "./icons.js";
import { notify } from "./notice.js";
import { rematch } from "./results.js";
import { isStillIn } from "./standing.js";
import { openCounter } from "./trade.js";

/** A click this soon after a button has changed its meaning was meant for the old one. */
const SETTLING_MS = 400;

/** @typedef {{ label: string, press?: (() => unknown) | false, refusal?: string | null, meaning?: string }} Slot */

/** What each of the three buttons last did, and since when. @type {{ meaning: string, since: number }[]} */
const meanings = [];

/**
 * @param {Table} table
 * @param {Game} game
 */
export function drawDock(table, game) {
  const { me, state } = table;
  const question = game.question;
  const isAsked = me !== undefined && me.seat === question?.player && question.buttons.length > 0;
  const isIn = isStillIn(table);
  const isAway = isIn && me !== undefined && state.players[me.seat]?.plays !== "human";
  const isBidding = isIn && !isAway && question?.kind === "auction";
  const slots = answers(table, game, { isAsked, isIn, isAway, isBidding });
  const open = (/** @type {Dialog} */ dialog) => isIn && (() => table.change({ dialog }));
  // The board shows the rest of an auction's question.
  const ask = isBidding ? question.ask.replace(/\? [^?]*$/, "?") : question?.ask;
  const words = game.ending?.words ?? (isAsked && !isAway ? ask : question?.waiting);
  const pausedWords = state.is_paused && question?.buttons.length === 0 && "The bots are paused.";
  byId("dock").className = isAsked ? "yours" : "";
  render(
    byId("dock"),
    h(
      "div",
      { class: "prompt" },
      badge(state.players[question?.player ?? game.ending?.winner ?? game.turn_of]),
      h("h2", { "aria-live": isAsked ? "polite" : "off", title: words }, pausedWords || words),
      isBidding && bidField(table, question),
      table.seats.length > 1 && seatChooser(table),
    ),
    h("div", { class: "answers" }, ...[0, 1, 2].map((at) => slot(slots[at], at))),
    h(
      "div",
      { class: "tools" },
      button("Properties", open({ kind: "estate" })),
      table.board.ruleset === "classic" && button("Trade", open({ kind: "trade" })),
      button("Hint", state.rules.coach && isAsked && open({ kind: "hint" })),
      button("Undo", me?.may_undo && (() => table.command({ do: "undo" }))),
      tick(
        "Auto end",
        me?.orders?.auto_end ?? false,
        (on) => table.command({ do: "act", line: `auto end ${on ? "on" : "off"}` }),
        {
          disabled: !isIn,
          title: "Ends your turns as soon as nothing is left to decide.",
        },
      ),
    ),
  );
  if (isAsked && document.activeElement === document.body)
    byId("dock").querySelector("button")?.focus({ preventScroll: true });
}

/**
 * @param {Slot | false | undefined} chosen
 * @param {number} at
 */
function slot(chosen, at) {
  const { label = "", press, refusal, meaning = label } = chosen || {};
  if (meanings[at]?.meaning !== meaning) meanings[at] = { meaning, since: performance.now() };
  const guarded = () => performance.now() - (meanings[at]?.since ?? 0) > SETTLING_MS && press && press();
  const attributes = {
    class: `${at === 0 ? "primary" : ""} ${label.length > 22 ? "long" : ""}`,
    title: refusal,
    "data-empty": !label,
    "aria-hidden": !label && "true",
    tabindex: !label && -1,
  };
  const made = button(label, !refusal && press && guarded, attributes);
  if (refusal) made.attributes.onclick = () => notify(refusal);
  return made;
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Record<"isAsked" | "isIn" | "isAway" | "isBidding", boolean>} standing
 * @returns {(Slot | false)[]}
 */
function answers(table, game, { isAsked, isIn, isAway, isBidding }) {
  const question = game.question;
  const open = (/** @type {Dialog} */ dialog) => () => table.change({ dialog });
  if (game.ending) {
    const again = {
      label: table.state.rematch ? "Go to the rematch" : "Rematch",
      press: () => rematch(table),
    };
    return [
      table.me || table.state.rematch ? again : false,
      { label: "Results", press: open({ kind: "results" }) },
    ];
  } else if (isAway) {
    return [{ label: "I'm back", press: () => table.command({ do: "return" }) }];
  } else if (isBidding && question?.kind === "auction") {
    return bidding(table, question, isAsked);
  } else if (!isAsked || !question) {
    const asked = question && table.state.players[question.player];
    const standIn = {
      label: "Let a bot stand in",
      press: () => table.command({ do: "stand_in", seat: question?.player }),
    };
    const withdraw = {
      label: "Withdraw my offer",
      press: () => table.command({ do: "act", line: "withdraw" }),
    };
    return [
      { label: isIn ? "Roll" : "You are watching" },
      question?.kind === "offer" && question.facts.proposer === table.me?.seat && withdraw,
      isIn && asked?.plays === "human" && !asked.is_here && standIn,
    ];
  }
  const given = (/** @type {Button} */ { action, label, refusal }) => ({
    label,
    refusal,
    press: () => table.answer(action),
  });
  if (question.kind === "debt") {
    const ruin = question.buttons.find((it) => it.action === "bankrupt");
    return [
      {
        label: "Raise it for me",
        press: () => table.answer("raise"),
        refusal: question.facts.raising ? null : "Selling and mortgaging everything wouldn't cover it.",
      },
      { label: "Choose myself", press: open({ kind: "estate" }) },
      ruin !== undefined && {
        label: "Go bankrupt…",
        refusal: ruin.refusal,
        press: open({ kind: "ruin", number: question.number }),
      },
    ];
  } else if (question.kind === "offer") {
    const { proposer, trade, may_counter } = question.facts;
    // A stray click or Enter goes to the first place, so that is where refusing stands.
    return [
      ...question.buttons.map(given).reverse(),
      may_counter && { label: "Counter…", press: () => openCounter(table, proposer, trade) },
    ];
  }
  return question.buttons.length > 3 ? [{ label: "Pick from the list" }] : question.buttons.map(given);
}

/**
 * What has been typed is kept for the property that it was typed for.
 * @param {Table} table
 * @param {Question} question
 */
function typedBid({ ui, board, me }, { deed }) {
  const key = `${me?.seat} ${deed?.block}`;
  return {
    key,
    typed: ui.bids[key],
    text: ui.bids[key] ?? String(board.blocks[deed?.block ?? 0]?.price ?? 100),
  };
}

/**
 * @param {Table} table
 * @param {Question} question
 */
function bidField(table, question) {
  const { key, text } = typedBid(table, question);
  const change = (/** @type {string} */ typed) => table.change({ bids: { ...table.ui.bids, [key]: typed } });
  return h(
    "label",
    { class: "amount", key: "bid" },
    table.board.currency,
    field(text, change, { "aria-label": "Your bid", inputmode: "numeric" }),
  );
}

/**
 * A limit can be given while another bidder is asked, and spares every later question of the auction.
 * @param {Table} table
 * @param {Question} question
 * @param {boolean} isAsked
 * @returns {Slot[]}
 */
function bidding(table, question, isAsked) {
  const { typed, text } = typedBid(table, question);
  const [amount, limit] = [amountOf(text), table.me?.orders?.bid_up_to];
  const refusal = amount >= 0 ? null : "Type a whole amount.";
  const shown = refusal ? "…" : money(table.board, amount);
  const upTo = (/** @type {number} */ most) => () =>
    table.command({ do: "act", line: `bid up to ${most}`, block: question.deed?.block });
  const least = question.buttons
    .filter((it) => it.action.startsWith("bid"))
    .slice(0, 2)
    .at(-1);
  const once =
    typed === undefined && least && isAsked
      ? { label: least.label, line: least.action }
      : { label: `Bid ${shown}`, line: `bid ${amount}` };
  return [
    {
      label: `${limit === amount && limit ? "Bidding" : "Bid"} up to ${shown}`,
      meaning: "limit",
      refusal,
      press: limit !== amount && upTo(amount),
    },
    {
      label: once.label,
      meaning: `bid ${question.number}`,
      refusal,
      press: isAsked && (() => table.answer(once.line)),
    },
    { label: limit === 0 ? "Staying out" : "Stay out", press: limit !== 0 && upTo(0) },
  ];
}

/** @param {Table} table */
function seatChooser(table) {
  /** @type {[string, string][]} */
  const options = table.seats.map(({ seat }) => [String(seat), `As ${table.state.players[seat]?.name}`]);
  const choose = (/** @type {string} */ seat) => table.change({ seat: Number(seat) });
  return select(String(table.me?.seat), options, choose, {
    "aria-label": "Who is at this screen",
    key: "seat",
  });
}
