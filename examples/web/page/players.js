// Each player's cash, chance and properties.

import { openDeed } from "./deed.js";
import { button, byId, fill, html, percent } from "./dom.js";
import { badge, swatch } from "./icons.js";

const root = byId("players", HTMLElement);

/** @type {Record<string, string>} */
const LEVELS = { computer: "easy bot", investor: "medium bot", expert: "hard bot" };

/** Chances by playouts, which are fetched once a turn where the state brings none. */
let fetched = { moment: "", chances: /** @type {number[] | null} */ (null) };

/** @param {Table} table */
function chancesOf(table) {
  const { state } = table;
  if (!state.help.chances || state.chances) return state.chances;
  const moment = `${state.turns_played} ${state.is_finished}`;
  if (fetched.moment !== moment && state.pace !== "hurried") {
    fetched.moment = moment;
    const show = (/** @type {number[]} */ chances) => {
      fetched = { ...fetched, chances };
      updatePlayers(table);
    };
    table.ask("chances").then(show, () => (fetched.chances = null));
  }
  return fetched.chances;
}

/** @param {Table} table */
export function updatePlayers(table) {
  const chances = chancesOf(table);
  fill(root, ...table.state.players.map((player, seat) => row(table, player, seat, chances?.[seat])));
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {number} seat
 * @param {number | undefined} chance
 */
function row(table, player, seat, chance) {
  const { state, board, you } = table;
  const presence =
    player.plays !== "human"
      ? "a bot stands in"
      : you.keys[seat]
        ? "on this screen"
        : !player.is_here && "away";
  const notes = [
    player.is_person ? presence : (LEVELS[player.plays] ?? player.plays),
    player.state,
    player.jail_cards > 0 && `${player.jail_cards} jail card${player.jail_cards > 1 ? "s" : ""}`,
  ];
  const deeds = player.properties.map(({ block: id, mortgaged }) => {
    const block = board.blocks[id];
    const label = `${block?.name}${mortgaged ? ", mortgaged" : ""}`;
    return (
      block &&
      button(swatch(block), () => openDeed(table, id), {
        class: mortgaged && "mortgaged",
        "aria-label": label,
        title: label,
        "data-name": `deed ${id}`,
        tabindex: you.keys[seat] ? null : -1,
      })
    );
  });
  const isMover = state.turn_of === seat && !state.is_finished;
  return html(
    "div",
    { class: `player seat-${seat} ${player.is_out ? "out" : ""}`, "aria-current": isMover && "true" },
    badge(player.token, seat),
    html(
      "span",
      { class: "who" },
      html("b", {}, player.name),
      html("small", {}, notes.filter(Boolean).join(" · ")),
    ),
    html("b", { class: "cash", title: `Cash. Net worth is ${player.worth}.` }, player.cash),
    chance !== undefined &&
      html(
        "span",
        { class: "chance", title: "Chance of winning" },
        html("progress", { value: chance, "aria-label": "Chance of winning" }),
        percent(chance),
      ),
    html("span", { class: "deeds" }, ...deeds),
  );
}
