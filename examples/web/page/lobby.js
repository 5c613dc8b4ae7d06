// The lobby: who sits where, the rules, and the link that brings friends.

import { button, byId, field, h, render, select } from "./dom.js";
import { TOKENS, badge, tokenPicker } from "./icons.js";
import { keep, link, recall } from "./memory.js";
import { copyable } from "./menu.js";
import { picture, titleOf } from "./ring.js";
import { BOTS, TABLE_RULES, facts, ruleWords, rulesOf, valueOf } from "./rules.js";
import { chat } from "./talk.js";

const MOST_SEATS = 8;

/** @param {Table} table */
export function drawLobby(table) {
  const { board, state, hostKey, seats } = table;
  const places = state.lobby ?? [];
  table.ui.heard = table.chat.at(-1)?.number ?? 0;
  const hosting = (/** @type {object} */ command) => table.command(command, hostKey ?? "");
  const open = places.filter((it) => it.kind === "open").length;
  const addSeat = () => hosting({ do: "place", seat: places.length, place: { kind: "open" } });
  render(
    byId("lobby"),
    h("header", {}, h("h1", {}, titleOf(board)), h("p", {}, "The game begins when the host starts it.")),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        (table.ui.guest || seats.length === 0) && seatForm(table, open > 0),
        h(
          "section",
          { class: "panel" },
          h("h2", {}, "Send this link to your friends"),
          copyable("The table's link", link(table.id)),
          h(
            "small",
            {},
            ["localhost", "127.0.0.1"].includes(location.hostname) &&
              "This address works only on this computer. For friends elsewhere, see “Letting friends in” in the server's manual.",
          ),
        ),
        h(
          "section",
          { class: "panel" },
          h("h2", {}, "Players"),
          h(
            "div",
            { class: "row" },
            hostKey && button("Start the game", () => hosting({ do: "start" }), { class: "primary" }),
            hostKey && button("Add a seat", places.length < MOST_SEATS && addSeat),
            seats.length > 0 &&
              button(
                "Add someone on this screen",
                open > 0 && (() => table.change({ guest: { name: "", token: "" } })),
              ),
          ),
          h("ol", { class: "seats" }, ...places.map((place, seat) => seatRow(table, place, seat))),
          h("small", {}, open > 0 && "A medium bot takes each seat that is still open at the start."),
        ),
      ),
      h(
        "div",
        { class: "stack" },
        h(
          "section",
          { class: "panel" },
          h("h2", {}, "Rules"),
          h(
            "div",
            { class: "pictured" },
            picture(board),
            facts(TABLE_RULES.map(({ key }) => ruleWords(`${key} ${valueOf(state.rules, key)}`))),
          ),
          rulesOf(table),
        ),
        h("section", { class: "panel lobby-chat" }, h("h2", {}, "Chat"), chat(table)),
      ),
    ),
  );
}

/**
 * Takes a seat, or changes the name and token of one.
 * @param {Table} table
 * @param {boolean} hasRoom
 */
function seatForm(table, hasRoom) {
  const guest = table.ui.guest ?? { ...recall("me", { name: "", token: "" }), key: undefined };
  const own = table.seats.find((it) => it.key === guest.key)?.seat;
  const taken = table.state.players.filter((it, seat) => it.is_person && seat !== own).map((it) => it.token);
  const token = [guest.token, ...TOKENS].find((it) => it && !taken.includes(it)) ?? "";
  const change = (/** @type {object} */ changes) => table.change({ guest: { ...guest, ...changes } });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const key = (await table.command({ do: "sit", name: guest.name, token }, guest.key ?? ""))?.key;
    if (!key) return;
    if (table.seats.every((it) => it.key === key)) keep("me", { name: guest.name, token });
    table.ui.guest = null;
    table.changeKeys((own) => own.keys.push(key));
  };
  return h(
    "form",
    { class: "panel", onsubmit },
    h(
      "h2",
      {},
      guest.key ? "Your name and token" : hasRoom ? "Take a seat" : "Every seat is taken, but you can watch",
    ),
    h(
      "div",
      { class: "row" },
      field(guest.name, (name) => change({ name }), {
        "aria-label": "Name",
        placeholder: "Name",
        maxlength: 24,
        required: true,
      }),
      tokenPicker(token, taken, (token) => change({ token })),
    ),
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary", disabled: !guest.key && !hasRoom }, guest.key ? "Save" : "Sit down"),
      table.seats.length > 0 && button("Cancel", () => table.change({ guest: null })),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Place} place
 * @param {number} seat
 */
function seatRow(table, place, seat) {
  const player = table.state.players[seat];
  const key = table.seats.find((it) => it.seat === seat)?.key;
  const set = (/** @type {Place | null} */ place) =>
    table.command({ do: "place", seat, place }, table.hostKey ?? "");
  if (place.kind === "person") {
    return h(
      "li",
      {},
      badge(player),
      h(
        "span",
        { class: "grow" },
        h("b", {}, player?.name),
        h("small", {}, key ? " on this screen" : !player?.is_here && " away"),
      ),
      key &&
        button("Change", () => table.change({ guest: { name: place.name, token: place.token, key } }), {
          class: "quiet",
        }),
      key && button("Leave", () => table.command({ do: "leave" }, key), { class: "quiet" }),
      table.hostKey &&
        !player?.is_here &&
        button("Free the seat", () => set({ kind: "open" }), { class: "quiet" }),
    );
  }
  const value = place.kind === "bot" ? place.bot : "open";
  const choose = (/** @type {string} */ bot) => set(bot === "open" ? { kind: "open" } : { kind: "bot", bot });
  const words = table.hostKey
    ? select(value, [["open", "Open seat"], ...Object.entries(BOTS)], choose, {
        "aria-label": `Seat ${seat + 1}`,
      })
    : (BOTS[value] ?? "Open seat");
  return h(
    "li",
    {},
    place.kind === "bot" ? badge(player) : h("span", { class: "badge empty" }),
    h("span", { class: "grow" }, words),
    table.hostKey &&
      button("Remove", table.state.players.length > 2 && (() => set(null)), { class: "quiet" }),
  );
}
