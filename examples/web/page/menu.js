// The table's menu: the pace, the rules and the votes on them, the links, and leaving.

import { button, h, select } from "./dom.js";
import { keyring, link } from "./memory.js";
import { notify } from "./notice.js";
import { TABLE_RULES, ruleWords, rulesOf, valueOf } from "./rules.js";

/** @type {[string, string][]} */
const SPEEDS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "No waiting"],
];

/**
 * @param {string} label
 * @param {string} value
 */
export function copyable(label, value) {
  // A page over plain HTTP has no clipboard, but may copy what is selected.
  const copy = (/** @type {{ target: Element }} */ { target }) => {
    target.parentElement?.querySelector("input")?.select();
    notify(document.execCommand("copy") ? "The link is copied." : "Copy the selected link.");
  };
  return h(
    "div",
    { class: "copy" },
    h("input", { readonly: true, value, "aria-label": label }),
    h("button", { type: "button", onclick: copy }, "Copy"),
  );
}

/**
 * @param {Table} table
 * @param {Game} game
 * @returns {Sheet}
 */
export function menu(table, game) {
  const { state, me } = table;
  const player = me && state.players[me.seat];
  const isIn = player !== undefined && !player.is_out && !game.ending;
  const people = state.players.filter((it) => it.is_person);
  const rule = (/** @type {(typeof TABLE_RULES)[number]} */ { key, label, options }) => {
    const now = valueOf(state.rules, key);
    const vote = (/** @type {string} */ value) => table.command({ do: "act", line: `vote ${key} ${value}` });
    /** @type {[string, string][]} */
    const all = options.some(([value]) => value === now)
      ? options
      : [[now, ruleWords(`${key} ${now}`)[1] ?? ""], ...options];
    return h("label", { class: "labelled" }, label, select(now, all, vote, { disabled: !isIn }));
  };
  const speed = select(state.speed, SPEEDS, (speed) => table.command({ do: "pace", speed }), {
    disabled: !isIn,
  });
  const voting = player?.vote
    ? `You have voted for ${ruleWords(player.vote).join(": ").toLowerCase()}. It holds once everyone agrees.`
    : people.length > 1 && "The coach, undo and the clock change only if everyone agrees.";
  const away = async () =>
    (await table.command({ do: "stand_in", seat: me?.seat })) && table.change({ dialog: null });
  const mayClose = table.hostKey !== null && (game.ending !== null || people.length === 1);
  return {
    title: "Table",
    parts: [
      h(
        "div",
        { class: "settings" },
        h("label", { class: "labelled" }, "The bots' speed", speed),
        ...TABLE_RULES.map(rule),
      ),
      h("small", {}, voting),
      h("h3", {}, "The link to watch"),
      copyable("The table's link", link(table.id)),
      ...seatLinks(table),
      h("h3", { key: "rules" }, "Rules"),
      rulesOf(table),
    ],
    footer: [
      h("a", { href: "/", class: "grow" }, "Home"),
      people.length > 1 &&
        button("Step away", isIn && player.plays === "human" && away, {
          title: "A bot plays for you until you are back.",
        }),
      mayClose && button("Close the table…", () => table.change({ dialog: { kind: "close" } })),
      button("Resign…", isIn && (() => table.change({ dialog: { kind: "resign" } }))),
    ],
  };
}

/**
 * The seats whose keys this browser has. It keeps a key while it doesn't play that seat.
 * @param {Table} table
 */
function seatLinks(table) {
  const played = table.seats.map(({ seat, key }) => {
    const name = table.state.players[seat]?.name ?? "";
    const bench = () => table.changeKeys((own) => (own.benched[key] = name));
    return h(
      "div",
      { key, class: "stack" },
      h(
        "h3",
        {},
        table.seats.length > 1 ? `The seat of ${name}` : "Your seat",
        h("small", {}, " Anyone with this link can play it."),
      ),
      copyable(`The seat of ${name}`, link(table.id, [key])),
      table.seats.length > 1 && h("div", {}, button(`Stop playing ${name} on this screen`, bench)),
    );
  });
  const benched = Object.entries(keyring(table.id).benched).map(([key, name]) =>
    h(
      "div",
      { key: `benched ${key}` },
      button(`Play ${name} on this screen`, () => table.changeKeys((own) => delete own.benched[key])),
    ),
  );
  return [...played, ...benched];
}
