// The links to a table and its seats, and the host's settings.

import { link } from "./api.js";
import { button, byId, dialogHead, fill, html } from "./dom.js";

const dialog = byId("invite", HTMLDialogElement);

/**
 * @param {string} label
 * @param {string} url
 * @param {import("./dom.js").Child} [more]
 */
function linkRow(label, url, more) {
  const field = html("input", { readonly: true, value: url });
  field.onfocus = () => field.select();
  // Browsers give a clipboard only to secure pages. Elsewhere, the field selects itself.
  const copy =
    window.isSecureContext &&
    button("Copy", () => navigator.clipboard.writeText(url).then(() => field.select()), {
      "aria-label": `Copy: ${label}`,
    });
  return html("div", { class: "link" }, html("label", {}, label, field), copy, more);
}

/**
 * @param {Table} table
 * @param {string} id
 */
export function openInvite(table, id) {
  const { you, state } = table;
  const seats = (you.host?.seats ?? you.keys).map((key, seat) => {
    const playHere = () => {
      location.href = link(id, [you.host?.key, ...you.keys, key]);
    };
    return (
      key &&
      linkRow(
        `The seat of ${state.players[seat]?.name}`,
        link(id, [key]),
        !you.keys[seat] && button("Play on this screen", playHere),
      )
    );
  });
  const isOnlyLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  fill(
    dialog,
    dialogHead(dialog, "Links to this table"),
    html("p", { class: "note" }, "Whoever has the link to a seat can play it, so send each to one person."),
    isOnlyLocal &&
      html(
        "p",
        { class: "note" },
        "These links work only on this machine. For friends, start the server with --host 0.0.0.0, and put this machine's address on your network into them.",
      ),
    ...seats,
    linkRow("To watch", link(id, [])),
    you.host && hostSettings(table, you.host.key),
  );
  dialog.showModal();
}

/**
 * @param {Table} table
 * @param {string} key
 */
function hostSettings(table, key) {
  /** @type {[keyof Help, string][]} */
  const switches = [
    ["chances", "Live chances"],
    ["hints", "Hints"],
    ["undo", "Undo"],
  ];
  const help = { ...table.state.help };
  const boxes = switches.map(([name, label]) => {
    const box = html("input", { type: "checkbox", checked: help[name] });
    box.onchange = () =>
      table.command(key, { do: "help", help: Object.assign(help, { [name]: box.checked }) });
    return html("label", { class: "check" }, box, label);
  });
  const close = () =>
    confirm("Close this table for everyone? Its links will stop working.") &&
    table.command(key, { do: "close" });
  return html(
    "fieldset",
    {},
    html("legend", {}, "As the host, you allow"),
    ...boxes,
    button("Close the table", close),
  );
}
