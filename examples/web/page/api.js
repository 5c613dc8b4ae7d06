// Reaching the server.

/** The server sends something every five seconds, so a longer silence means that the line is dead. */
const SILENCE_MS = 16_000;
const RETRY_MS = 1000;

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

/**
 * Follows a table, and connects again whenever the connection drops, unless it was refused for good.
 * It gives a function that connects anew, with the keys as they then are.
 * @param {string} path
 * @param {() => string[]} keys
 * @param {(update: Update) => void} onUpdate
 * @param {(why: string) => void} onDrop
 */
export function follow(path, keys, onUpdate, onDrop) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  const hangUp = () => {
    clearTimeout(timer);
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
  };
  const retry = (why = "The connection is lost. Trying again…", wait = RETRY_MS) => {
    hangUp();
    onDrop(why);
    timer = window.setTimeout(connect, wait);
  };
  function connect() {
    hangUp();
    const own = (socket = new WebSocket(location.origin.replace("http", "ws") + path));
    timer = window.setTimeout(retry, SILENCE_MS);
    own.onopen = () => own.send(JSON.stringify(keys()));
    own.onclose = () => retry();
    own.onmessage = (message) => {
      /** @type {Update} */
      const update = JSON.parse(message.data);
      clearTimeout(timer);
      if (update.may_pass) return retry(update.refused, 5 * RETRY_MS);
      if (update.refused) hangUp();
      else timer = window.setTimeout(retry, SILENCE_MS);
      onUpdate(update);
    };
  }
  connect();
  return connect;
}
