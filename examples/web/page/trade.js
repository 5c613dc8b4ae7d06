// Composing an offer. The draft belongs to the page, so nothing that happens in the game clears it.

import { button, byId, choiceButton, dialogHead, fill, html, percent } from "./dom.js";
import { badge, swatch } from "./icons.js";

const dialog = byId("trade", HTMLDialogElement);
const partners = html("div", { class: "tabs" });
const summary = html("div", { class: "summary", "aria-live": "polite" });
const footer = html("div", { class: "actions" });

/** The fields for cash are made once, so that they keep what is being typed. */
const sides = /** @type {const} */ (["give", "take"]).map((verb, index) => {
  const cash = html("input", {
    type: "number",
    min: 0,
    step: 1,
    inputmode: "numeric",
    placeholder: "0",
    name: `${verb}-cash`,
  });
  const [title, items] = [html("legend"), html("div", { class: "items" })];
  return {
    verb,
    index,
    cash,
    title,
    items,
    root: html("fieldset", {}, title, items, html("label", { class: "cash" }, "Cash", cash)),
  };
});

/** @type {Map<number, Draft>} */
const drafts = new Map();
let seat = 0;
let requests = 0;

/** @type {(partner: number) => Draft} */
const emptyDraft = (partner) => ({ to: partner, give: [], take: [], give_cards: 0, take_cards: 0, cash: 0 });

/** @param {Table} table */
const rivals = (table) =>
  table.state.players.flatMap((player, other) => (other === seat || player.is_out ? [] : [other]));

/**
 * @param {Table} table
 * @param {number} proposer
 * @param {Draft} [start] terms to begin with, in place of the last draft
 */
export async function openTrade(table, proposer, start) {
  seat = proposer;
  const draft = start ? structuredClone(start) : (drafts.get(seat) ?? emptyDraft(rivals(table)[0] ?? 0));
  drafts.set(seat, draft);
  for (const { verb, cash } of sides) {
    const sign = verb === "give" ? 1 : -1;
    cash.value = sign * draft.cash > 0 ? String(sign * draft.cash) : "";
    cash.oninput = () => {
      sides.filter((other) => other.cash !== cash).forEach((other) => (other.cash.value = ""));
      draft.cash = sign * Math.min(Math.max(Math.trunc(cash.valueAsNumber || 0), 0), Number.MAX_SAFE_INTEGER);
      updateTrade(table);
    };
  }
  fill(
    dialog,
    dialogHead(dialog, "Make an offer"),
    partners,
    html("div", { class: "sides" }, ...sides.map((side) => side.root)),
    summary,
    footer,
  );
  await draw(table, draft);
  dialog.showModal();
}

/** @param {Table} table */
export function updateTrade(table) {
  const draft = drafts.get(seat);
  // A page that has lost its connection says so, and draws everything again once it is back.
  if (dialog.open && draft) draw(table, draft).catch(() => {});
}

/**
 * @param {Table} table
 * @param {Draft} draft
 */
async function draw(table, draft) {
  const number = ++requests;
  footer.inert = true;
  const preview = /** @type {Preview} */ (
    await table.ask("preview", { key: table.you.keys[seat], ...draft })
  );
  if (number !== requests) return;
  footer.inert = false;
  const { players, question, pace, is_up_to_bots } = table.state;
  const pick = (/** @type {number} */ partner) => {
    Object.assign(draft, { to: partner, take: [], take_cards: 0 });
    updateTrade(table);
  };
  const tab = (/** @type {number} */ other) =>
    button(
      html("span", {}, badge(players[other]?.token ?? "", other), players[other]?.name),
      () => pick(other),
      { "aria-pressed": String(other === draft.to), "data-name": other },
    );
  fill(partners, ...rivals(table).map(tab));

  for (const { verb, index, title, items } of sides) {
    const owner = players[index === 0 ? seat : draft.to];
    title.textContent = `${owner?.name} gives (has ${owner?.cash})`;
    fill(items, ...itemsOf(table, draft, verb, preview.tradable[index]));
  }
  fill(summary, ...preview.terms.map((line) => html("p", {}, line)), verdictOf(table, draft, preview));

  const send = async () => {
    // The draft is kept, to be improved if the offer is refused.
    if (await table.act(seat, preview.line)) dialog.close();
  };
  const hold = () =>
    table.command(table.you.keys[seat], { do: "pace", pace: pace === "paused" ? "steady" : "paused" });
  const isAnswer = question?.player === seat && question.details?.offer;
  fill(
    footer,
    choiceButton(
      {
        action: "send",
        label: isAnswer ? "Send the counter-offer" : "Send the offer",
        refusal: preview.refusal,
      },
      send,
      true,
    ),
    button("Clear", () => openTrade(table, seat, emptyDraft(draft.to))),
    is_up_to_bots &&
      button(pace === "paused" ? "Let the bots go on" : "Pause the bots", hold, { "data-name": "pause" }),
  );
}

/**
 * What is in the draft stays listed even if it can't be traded any more, so that it can be taken out.
 * @param {Table} table
 * @param {Draft} draft
 * @param {"give" | "take"} verb
 * @param {Tradable | undefined} tradable
 */
function itemsOf(table, draft, verb, tradable) {
  /** @type {(name: string, isChosen: boolean, choose: (isChosen: boolean) => void, ...label: import("./dom.js").Child[]) => HTMLElement} */
  const item = (name, isChosen, choose, ...label) => {
    const onchange = () => {
      choose(box.checked);
      updateTrade(table);
    };
    const box = html("input", { type: "checkbox", checked: isChosen, "data-name": name, onchange });
    return html("label", { class: "check" }, box, ...label);
  };
  const mortgaged = table.state.players.flatMap((player) =>
    player.properties.filter((it) => it.mortgaged).map((it) => it.block),
  );
  const ids = [...new Set([...(tradable?.properties ?? []), ...draft[verb]])].sort((a, b) => a - b);
  const properties = ids.map((id) => {
    const block = table.board.blocks[id];
    const choose = (/** @type {boolean} */ isChosen) =>
      (draft[verb] = [...draft[verb].filter((other) => other !== id), ...(isChosen ? [id] : [])]);
    return item(
      `block ${id}`,
      draft[verb].includes(id),
      choose,
      block && swatch(block),
      block?.name,
      mortgaged.includes(id) && html("small", {}, "mortgaged"),
    );
  });
  const key = /** @type {const} */ (`${verb}_cards`);
  const cards = Array.from({ length: Math.max(tradable?.jail_cards ?? 0, draft[key]) }, (_, at) =>
    item(
      `card ${at}`,
      at < draft[key],
      (isChosen) => (draft[key] = at + Number(isChosen)),
      "A card to leave jail",
    ),
  );
  return properties.length + cards.length > 0
    ? [...properties, ...cards]
    : [html("small", {}, "No property that can be traded.")];
}

/**
 * @param {Table} table
 * @param {Draft} draft
 * @param {Preview} preview
 */
function verdictOf({ state }, draft, { verdict }) {
  if (!verdict) return null;
  const change = (/** @type {number} */ who) =>
    `${state.players[who]?.name} from ${percent(verdict.before[who] ?? 0)} to ${percent(verdict.after[who] ?? 0)}`;
  const cash = verdict.fair_cash;
  const payer = state.players[(cash ?? 0) < 0 ? draft.to : seat]?.name;
  const price =
    cash === null ? "No price would make it fair." : `It is fair if ${payer} pays ${Math.abs(cash)}.`;
  return html("p", { class: "coach" }, `It would take ${change(seat)}, and ${change(draft.to)}. ${price}`);
}
