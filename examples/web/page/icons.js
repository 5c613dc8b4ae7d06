// The tokens and the pictures on the blocks, each one path on a grid of 24.

import { h, tick } from "./dom.js";

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** @type {Record<string, string>} */
const PATHS = {
  car: `M2 16v-4l3-1 3-5h7l4 5 3 1v4zM9 7.5 7 11h4V7.5zM12.5 7.5V11H17l-2.7-3.5zM4.5 16a2.5 3 0 0 0 5 0zM14.5 16a2.5 3 0 0 0 5 0z`,
  cap: `M3 14a7.5 8 0 0 1 15 0zM3 15h15l5 2.5c-3 1.5-7 1-10-.5H3z${disc(10.5, 5, 1)}`,
  dog: `M2 6l3 5h9l1-7 2.5 2.5L23 8.5v3h-4l-1 3V20h-2.5v-4H8l-1 4H4.5v-7z`,
  cat: `M4 3l5 4h6l5-4v10a8 7.5 0 0 1-16 0z${disc(8.7, 12, 1.4)}${disc(15.3, 12, 1.4)}M10.5 15.5h3L12 17.3z`,
  bus: `M2 5h18l2 6v6H2zM4 7v4h4V7zM9.5 7v4h4V7zM15 7v4h5l-1.4-4zM4.5 17a2.5 3 0 0 0 5 0zM14.5 17a2.5 3 0 0 0 5 0z`,
  key: `${disc(6.5, 12, 5)}${disc(6, 12, 2)}M11.3 10.5H23V17h-2.5v-3.5H19V16h-2.5v-2.5h-5.2z`,
  owl: `M4 2l5 3h6l5-3v12a8 8 0 0 1-16 0z${disc(8.6, 10, 2.8)}${disc(15.4, 10, 2.8)}${disc(8.6, 10, 1.1)}${disc(15.4, 10, 1.1)}M10.5 14h3L12 17z`,
  fox: `M3 2l6 5h6l6-5 1 10-10 10L2 12zM6 11l4.5 1.5-1.5 2zM18 11l-4.5 1.5 1.5 2z`,
  start: `M2 12l9-8v5h11v6H11v5z`,
  railroad: `M8 2h8a3 3 0 0 1 3 3v10a3 3 0 0 1-2 2.8L20 22h-2.5l-2-3h-7l-2 3H4l3-4.2A3 3 0 0 1 5 15V5a3 3 0 0 1 3-3zM7.5 5v5h9V5z${disc(8.8, 14, 1.3)}${disc(15.2, 14, 1.3)}`,
  utility: `M14 1 4 14h6l-1 9 11-14h-7z`,
  tax: `${disc(12, 12, 10)}${disc(12, 12, 8)}${disc(9, 9, 1.8)}${disc(15, 15, 1.8)}M15.5 7 17 8.5 8.5 17 7 15.5z`,
  fortune: `M12 1l3.2 7.2 7.8.8-5.8 5.3 1.6 7.7L12 18l-6.8 4 1.6-7.7L1 9l7.8-.8z`,
  chest: `M2 10a6 6 0 0 1 6-6h8a6 6 0 0 1 6 6zM2 11.5h7.5V16h5v-4.5H22V20H2zM11 11.5h2v3h-2z`,
  jail: `M2 2h20v20H2zM4.5 4.5v15h3.3v-15zM10.3 4.5v15h3.4v-15zM16.2 4.5v15h3.3v-15z`,
  go_to_jail: `M12 1l9 3.5V12c0 5-4 9-9 11-5-2-9-6-9-11V4.5zM12 6l1.6 3.6 3.9.4-2.9 2.6.8 3.9-3.4-2-3.4 2 .8-3.9L6.5 10l3.9-.4z`,
  punish: `M5 2h14v4l-5 6 5 6v4H5v-4l5-6-5-6zM7.5 4v1.3L12 10.5l4.5-5.2V4z`,
  parking: `M5 2h14a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3zM8 6v12h3v-4h2a4 4 0 0 0 0-8zM11 8.5h2a1.5 1.5 0 0 1 0 3h-2z`,
  house: `M12 2l11 10h-3v10H4V12H1z`,
  property: `M2 22V10l7-4v16zM10.5 22V2H22v20zM13 5v2.5h2.5V5zM17 5v2.5h2.5V5zM13 10v2.5h2.5V10zM17 10v2.5h2.5V10zM14.5 16v6H18v-6z`,
  book: `M3 4c3-1 6-1 8.3 1v15C9 18 6 18 3 19zM21 4c-3-1-6-1-8.3 1v15C15 18 18 18 21 19z`,
  file: `M5 2h9l6 6v14H5zM12.5 9 8 14h3v5h3v-5h3z`,
  cup: `M6 2h12v2h4v3a5 5 0 0 1-4.5 5A6 6 0 0 1 13.5 15.8V19H17v3H7v-3h3.5v-3.2A6 6 0 0 1 6.5 12 5 5 0 0 1 2 7V4h4zM4 6v1a3 3 0 0 0 2 2.8V6zM18 6v3.8A3 3 0 0 0 20 7V6z`,
  bank: `M12 2l10 5v2H2V7zM4 10.5h3V18H4zM10.5 10.5h3V18h-3zM17 10.5h3V18h-3zM2 19.5h20V22H2z`,
  pause: `M6 4h4v16H6zM14 4h4v16h-4z`,
  play: `M7 4l13 8-13 8z`,
  sound: `M3 9h4l6-5v16l-6-5H3zM15.5 8a5 5 0 0 1 0 8l-1-1.5a3.2 3.2 0 0 0 0-5zM17.8 4.8a9 9 0 0 1 0 14.4l-1.1-1.5a7.2 7.2 0 0 0 0-11.4z`,
  silent: `M3 9h4l6-5v16l-6-5H3zM15 9.5 16.5 8 19 10.5 21.5 8 23 9.5 20.5 12 23 14.5 21.5 16 19 13.5 16.5 16 15 14.5 17.5 12z`,
  menu: `M3 5h18v2.5H3zM3 10.75h18v2.5H3zM3 16.5h18V19H3z`,
  close: `M5 7l2-2 5 5 5-5 2 2-5 5 5 5-2 2-5-5-5 5-2-2 5-5z`,
  hotel: `M1 22V9l11-7 11 7v13zM7 10v9h2.6v-3.3h4.8V19H17v-9h-2.6v3.3H9.6V10z`,
};

