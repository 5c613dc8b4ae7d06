// The log, the chat and the open offers, under one row of tabs and the table's own controls.

import { offerCard } from "./cards.js";
import { button, byId, field, h, render } from "./dom.js";
import { badge, icon } from "./icons.js";
import { ruleWords } from "./rules.js";
import { isSoundOn, toggleSound } from "./sound.js";
import { isStillIn } from "./standing.js";

const MESSAGE_LENGTH = 200;

/** The log by turn. What came before the first is turn 0. @type {Map<number, Recap>} */
const turns = new Map();

/**
 * @param {Recap[]} told
 * @param {boolean} isFresh whether it replaces all from its first turn on
 */
export function addToLog(told, isFresh) {
  const first = told[0]?.turn?.[0] ?? 0;
  const leavesNoGap = turns.has(first) || turns.has(first - 1);
  if (isFresh)
    [...turns.keys()].filter((turn) => turn >= first || !leavesNoGap).forEach((turn) => turns.delete(turn));
  told.forEach((recap) => turns.set(recap.turn?.[0] ?? 0, recap));
}

/**
 * @param {Table} table
 * @param {Game} game
 */
export function drawTalk(table, game) {
  const { ui, state, me } = table;
  const last = table.chat.at(-1)?.number ?? 0;
  if (ui.tab === "chat" || table.chat.at(-1)?.token === state.players[me?.seat ?? -1]?.token) ui.heard = last;
  const waiting =
    game.offers.filter((it) => it.trade.to === me?.seat && !it.is_agreed).length + votesFor(table).length;
  const tab = (/** @type {string} */ name, /** @type {string} */ label, count = 0) =>
    button(
      [label, h("span", { class: "count" }, count > 0 && String(count))],
      () => table.change({ tab: name }),
      {
        "aria-pressed": String(ui.tab === name),
        class: "tab",
      },
    );
  const tool = (
    /** @type {string} */ name,
    /** @type {string} */ label,
    /** @type {(() => unknown) | false} */ press,
  ) => button(icon(name), press, { class: "tool", "aria-label": label, title: label });
  const isIn = isStillIn(table);
  const pause = isIn && (() => table.command({ do: "pace", is_paused: !state.is_paused }));
  // Each pane stays in the page, so that it keeps its place when another is shown.
  const pane = (/** @type {string} */ name, /** @type {Child} */ content) =>
    h("div", { class: "pane", "data-shown": ui.tab === name }, content);
  render(
    byId("talk"),
    h(
      "nav",
      {},
      tab("log", "Log"),
      tab("chat", "Chat", Math.min(last - ui.heard, table.chat.length)),
      tab("offers", "Offers", waiting),
      tool(
        state.is_paused ? "play" : "pause",
        state.is_paused ? "Let the bots go on" : "Pause the bots",
        pause,
      ),
      tool(
        isSoundOn() ? "sound" : "silent",
        `Turn the sound ${isSoundOn() ? "off" : "on"}`,
        () => (toggleSound(), table.draw()),
      ),
      tool("menu", "Table menu", () => table.change({ dialog: { kind: "menu" } })),
    ),
    pane("log", log(table)),
    pane("chat", chat(table)),
    pane("offers", offers(table, game)),
  );
}

/**
 * A list that begins at its end, and stays there unless someone scrolls back to read.
 * @param {Attributes} attributes
 * @param {Child[]} items
 */
const scroller = (attributes, items) =>
  h("div", { class: "scroller", tabindex: 0 }, h("div", { role: "log", ...attributes }, ...items));

/** @param {Table} table */
function log(table) {
  const sorted = [...turns].sort(([a], [b]) => a - b);
  const first = sorted[0]?.[0] ?? 0;
  const earlier = async () => (addToLog(await table.ask(`log/${first}`), false), table.draw());
  const items = sorted.map(([number, { turn, sentences, ending }]) => {
    const player = turn ? table.state.players[turn[1]] : undefined;
    const lines = [...sentences.map((line) => h("li", {}, line)), ending && h("li", {}, h("b", {}, ending))];
    const heading = h("h3", {}, badge(player), player ? `Turn ${number}` : "The start");
    return h("section", { key: number, class: `turn ${player?.token}` }, heading, h("ul", {}, ...lines));
  });
  return scroller({ id: "log", "aria-label": "What happened" }, [
    first > 1 && button("Earlier turns", earlier, { class: "quiet" }),
    ...items,
  ]);
}

/** @param {Table} table */
export function chat(table) {
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const text = table.ui.message;
    if (text.trim() && (await table.command({ do: "say", text })) && table.ui.message === text)
      table.change({ message: "" });
  };
  const items = table.chat.map((it) =>
    h(
      "p",
      { key: it.number, class: "message" },
      badge(it),
      h("span", {}, h("b", {}, it.name), " ", h("bdi", {}, it.text)),
    ),
  );
  const placeholder = table.me ? `Up to ${MESSAGE_LENGTH} characters` : "Only players can write";
  const attributes = { "aria-label": "Message", placeholder, maxlength: MESSAGE_LENGTH, disabled: !table.me };
  return h(
    "div",
    { class: "chat" },
    scroller({ "aria-label": "The chat" }, items),
    h(
      "form",
      { onsubmit },
      field(table.ui.message, (message) => table.change({ message }), attributes),
      h("button", { disabled: !table.me }, "Send"),
    ),
  );
}

/**
 * The rules that others have voted for, and this player hasn't.
 * @param {Table} table
 */
function votesFor({ state, me }) {
  const own = me && state.players[me.seat];
  const wanted = state.players.flatMap((it) => (it.vote && it.vote !== own?.vote ? [it.vote] : []));
  return own && !own.is_out ? [...new Set(wanted)] : [];
}

/**
 * @param {Table} table
 * @param {Game} game
 */
function offers(table, game) {
  const send = (/** @type {string} */ line) => () => table.command({ do: "act", line });
  // Each button opens or names its own offer, so a late click can't take another's terms.
  const posted = game.offers.map(({ number, proposer, trade, is_agreed }) => {
    const isToMe = trade.to === table.me?.seat && !is_agreed;
    return h(
      "article",
      { key: number, class: "posted" },
      offerCard(table, proposer, trade),
      h(
        "div",
        { class: "row" },
        isToMe &&
          button("Answer…", () => table.change({ dialog: { kind: "posted", number } }), { class: "primary" }),

        proposer === table.me?.seat && !is_agreed && button("Withdraw", send(`withdraw ${number}`)),
        is_agreed && h("small", {}, "Agreed. It is carried out as soon as the rules allow."),
      ),
    );
  });
  const votes = votesFor(table).map((rule) =>
    h(
      "article",
      { key: rule, class: "posted" },
      h("p", {}, `A vote on ${ruleWords(rule).join(": ").toLowerCase()}.`),
      h("div", {}, button("Agree", send(`vote ${rule}`))),
    ),
  );
  const items = [...posted, ...votes];
  return h(
    "div",
    { class: "list", id: "offers" },
    ...(items.length ? items : [h("small", {}, "No offer or vote is open.")]),
  );
}
