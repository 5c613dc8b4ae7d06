// The page of a table: it follows the server, and hands each update to the parts.

import { follow, messageOf, rememberTable, request } from "./api.js";
import { drawBoard, updateBoard } from "./board.js";
import { updateCentre } from "./centre.js";
import { openDeed, updateDeed } from "./deed.js";
import { button, byId, fill, html } from "./dom.js";
import { openInvite } from "./invite.js";
import { updateLog } from "./log.js";
import { updatePlayers } from "./players.js";
import { updateQuestion } from "./question.js";
import { openReview } from "./review.js";
import { updateTrade } from "./trade.js";

const id = location.pathname.split("/").pop() ?? "";
const address = `/api/tables/${id}`;
const notice = byId("notice", HTMLElement);
const NOTICE_MS = 6000;

/** @type {Table | undefined} */
let table;
let noticeTimer = 0;

/**
 * It is a popover so that it shows above any dialog.
 * @param {string} text an empty one hides it
 * @param {boolean} [stays]
 */
function notify(text, stays = false) {
  clearTimeout(noticeTimer);
  notice.textContent = text;
  notice.hidePopover();
  if (text) notice.showPopover();
  if (text && !stays) noticeTimer = window.setTimeout(() => notify(""), NOTICE_MS);
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {You} you
 * @returns {Table}
 */
function newTable(board, state, you) {
  const first = you.keys.findIndex(Boolean);
  return {
    board,
    state,
    you,
    seat: first < 0 ? null : first,
    ask: (path, body) => request(`${address}/${path}`, body),
    async command(key, command) {
      try {
        await this.ask("commands", { key, ...command });
        return true;
      } catch (error) {
        notify(messageOf(error));
        return false;
      }
    },
    act(seat, line) {
      return this.command(this.you.keys[seat], { do: "act", line, version: this.state.version });
    },
  };
}

/**
 * What a page does each time that it connects.
 * @param {Table} table
 * @param {boolean} isFirst
 */
function welcome(table, isFirst) {
  const { you, state } = table;
  notify("");
  if (table.seat !== null) rememberTable(id, state.players.map((player) => player.name).join(", "));
  you.keys.forEach(
    (key, seat) => key && state.players[seat]?.plays !== "human" && table.command(key, { do: "return" }),
  );
  const hasSeatsToGive = you.host?.seats.some((key, seat) => key && !state.players[seat]?.is_here);
  if (isFirst && hasSeatsToGive && state.turns_played === 0) openInvite(table, id);
}

/** @param {Update} update */
function receive(update) {
  if ("refused" in update) {
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    return fill(
      document.body,
      html(
        "p",
        { class: "card refusal" },
        update.refused,
        " ",
        html("a", { href: "/" }, "Go to the first page."),
      ),
    );
  }
  const { you, board, state, log, events } = update;
  const before = table?.state;
  table ??= board && you && newTable(board, state, you);
  if (!table) return;
  const now = Object.assign(table, { state });
  // People who share a screen take it in turns.
  if (state.question && now.you.keys[state.question.player]) now.seat = state.question.player;
  if (board) drawBoard(now, (block) => openDeed(now, block));
  updateBoard(now, events);
  updateCentre(now, events, board !== undefined);
  updateLog(now, log, board !== undefined);
  [updateQuestion, updatePlayers, updateTools, updateDeed, updateTrade].forEach((part) => part(now));
  // An open deed would hide a question that the last move has raised.
  const asked = state.question?.player ?? -1;
  if (now.you.keys[asked] && asked !== before?.question?.player) byId("deed", HTMLDialogElement).close();
  if (you) welcome(now, before === undefined);
  if (state.is_finished && before?.is_finished === false) openReview(now);
}

/** @param {Table} table */
function updateTools(table) {
  const { state, you, seat } = table;
  const key = seat === null ? null : you.keys[seat];
  const player = seat === null || state.is_finished ? undefined : state.players[seat];
  const choose = () => {
    table.seat = Number(chooser.value);
    [updateQuestion, updateTools].forEach((part) => part(table));
  };
  const options = you.keys.map(
    (key, at) => key && html("option", { value: at, selected: at === seat }, `As ${state.players[at]?.name}`),
  );
  const chooser = html(
    "select",
    { "aria-label": "Who is at this screen", "data-name": "seat", onchange: choose },
    ...options,
  );
  const isIn = player && !player.is_out;
  fill(
    byId("tools", HTMLElement),
    options.filter(Boolean).length > 1 && chooser,
    player &&
      state.help.undo &&
      button("Undo", () => table.command(key, { do: "undo", version: state.version })),
    isIn &&
      (player.plays === "human"
        ? button("Step away", () => table.command(key, { do: "stand_in", seat }), {
            title: "A bot plays for you until you return.",
          })
        : button("I'm back", () => table.command(key, { do: "return" }), { class: "primary" })),
    isIn &&
      button("Resign", () => confirm(`Resign for ${player.name}?`) && table.command(key, { do: "resign" })),
    button("Links", () => openInvite(table, id)),
    html("a", { href: "/" }, "Home"),
  );
}

addEventListener("unhandledrejection", (event) => notify(messageOf(event.reason)));
addEventListener("hashchange", () => location.reload());
follow(`${address}/updates`, location.hash.slice(1).split(",").filter(Boolean), receive, () =>
  notify("The connection is lost. Trying again…", true),
);
