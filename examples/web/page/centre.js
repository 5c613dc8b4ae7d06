// The middle of the board: the dice, the last card and what the bank holds.

import { centre } from "./board.js";
import { fill, html, svg } from "./dom.js";

/** The pips of each face, as places on a grid of three by three. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const title = html("h1");
const dice = html("div", { class: "dice" });
const card = html("div", { class: "drawn" });
const bank = html("p", { class: "bank" });
centre.append(title, dice, card, bank);

/** @param {number} face */
function die(face) {
  const pips = (PIPS[face - 1] ?? []).map((at) =>
    svg("circle", { cx: 6 + 6 * (at % 3), cy: 6 + 6 * Math.floor(at / 3), r: 2.2 }),
  );
  return svg("svg", { viewBox: "0 0 24 24", role: "img", "aria-label": `a die showing ${face}` }, ...pips);
}

/** @param {number | string} face */
function speedDie(face) {
  return typeof face === "number" ? die(face) : html("b", {}, face === "bus" ? "Bus" : "Mr. Monopoly");
}

/**
 * @param {Table} table
 * @param {GameEvent[]} events
 * @param {boolean} isFresh whether what was shown before no longer holds
 */
export function updateCentre({ board, state }, events, isFresh) {
  title.textContent = board.title ?? "Monopoly";
  if (isFresh) [dice, card].forEach((part) => fill(part));
  for (const event of events) {
    if (event.event === "thrown" || (event.event === "rolled" && event.purpose === "move")) {
      fill(dice, ...(event.event === "thrown" ? event.dice : [event.value]).map(die));
      if (event.event === "thrown" && event.speed) dice.append(speedDie(event.speed));
      fill(card);
    } else if (event.event === "card_drawn") {
      const drawn = board.cards[event.index ?? -1] ?? board.cards.find((it) => it.name === event.card);
      fill(
        card,
        html(
          "div",
          {},
          html("b", {}, event.card),
          drawn?.text && html("i", {}, drawn.text),
          html("span", {}, drawn?.effect),
        ),
      );
    }
  }
  const stock =
    board.ruleset === "classic" && `Houses in the bank: ${state.houses_left}. Hotels: ${state.hotels_left}.`;
  fill(bank, state.pot && html("b", {}, `${state.pot} waits in the pot. `), stock);
}
