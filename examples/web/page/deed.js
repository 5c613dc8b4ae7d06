// A property's deed, with what its owner can do.

import { button, byId, choiceButton, dialogHead, fill, html } from "./dom.js";
import { coloured, swatch } from "./icons.js";

const dialog = byId("deed", HTMLDialogElement);
let shown = 0;

/**
 * @param {Table} table
 * @param {number} block
 */
export async function openDeed(table, block) {
  shown = block;
  await draw(table);
  dialog.showModal();
}

/** @param {Table} table */
export function updateDeed(table) {
  // A page that has lost its connection says so, and draws everything again once it is back.
  if (dialog.open) draw(table).catch(() => {});
}

/** @param {Table} table */
async function draw(table) {
  const [id, version] = [shown, table.state.version];
  const { rows, owner, buttons } = /** @type {Deed} */ (await table.ask(`deeds/${id}`));
  const block = table.board.blocks[id];
  if (!block || id !== shown || (dialog.open && version !== table.state.version)) return;
  const actions =
    owner === null || !table.you.keys[owner]
      ? []
      : buttons.map((choice) => choiceButton(choice, () => table.act(owner, choice.action)));
  const group = table.board.blocks.flatMap((other, at) =>
    block.group && other.group?.letter === block.group.letter ? [{ other, at }] : [],
  );
  const tab = (/** @type {{ other: Block, at: number }} */ { other, at }) =>
    button(other.name, () => openDeed(table, at), { "aria-pressed": String(at === id) });
  fill(
    coloured(dialog, block),
    dialogHead(dialog, swatch(block), block.name),
    group.length > 1 && html("div", { class: "tabs" }, ...group.map(tab)),
    rows.length === 0 && html("p", {}, "No one can own this block."),
    html("dl", {}, ...rows.flatMap(([label, value]) => [html("dt", {}, label), html("dd", {}, value)])),
    html("div", { class: "actions" }, ...actions),
  );
}
