// What has happened, a paragraph to a turn.

import { byId, fill, html } from "./dom.js";
import { badge } from "./icons.js";

const root = byId("log", HTMLElement);
const MOST_TURNS = 200;

/**
 * @param {Table} table
 * @param {Recap[]} added
 * @param {boolean} isFresh whether it replaces what was there
 */
export function updateLog({ state }, added, isFresh) {
  // Someone who has scrolled back to read is left there.
  const isAtEnd = isFresh || root.scrollHeight - root.scrollTop - root.clientHeight < 40;
  if (isFresh) fill(root);
  for (const { turn, sentences, ending } of added) {
    if (turn || !root.lastElementChild) {
      const mark = turn && badge(state.players[turn[1]]?.token ?? "", turn[1]);
      root.append(html("p", {}, mark, turn && html("b", {}, `Turn ${turn[0]}`)));
    }
    // A roll of the course game is told without a full stop.
    root.lastElementChild?.append(...sentences.map((sentence) => ` ${sentence.replace(/\d$/, "$&.")}`));
    if (ending) root.append(html("p", {}, html("b", {}, ending)));
  }
  while (root.childElementCount > MOST_TURNS) root.firstElementChild?.remove();
  if (isAtEnd) root.scrollTop = root.scrollHeight;
}

new ResizeObserver(() => (root.scrollTop = root.scrollHeight)).observe(root);
