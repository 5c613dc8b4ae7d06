// The tokens and the pictures on the blocks, each one path on a grid of 24.

import { html, svg } from "./dom.js";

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
  hotel: `M1 22V9l11-7 11 7v13zM7 10v9h2.6v-3.3h4.8V19H17v-9h-2.6v3.3H9.6V10z`,
};

export const TOKENS = ["car", "cap", "dog", "cat", "bus", "key", "owl", "fox"];

/** @param {string} name */
export function icon(name) {
  const path = PATHS[name];
  return path
    ? svg(
        "svg",
        { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
        svg("path", { d: path }),
      )
    : null;
}

/**
 * A player's mark. Its shape tells them apart as well as its colour does.
 * @param {string} token
 * @param {number} seat
 */
export const badge = (token, seat) => html("span", { class: `badge seat-${seat}` }, icon(token));

/**
 * Gives an element a block's colour, and ink that can be read on it.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Block} block
 */
export function coloured(element, block) {
  const [red = 0, green = 0, blue = 0] =
    block.group?.colour ?? (block.type === "property" ? [233, 178, 96] : [214, 208, 192]);
  element.style.setProperty("--group", `rgb(${red} ${green} ${blue})`);
  element.style.setProperty("--on-group", 3 * red + 6 * green + blue > 1400 ? "#1c2321" : "#fff");
  return element;
}

/**
 * A block in miniature: its group's letter, or its picture.
 * @param {Block} block
 */
export const swatch = (block) =>
  coloured(
    html(
      "span",
      { class: "swatch", "aria-hidden": "true" },
      block.group?.letter ?? icon(block.type) ?? block.name.slice(0, 2),
    ),
    block,
  );
