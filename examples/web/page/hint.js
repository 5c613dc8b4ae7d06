// The coach's hint.

import { button, capital, h, percent } from "./dom.js";

/**
 * @param {Table} table
 * @param {Game} game
 * @returns {Sheet | undefined}
 */
export function hint(table, { question }) {
  if (!question || question.player !== table.me?.seat || !table.state.rules.coach) return;
  /** @type {Hint | undefined} */
  const hint = table.fetched("hint", String(question.number), "hint", { key: table.me.key });
  if (hint?.question !== question.number)
    return { title: "Hint", parts: [h("p", {}, "The coach is thinking…")] };
  const choice = (/** @type {Hint["choices"][number]} */ { plan, line, chance }) => {
    const follow = () => (table.answer(line), table.change({ dialog: null }));
    return h(
      "li",
      { key: line },
      h("b", {}, percent(chance)),
      h(
        "span",
        { class: "grow" },
        capital(plan),
        h("span", { class: "bar", style: { "--share": percent(chance) } }),
      ),
      button("Do it", follow, { "aria-label": `Do it: ${plan}` }),
    );
  };
  return {
    title: "Hint",
    parts: [
      h("small", {}, "Your chance of winning after each choice, among good players"),
      h("ol", { class: "choices" }, ...hint.choices.map(choice)),
      h("p", {}, hint.reason, hint.is_close && " The best two are too close to call."),
    ],
  };
}
