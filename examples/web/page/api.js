// Reaching the server.

/**
 * Gets an address, or posts to it if there is a body. A refusal is thrown, with its sentence.
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export async function request(path, body) {
  const json = { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const options = body && { method: "POST", ...(body instanceof Blob ? { body } : json) };
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server can't be reached.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Follows a table, and connects again whenever the connection drops, unless it was refused.
 * @param {string} path
 * @param {string[]} keys
 * @param {(update: Update) => void} onUpdate
 * @param {() => void} onDrop
 */
export function follow(path, keys, onUpdate, onDrop) {
  const socket = new WebSocket(`ws://${location.host}${path}`);
  socket.onopen = () => socket.send(JSON.stringify(keys));
  socket.onmessage = (message) => {
    /** @type {Update} */
    const update = JSON.parse(message.data);
    if ("refused" in update) {
      socket.onclose = null;
      socket.close();
    }
    onUpdate(update);
  };
  socket.onclose = () => {
    onDrop();
    setTimeout(() => follow(path, keys, onUpdate, onDrop), 1000);
  };
}

/**
 * Keys stand after the #, which a browser sends to no server.
 * @param {string} id
 * @param {(string | null | undefined)[]} keys
 */
export function link(id, keys) {
  const held = keys.filter(Boolean).join(",");
  return `${location.origin}/table/${id}${held && "#"}${held}`;
}

/** @returns {Record<string, { url: string, title: string }>} */
export const recentTables = () => JSON.parse(localStorage.getItem("tables") ?? "{}");

/**
 * Keeps this page's link for the first page, among the last few.
 * @param {string} id
 * @param {string} title
 */
export function rememberTable(id, title) {
  const others = Object.entries(recentTables())
    .filter(([other]) => other !== id)
    .slice(-7);
  const entries = [...others, [id, { url: location.href, title }]];
  localStorage.setItem("tables", JSON.stringify(Object.fromEntries(entries)));
}
