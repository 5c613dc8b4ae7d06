// Where the blocks of any board stand, and the board as a small picture.

import { h } from "./dom.js";
import { colours } from "./icons.js";

/**
 * The row, column and side of each place on a ring that holds this many blocks, clockwise from the
 * bottom right.
 * @param {number} count
 */
export function ring(count) {
  const half = Math.max(6, Math.ceil(count / 2));
  const across = Math.ceil(half / 2);
  const down = half - across;
  /** @type {[string, number, (step: number) => [number, number]][]} */
  const sides = [
    ["bottom", across, (step) => [down, across - step]],
    ["left", down, (step) => [down - step, 0]],
    ["top", across, (step) => [0, step]],
    ["right", down, (step) => [step, across]],
  ];
  const spots = sides.flatMap(([side, length, at]) =>
    Array.from({ length }, (_, step) => ({
      row: at(step)[0],
      column: at(step)[1],
      side,
      isCorner: step === 0,
    })),
  );
  return { across, down, spots };
}

/** @param {Board} board */
export const titleOf = (board) => board.title ?? "Monopoly";

/** @param {Board} board */
export function picture(board) {
  const { across, down, spots } = ring(board.blocks.length);
  const cells = spots.map(({ row, column }, id) => {
    const block = board.blocks[id];
    const fill = block?.price ? colours(block)["--group"] : "#fffdf7";
    return h("rect", { x: column + 0.04, y: row + 0.04, width: 0.92, height: 0.92, rx: 0.12, fill });
  });
  const middle = { x: (across + 1) / 2, y: (down + 1) / 2, "font-size": down / 2 };
  const attributes = { class: "picture", viewBox: `0 0 ${across + 1} ${down + 1}`, "aria-hidden": "true" };
  return h("svg", attributes, ...cells, h("text", middle, board.currency));
}
