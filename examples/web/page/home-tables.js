// The tables that this browser has been at.

import { request } from "./api.js";
import { button, h } from "./dom.js";
import { badge, icon } from "./icons.js";
import { forget, link, tables } from "./memory.js";
import { picture } from "./ring.js";

/** Each one's summary, or why there is none. @type {Map<string, Summary | string>} */
const summaries = new Map();
let loading = Promise.resolve();

/** @param {() => void} draw */
export function yourTables(draw) {
  const ids = Object.keys(tables()).reverse();
  for (const id of ids.filter((id) => !summaries.has(id))) {
    summaries.set(id, "…");
    // One at a time, since the server may have to read each from its disk.
    loading = loading.then(async () => {
      summaries.set(id, await request(`/api/tables/${id}`).catch((error) => error.message));
      draw();
    });
  }
  const entry = (/** @type {string} */ id) => {
    const drop = () =>
      confirm("Forget this table? You lose your seat, unless you have its link.") && (forget(id), draw());
    return h(
      "li",
      { key: id },
      h("a", { href: link(id) }, ...described(summaries.get(id) ?? "")),
      button(icon("close"), drop, { class: "quiet", "aria-label": "Forget", title: "Forget" }),
    );
  };
  return (
    ids.length > 0 &&
    h(
      "section",
      { class: "panel" },
      h("h2", {}, "Your tables"),
      h("ul", { class: "tables" }, ...ids.map(entry)),
    )
  );
}

/** @param {Summary | string} summary */
function described(summary) {
  if (typeof summary === "string") return [h("small", {}, summary)];
  const { board, players, status, changed } = summary;
  const date =
    changed && new Date(1000 * changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [
    picture(board),
    h(
      "span",
      {},
      h("b", {}, ...players.map((it) => h("span", { class: "who" }, badge(it), it.name))),
      h("small", {}, status),
      h("small", {}, [board.title ?? `${board.blocks.length} squares`, date].filter(Boolean).join(" · ")),
    ),
  ];
}
