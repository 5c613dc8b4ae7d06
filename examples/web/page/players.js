// The players: their cash, their properties, their chances and their clocks.

import { button, byId, h, percent, render } from "./dom.js";
import { badge, swatch } from "./icons.js";
import { BOTS } from "./rules.js";

/**
 * @param {Table} table
 * @param {Game} game
 */
export function drawPlayers(table, game) {
  byId("players").className = table.state.players.length > 4 ? "many" : "";
  render(byId("players"), ...table.state.players.map((player, seat) => row(table, game, player, seat)));
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Player} player
 * @param {number} seat
 */
function row(table, game, player, seat) {
  const isDue = game.question?.player === seat;
  const seconds =
    isDue && table.deadline && Math.max(0, Math.ceil((table.deadline - performance.now()) / 1000));
  const clock =
    typeof seconds === "number" && `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const notes = [
    game.turn_limit !== null && !player.is_out && `worth ${player.worth}`,
    !player.is_person && (BOTS[player.plays] ?? "Bot").toLowerCase(),
    player.is_person &&
      !player.is_out &&
      (player.plays !== "human" ? "a bot stands in" : !player.is_here && "away"),
    player.state,
    player.jail_cards > 0 && `${player.jail_cards} jail card${player.jail_cards > 1 ? "s" : ""}`,
  ];
  const owned = table.board.blocks.flatMap((block, id) =>
    game.holdings[id]?.owner === seat ? [{ block, id }] : [],
  );
  const rank = (/** @type {Block} */ { type }) => ["railroad", "utility"].indexOf(type);
  owned.sort((a, b) => rank(a.block) - rank(b.block));
  const states = [isDue && "due", seat === table.me?.seat && "me", player.is_out && "out"];
  return button(
    [
      badge(player),
      h("span", { class: "who" }, h("b", {}, player.name), h("small", {}, notes.filter(Boolean).join(" · "))),
      h("span", { class: `clock ${Number(seconds) <= 10 ? "short" : ""}`, role: "timer" }, clock),
      h("b", { class: "cash" }, player.cash),
      h(
        "span",
        { class: "owned", "aria-hidden": "true" },
        ...owned.map(({ block, id }) => swatch(block, game.holdings[id]?.mortgaged)),
      ),
      h(
        "small",
        { class: "chance" },
        player.chance !== null && !game.ending && `${percent(player.chance)} to win`,
      ),
    ],
    () => table.change({ dialog: { kind: "estate", seat } }),
    { class: ["player", player.token, ...states].filter(Boolean).join(" "), "data-seat": seat },
  );
}
