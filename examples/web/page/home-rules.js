// The house rules of a new table. The form keeps only what the host has changed, so that lasts
// through any change of the board or the preset.

import { button, field, h, select, tick } from "./dom.js";
import { SETTINGS, TABLE_RULES, USUAL_UNDO, labelOf } from "./rules.js";

/** @typedef {(changes: Partial<Form>) => void} Change */

/**
 * @param {Form} form
 * @param {Board} board
 * @param {Change} change
 */
export function houseRules(form, board, change) {
  const control = (/** @type {Setting} */ setting) => {
    const { key, help } = setting;
    const value = form.houseRules[key] ?? setting.value;
    const set = (/** @type {string | boolean} */ to) =>
      change({ houseRules: { ...form.houseRules, [key]: to } });
    const attributes = { key, title: help, class: `rule ${key in form.houseRules ? "changed" : ""}` };
    return typeof value === "boolean"
      ? tick(labelOf(setting), value, set, { ...attributes, name: key })
      : h(
          "label",
          attributes,
          labelOf(setting),
          field(value, set, { name: key, inputmode: "numeric", placeholder: "none" }),
        );
  };
  const [common, ...others] = Object.entries(SETTINGS).map(([heading, labels]) => {
    const settings = Object.keys(labels).flatMap((key) => board.settings.filter((it) => it.key === key));
    return (
      settings.length > 0 &&
      h("fieldset", { key: heading }, h("legend", {}, heading), ...settings.map(control))
    );
  });
  const changed = Object.keys(form.houseRules);
  const unused = changed.filter((key) => board.settings.every((it) => it.key !== key));
  const ontoggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) =>
    change({ isUnfolded: target.open });
  return h(
    "div",
    { class: "stack" },
    common,
    h("details", { open: form.isUnfolded, ontoggle }, h("summary", {}, "More rules"), ...others),
    h(
      "div",
      { class: "row" },
      button("Reset the house rules", changed.length > 0 && (() => change({ houseRules: {} }))),
      h(
        "small",
        {},
        unused.length > 0 &&
          `Kept, but not used by this game: ${unused.map((key) => labelOf({ key })).join("; ")}.`,
      ),
    ),
  );
}

/**
 * @param {Form} form
 * @param {Change} change
 */
export function tableRules(form, change) {
  const controls = TABLE_RULES.map(({ key, label, options }) => {
    /** @type {[string, string][]} */
    const all = key === "undo" ? [["", USUAL_UNDO], ...options] : options;
    const set = (/** @type {string} */ value) => change({ tableRules: { ...form.tableRules, [key]: value } });
    return h(
      "label",
      { class: "labelled" },
      label,
      select(form.tableRules[key] ?? all[0]?.[0] ?? "", all, set),
    );
  });
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, ...controls),
    h("small", {}, "These hold for everyone. Once the game has begun, they change only if all agree."),
  );
}
