// Putting an offer together. There is a draft for each partner, and one for each offer that is countered.

import { amountOf, deedLine, money } from "./cards.js";
import { button, field, h, percent, points, select, tick } from "./dom.js";
import { badge } from "./icons.js";
import { notify } from "./notice.js";

/** @type {Side} */
const NOTHING = { blocks: [], cards: 0, cash: "" };

/** The coach's last word, and the terms that it was on. @type {{ on: string, words: string } | undefined} */
let verdict;

/**
 * @param {Table} table
 * @param {number} proposer
 * @param {Trade} offer
 */
export function openCounter(table, proposer, offer) {
  const counter = JSON.stringify([proposer, offer]);
  const cash = (/** @type {number} */ amount) => (amount > 0 ? String(amount) : "");
  /** @type {Draft} */
  const reversed = [
    { blocks: offer.take, cards: offer.take_cards, cash: cash(-offer.cash) },
    { blocks: offer.give, cards: offer.give_cards, cash: cash(offer.cash) },
  ];
  table.change({
    dialog: { kind: "trade", partner: proposer, counter },
    drafts: { [counter]: reversed, ...table.ui.drafts },
  });
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Extract<Dialog, { kind: "trade" }>} dialog
 * @returns {Sheet | undefined}
 */
export function trade(table, game, { partner: chosen, counter }) {
  const { me, state, ui } = table;
  const rivals = state.players.flatMap((it, seat) => (seat === me?.seat || it.is_out ? [] : [seat]));
  const partner = rivals.find((seat) => seat === (chosen ?? ui.partner)) ?? rivals[0];
  if (!me || partner === undefined) return;
  const name = counter ?? `${me.seat} ${partner}`;
  const draft = ui.drafts[name] ?? [NOTHING, NOTHING];
  const [give, take] = draft;
  const cash = amountOf(give.cash || "0") - amountOf(take.cash || "0");
  const terms = {
    to: partner,
    give: give.blocks,
    take: take.blocks,
    give_cards: give.cards,
    take_cards: take.cards,
    cash: cash || 0,
  };
  const stamp = JSON.stringify([terms, game.version]);
  /** @type {Preview | undefined} */
  const preview = table.fetched(`preview ${me.seat} ${partner}`, stamp, "preview", { key: me.key, ...terms });
  const setDraft = (/** @type {Draft | undefined} */ to) =>
    table.change({ drafts: { ...ui.drafts, [name]: to } });
  const sides = [me.seat, partner].map((seat, at) => {
    const change = (/** @type {Partial<Side>} */ to) =>
      setDraft(at ? [give, { ...take, ...to }] : [{ ...give, ...to }, take]);
    return side(table, seat, at ? take : give, preview?.tradable[at], change);
  });
  const isEmpty = draft.every((it) => it.blocks.length + it.cards === 0 && !it.cash);
  const refusal = Number.isNaN(cash) ? "Type the cash as a whole amount." : preview?.refusal;
  const send = async () => {
    if (!(await table.command({ do: "offer", trade: terms }))) return;
    ui.drafts = { ...ui.drafts, [name]: undefined };
    table.change({ dialog: null });
    if (state.players[partner]?.is_person) notify("Your offer is sent.");
  };
  const choose = (/** @type {number} */ seat) =>
    table.change({ dialog: { kind: "trade", partner: seat }, partner: seat });
  const tab = (/** @type {number} */ seat) =>
    button([badge(state.players[seat]), state.players[seat]?.name], () => choose(seat), {
      key: seat,
      class: "tab",
      "aria-pressed": String(seat === partner),
    });
  const summary = isEmpty
    ? ["Tick what each of you gives."]
    : refusal
      ? [refusal]
      : [...(preview?.terms.slice(2) ?? []), verdict?.on === stamp && verdict.words];
  return {
    title: counter ? "Counter-offer" : "Trade",
    parts: [h("div", { class: "partners" }, ...rivals.map(tab)), h("div", { class: "sides" }, ...sides)],
    footer: [
      h(
        "p",
        { class: `summary ${refusal && !isEmpty ? "problem" : ""}`, role: "status" },
        summary.filter(Boolean).join(" "),
      ),
      button("Clear", !isEmpty && (() => setDraft([NOTHING, NOTHING]))),
      state.rules.coach &&
        button(
          "Ask the coach",
          preview &&
            !refusal &&
            (() =>
              preview.may_judge
                ? judge(table, terms, stamp)
                : notify("The coach judges an offer only in your own turn, before you roll or end it.")),
        ),
      button("Send the offer", preview && !refusal && send, { class: "primary", key: "send" }),
    ],
  };
}

/**
 * What is ticked stays listed although it can no longer be traded, so that it can be unticked.
 * @param {Table} table
 * @param {number} seat
 * @param {Side} chosen
 * @param {Tradable | undefined} tradable
 * @param {(changes: Partial<Side>) => void} change
 */
function side(table, seat, chosen, tradable, change) {
  const player = table.state.players[seat];
  const isMine = seat === table.me?.seat;
  const listed = [...new Set([...(tradable?.properties ?? []), ...chosen.blocks])].sort((a, b) => a - b);
  const item = (/** @type {number} */ id) => {
    const toggle = (/** @type {boolean} */ on) =>
      change({ blocks: listed.filter((it) => (it === id ? on : chosen.blocks.includes(it))) });
    return tick(
      deedLine(table, id, h("small", {}, table.board.blocks[id]?.amount)),
      chosen.blocks.includes(id),
      toggle,
      { key: `deed ${id}` },
    );
  };
  const most = Math.max(tradable?.jail_cards ?? 0, chosen.cards);
  /** @type {[string, string][]} */
  const counts = Array.from({ length: most + 1 }, (_, count) => [
    String(count),
    `${count || "No"} jail card${count > 1 ? "s" : ""}`,
  ]);
  const cash = field(chosen.cash, (cash) => change({ cash }), {
    "aria-label": isMine ? "Cash that you give" : "Cash that you get",
    inputmode: "numeric",
    placeholder: "0",
  });
  return h(
    "fieldset",
    {},
    h("legend", {}, isMine ? "You give" : "You get"),
    h("label", { class: "amount" }, table.board.currency, cash, h("small", {}, `of ${player?.cash}`)),
    most > 0 &&
      select(String(chosen.cards), counts, (cards) => change({ cards: Number(cards) }), {
        "aria-label": "Jail cards",
      }),
    ...listed.map(item),
  );
}

/**
 * @param {Table} table
 * @param {Trade} terms
 * @param {string} on
 */
async function judge(table, terms, on) {
  verdict = { on, words: "The coach is thinking…" };
  table.draw();
  /** @type {Verdict} */
  const { before, after, fair_cash } = await table.ask("verdict", { key: table.me?.key, ...terms });
  const change = (/** @type {number} */ seat) =>
    `${percent(after[seat] ?? 0)} (${points((after[seat] ?? 0) - (before[seat] ?? 0))})`;
  const fair =
    fair_cash === null
      ? "No cash that either of you has would make it even"
      : `It is fair if you ${fair_cash < 0 ? "get" : "pay"} ${money(table.board, Math.abs(fair_cash))}`;
  verdict = {
    on,
    words: `Your chance would be ${change(table.me?.seat ?? 0)}, and theirs ${change(terms.to)}. ${fair}.`,
  };
  table.draw();
}
