// Messages. A dialog hides the rest of the page from a screen reader, so it has a place for them of its own.

const NOTICE_MS = 7000;

let timer = 0;
let lasting = "";

/** @param {string} text */
function show(text) {
  const places = [...document.querySelectorAll(".notice")];
  const shown = document.querySelector("dialog[open] .notice") ?? places[0];
  places.forEach((place) => (place.textContent = place === shown ? text : ""));
}

/** @param {unknown} message a sentence or an error */
export function notify(message) {
  clearTimeout(timer);
  show(message instanceof Error ? message.message : String(message));
  timer = window.setTimeout(() => show(lasting), NOTICE_MS);
}

/** @param {string} text it stays until an empty one replaces it */
export function notifyUntilOver(text) {
  if (text !== lasting) show(text);
  lasting = text;
}

/** Moves the message into a dialog that has opened, or out of one that has closed. */
export const moveNotice = () =>
  show([...document.querySelectorAll(".notice")].map((it) => it.textContent).join(""));

addEventListener("unhandledrejection", (event) => notify(event.reason));
