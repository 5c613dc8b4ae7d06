// A deed, and all of a player's properties, with what can be done to each.

import { HOTEL, buildings } from "./board.js";
import { deedCard, deedLine, relatives } from "./cards.js";
import { button, h } from "./dom.js";
import { badge } from "./icons.js";
import { notify } from "./notice.js";

/**
 * One that is refused says why when it is pressed.
 * @param {Table} table
 * @param {number} seat
 * @param {Child[]} label
 * @param {{ line: string, refusal: string | null, name: string }} move
 */
function moveButton(table, seat, label, { line, refusal, name }) {
  const key = table.seats.find((it) => it.seat === seat)?.key;
  const attributes = {
    key: line,
    title: refusal,
    "aria-label": name,
    ...(refusal && { onclick: () => notify(refusal) }),
  };
  return key && button(label, !refusal && (() => table.command({ do: "act", line }, key)), attributes);
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {number} block
 * @param {Button[]} buttons
 */
function deedButtons(table, seat, block, buttons) {
  const made = buttons.map(({ action, label, refusal }) => {
    const [words, price = ""] = label.replace(")", "").split(" (");
    const name = `${label}: ${table.board.blocks[block]?.name}`;
    return moveButton(table, seat, [words?.replace(" a building", ""), h("small", {}, price)], {
      line: action,
      refusal,
      name,
    });
  });
  return h("div", { class: "moves" }, ...made);
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {number} id
 * @returns {Sheet | undefined}
 */
export function deed(table, game, id) {
  /** @type {Deed | undefined} */
  const deed = table.fetched(`deed ${id}`, String(game.version), `deeds/${id}`);
  const [block, held] = [table.board.blocks[id], game.holdings[id]];
  if (!deed || !block) return block && { title: block.name, parts: [] };
  const owner = held ? table.state.players[held.owner] : undefined;
  const figure = (/** @type {string} */ label, /** @type {Child[]} */ ...value) =>
    h("p", { class: "figure" }, h("small", {}, label), h("b", {}, ...value));
  const facts = h(
    "div",
    { class: "note-card" },
    owner ? figure("Owner", badge(owner), owner.name) : figure("For sale at", block.amount),
    held && figure("Rent now", held.mortgaged ? "Mortgaged" : held.rent),
    relatives(table, id),
  );
  const moves = held &&
    table.seats.some((it) => it.seat === held.owner) && [deedButtons(table, held.owner, id, deed.buttons)];
  return {
    title: block.name,
    parts: [h("div", { class: "matter" }, deedCard(block, deed.rows, held?.rent), facts)],
    footer: moves || undefined,
  };
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {number} seat
 * @returns {Sheet}
 */
export function estate(table, game, seat) {
  /** @type {Estate | undefined} */
  const estate = table.fetched(`estate ${seat}`, String(game.version), `estates/${seat}`);
  const player = table.state.players[seat];
  const kind = (/** @type {number} */ id) =>
    table.board.blocks[id]?.group?.name ?? table.board.blocks[id]?.type ?? "";
  const groups = [...new Set(estate?.deeds.map((it) => kind(it.block)))].map((name) => {
    const deeds = estate?.deeds.filter((it) => kind(it.block) === name) ?? [];
    const levels = estate?.plans.find((it) => kind(it.street) === name)?.levels ?? [];
    const plan = (/** @type {Level} */ { level, line, cost, refusal }) => {
      const words = `Build ${name} up to ${level === HOTEL ? "hotels" : `${level} each`}`;
      return moveButton(
        table,
        seat,
        [h("span", { class: "built" }, ...buildings(level)), h("small", {}, !refusal && `-${cost}`)],
        { line, refusal, name: words },
      );
    };
    const row = (/** @type {Estate["deeds"][number]} */ { block, buttons }) =>
      h(
        "li",
        { key: block },
        deedLine(
          table,
          block,
          h("small", {}, !game.holdings[block]?.mortgaged && `rent ${game.holdings[block]?.rent}`),
        ),
        deedButtons(table, seat, block, buttons),
      );
    const plans = levels.map(plan).filter(Boolean);
    const whole =
      plans.length > 0 &&
      h(
        "li",
        { key: "plans" },
        h("small", {}, "Build up the whole group"),
        h("div", { class: "moves" }, ...plans),
      );
    return h("ul", { key: name, class: "holding" }, ...deeds.map(row), whole);
  });
  const question = game.question;
  const debt =
    question?.kind === "debt" && question.player === seat && `, and a debt of ${question.facts.amount}`;
  return {
    title: table.me?.seat === seat ? "Your properties" : `What ${player?.name} owns`,
    parts: [
      h("p", { class: "means" }, badge(player), h("b", {}, player?.cash), ` in cash${debt || ""}`),
      estate && groups.length === 0 && h("p", {}, "No property yet."),
      ...groups,
    ],
  };
}
