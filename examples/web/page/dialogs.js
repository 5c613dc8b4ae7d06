// The one dialog, and what it shows. Which is open is part of the page's memory, so it lasts through a reload.

import { offerCard } from "./cards.js";
import { button, byId, h, render } from "./dom.js";
import { deed, estate } from "./estate.js";
import { hint } from "./hint.js";
import { icon } from "./icons.js";
import { menu } from "./menu.js";
import { moveNotice } from "./notice.js";
import { results } from "./results.js";
import { isCalled } from "./standing.js";
import { openCounter, trade } from "./trade.js";

/** @param {Table} table */
export function drawDialog(table) {
  const element = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const [dialog, game] = [table.ui.dialog, table.state.game];
  const close = () => table.change({ dialog: null });
  const sheet = dialog && game && sheetFor(table, game, dialog);
  if (!sheet) {
    table.ui.dialog = null;
    if (element.open) (element.close(), moveNotice());
    return;
  }
  const question = game.question;
  const call = question?.kind === "offer" ? "An offer waits for you" : "It is your move";
  const answer = () => table.change({ dialog: null, seat: question?.player ?? null });
  element.dataset.kind = dialog.kind;
  element.onclose = () => element.open || (table.ui.dialog && close());
  element.onmousedown = (event) => void (event.target === element && close());
  render(
    byId("dialog-body"),
    h(
      "header",
      {},
      h("h2", { id: "dialog-title" }, sheet.title),
      button(call, answer, {
        class: "call",
        "data-empty": !isCalled(table) || ["hint", "ruin"].includes(dialog.kind),
      }),
      button(icon("close"), close, { class: "tool", "aria-label": "Close", autofocus: true }),
    ),
    h("div", { class: "content", key: dialog.kind }, ...sheet.parts),
    sheet.footer && h("footer", {}, ...sheet.footer),
  );
  if (!element.open) (element.showModal(), moveNotice());
}

/**
 * There is none once its matter has passed.
 * @param {Table} table
 * @param {Game} game
 * @param {Dialog} dialog
 * @returns {Sheet | undefined}
 */
function sheetFor(table, game, dialog) {
  switch (dialog.kind) {
    case "deed":
      return deed(table, game, dialog.block);
    case "estate":
      return estate(table, game, dialog.seat ?? table.me?.seat ?? 0);
    case "trade":
      return trade(table, game, dialog);
    case "posted":
      return posted(table, game, dialog.number);
    case "hint":
      return hint(table, game);
    case "menu":
      return menu(table, game);
    case "results":
      return results(table, game);
    case "ruin":
      if (game.question?.number !== dialog.number) return;
      return confirmation(table, "Go bankrupt", "You lose all that you have, and are out of the game.", () =>
        table.answer("bankrupt"),
      );
    case "resign":
      return confirmation(
        table,
        "Resign",
        "You can no longer win. When your turn comes, all that you own goes back to the bank.",
        () => table.command({ do: "resign" }),
      );
    case "close":
      return confirmation(table, "Close the table", "No one can open it again.", () =>
        table.command({ do: "close" }, table.hostKey ?? ""),
      );
  }
}

/**
 * @param {Table} table
 * @param {string} deed
 * @param {string} consequence
 * @param {() => unknown} confirm
 */
function confirmation(table, deed, consequence, confirm) {
  const close = () => table.change({ dialog: null });
  const footer = [
    button("Keep playing", close, { key: "keep" }),
    button(`Yes, ${deed.toLowerCase()}`, () => (confirm(), close()), { class: "danger", key: "yes" }),
  ];
  return { title: `${deed}?`, parts: [h("p", {}, consequence)], footer };
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {number} number
 */
function posted(table, game, number) {
  const offer = game.offers.find((it) => it.number === number && !it.is_agreed);
  const answer = (/** @type {string} */ word) =>
    offer &&
    (async () =>
      (await table.command({ do: "act", line: `${word} ${number}` })) && table.change({ dialog: null }));
  return {
    title: "An offer to you",
    parts: [
      offer ? offerCard(table, offer.proposer, offer.trade) : h("p", {}, "This offer is no longer open."),
    ],
    footer: [
      button("Counter…", offer && (() => openCounter(table, offer.proposer, offer.trade))),
      button("Decline", answer("decline")),
      button("Accept", answer("accept"), { class: "primary" }),
    ],
  };
}