/** Each group has a shape as well as a colour. A board with more groups begins over. */
const SHAPES = [
  disc(12, 12, 8),
  "M12 3l10 17H2z",
  "M4 4h16v16H4z",
  "M12 1l10 11-10 11L2 12z",
  "M12 21C-4 10 5-1 12 7c7-8 16 3 0 14z",
  "M9 2h6v7h7v6h-7v7H9v-7H2V9h7z",
  `${disc(12, 12, 10)}${disc(12, 12, 5)}`,
  "M2 5l5 6 5-8 5 8 5-6-2 15H4z",
  "M2 4h20l-10 17z",
  "M7 3h10l5 9-5 9H7l-5-9z",
  "M3 4h18v6H3zM3 14h18v6H3z",
];

export const TOKENS = ["car", "cap", "dog", "cat", "bus", "key", "owl", "fox"];

/**
 * @param {string} name
 * @param {string | undefined} [d]
 */
export function icon(name, d = PATHS[name]) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return d ? h("svg", attributes, h("path", { d })) : null;
}

/** @param {Block} block */
export const symbol = ({ group, pile, type }) =>
  group ? icon("group", SHAPES[group.number % SHAPES.length]) : icon(pile === "chest" ? pile : type);

/**
 * A player's mark. Its shape tells them apart as well as its colour does.
 * @param {{ token: string } | undefined} player
 */
export const badge = (player) =>
  h("span", { class: `badge ${player?.token}` }, icon(player?.token ?? "bank"));

/**
 * @param {string} chosen
 * @param {string[]} taken
 * @param {(token: string) => unknown} choose
 * @param {string} name of the group of radio buttons
 */
export function tokenPicker(chosen, taken, choose, name = "token") {
  const option = (/** @type {string} */ token) =>
    tick([badge({ token }), h("span", { class: "unseen" }, token)], token === chosen, () => choose(token), {
      type: "radio",
      name,
      disabled: taken.includes(token),
      class: "choice",
    });
  return h("div", { class: "tokens", role: "radiogroup", "aria-label": "Token" }, ...TOKENS.map(option));
}

/**
 * A block's colour, and ink that can be read on it, as CSS properties.
 * @param {Block} block
 */
export function colours(block) {
  const [red = 0, green = 0, blue = 0] =
    block.group?.colour ?? (block.type === "property" ? [233, 178, 96] : [58, 68, 74]);
  return {
    "--group": `rgb(${red} ${green} ${blue})`,
    "--on-group": 3 * red + 6 * green + blue > 1400 ? "#1c2321" : "#fff",
  };
}

/**
 * A block in miniature.
 * @param {Block} block
 */
export const swatch = (block, isMortgaged = false) =>
  h(
    "span",
    { class: `swatch ${isMortgaged ? "mortgaged" : ""}`, style: colours(block), title: block.name },
    symbol(block),
  );
