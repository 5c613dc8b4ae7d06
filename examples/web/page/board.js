// The ring of blocks.

import { button, byId, h, render } from "./dom.js";
import { colours, icon, symbol } from "./icons.js";
import { ring } from "./ring.js";

export const HOTEL = 5;

const ruler = document.createElement("canvas").getContext("2d");
/** @type {Map<string, Record<string, number>>} */
const widths = new Map();

/**
 * How many ems a name's longest word takes, and its longer line if it is set in two. A block shrinks its
 * print by these, so that no word is broken.
 * @param {string} name
 */
function widthsOf(name) {
  if (ruler && !widths.has(name)) {
    ruler.font = "700 100px system-ui, sans-serif";
    const [words, ems] = [
      name.split(" "),
      (/** @type {string[]} */ line) => ruler.measureText(line.join(" ")).width / 100,
    ];
    const splits = words.map((_, at) => Math.max(ems(words.slice(0, at)), ems(words.slice(at))));
    const word = Math.max(ems([name]) / 3, ...words.map((word) => ems([word])));
    widths.set(name, { "--word": word, "--line": Math.min(...splits) });
  }
  return widths.get(name);
}

/** @param {number} houses */
export const buildings = (houses) =>
  houses === HOTEL ? [icon("hotel")] : Array.from({ length: houses }, () => icon("house"));

/**
 * @param {Table} table
 * @param {Game} game
 */
export function drawBoard(table, game) {
  const count = table.board.blocks.length;
  const { across, down, spots } = ring(count);
  const shape = { across: across - 1, down: down - 1, rim: Math.min(0.17, Math.max(0.14, 1.2 / (down + 1))) };
  Object.entries(shape).forEach(([name, value]) =>
    byId("game").style.setProperty(`--${name}`, String(value)),
  );
  const cells = spots.map(({ row, column, side, isCorner }, id) => {
    const place = {
      class: `block ${side} ${isCorner ? "corner" : ""}`,
      style: { "grid-area": `${row + 1} / ${column + 1}` },
    };
    const block = table.board.blocks[id];
    // On a board of odd length, the last block is twice as long.
    if (count === spots.length - 1 && id >= count - 1) {
      place.style["grid-area"] = `${row + 1} / ${column + 1} / span 2`;
      return block && cell(table, game, block, id, place);
    }
    return block ? cell(table, game, block, id, place) : h("div", { ...place, class: `${place.class} gap` });
  });
  render(byId("ring"), ...cells);
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Block} block
 * @param {number} id
 * @param {{ class: string, style: object }} place
 */
function cell(table, game, block, id, place) {
  const held = game.holdings[id];
  const owner = held ? table.state.players[held.owner] : undefined;
  const hasBand = block.group !== null || block.type === "property";
  const visitors = table.state.players.filter((it) => it.place === id && !it.is_out);
  const facts = [
    block.name,
    block.group?.name,
    held ? `owned by ${owner?.name}` : block.amount,
    held?.mortgaged ? "mortgaged" : held && `rent ${held.rent}`,
    held?.houses && (held.houses === HOTEL ? "a hotel" : `${held.houses} built`),
    ...visitors.map((it) => `here: ${it.name}`),
  ];
  const label = facts.filter(Boolean).join(", ");
  const states = [
    hasBand && "banded",
    block.type === "jail" && "jail",
    visitors.length > 0 && "visited",
    held?.mortgaged && "mortgaged",
    game.question?.deed?.block === id && "asked",
  ];
  const rent = held && (held.mortgaged ? "Mortgaged" : held.rent.replace(" × the throw", "× dice"));
  const strip =
    rent ?? block.amount ?? (block.type === "jail" && visitors.every((it) => it.in_jail) ? "Visiting" : "");
  return button(
    [
      hasBand &&
        h(
          "span",
          { class: "band" },
          ...(held?.houses ? buildings(held.houses) : [block.group && symbol(block)]),
        ),
      h(
        "span",
        { class: "face" },
        h("span", { class: "name" }, block.name),
        h("span", { class: "spot" }, !block.group && symbol(block)),
        h(
          "span",
          { class: `strip ${owner ? `owned ${owner.token}` : ""}` },
          owner && icon(owner.token),
          h("span", {}, strip),
        ),
      ),
    ],
    block.price !== null && (() => table.change({ dialog: { kind: "deed", block: id } })),
    {
      class: [place.class, ...states].filter(Boolean).join(" "),
      style: {
        ...place.style,
        ...colours(block),
        ...widthsOf(block.name),
        "--digits": strip.length + (owner ? 3 : 0),
        "--own-digits": strip.length,
      },
      tabindex: block.price === null && -1,
      "data-block": id,
      "aria-label": label,
      title: label,
    },
  );
}
