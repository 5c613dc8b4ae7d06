// The page of a table: it follows the server, and draws each part from what it has been told.

import { follow, request } from "./api.js";
import { drawBoard } from "./board.js";
import { drawDialog } from "./dialogs.js";
import { drawDock } from "./dock.js";
import { byId, h, render } from "./dom.js";
import { drawLobby } from "./lobby.js";
import { changeKeys, keep, keyring, keysIn, recall } from "./memory.js";
import { animate, placeTokens } from "./motion.js";
import { notify, notifyUntilOver } from "./notice.js";
import { drawPlayers } from "./players.js";
import { rematch } from "./results.js";
import { play } from "./sound.js";
import { drawStage } from "./stage.js";
import { isCalled } from "./standing.js";
import { addToLog, drawTalk } from "./talk.js";

const id = location.pathname.split("/").pop() ?? "";
const address = `/api/tables/${id}`;

/** @type {Table | undefined} */
let table;
/** The keys that came with the last link. @type {string[]} */
let linked = [];
let reconnect = () => {};
/** @type {Map<string, { stamp: string, isLoading: boolean, value?: unknown }>} */
const fetched = new Map();

/** @param {(keyring: Keyring) => unknown} change */
const changeOwnKeys = (change) => history.replaceState(null, "", changeKeys(id, change));

function takeKeysOfLink() {
  linked = keysIn(location.hash);
  changeOwnKeys((own) => {
    own.keys.push(...linked);
    linked.forEach((key) => delete own.benched[key]);
  });
}

/**
 * @param {Board} board
 * @param {State} state
 * @returns {Table}
 */
function newTable(board, state) {
  const blank = {
    dialog: null,
    tab: "log",
    message: "",
    heard: 0,
    bids: {},
    drafts: {},
    guest: null,
    seat: null,
  };
  return {
    ...{ id, board, state, seats: [], hostKey: null, chat: [], card: null, deadline: null, me: undefined },
    ui: { ...blank, allRules: false, ...recall(`ui ${id}`, {}, "sessionStorage") },
    draw,
    change(changes) {
      keep(`ui ${id}`, Object.assign(this.ui, changes), "sessionStorage");
      draw();
    },
    changeKeys(change) {
      changeOwnKeys(change);
      reconnect();
    },
    ask: (path, body) => request(`${address}/${path}`, body),
    async command(command, key = table?.me?.key) {
      const answer = await this.ask("commands", { key, ...command }).catch(
        (error) => (notify(error), draw(), null),
      );
      return /** @type {{ key?: string } | null} */ (answer);
    },
    answer(line) {
      return this.command({ do: "act", line, question: this.state.game?.question?.number });
    },
    /** @type {Table["fetched"]} */
    fetched(name, stamp, path, body) {
      const entry = fetched.get(name) ?? { stamp: "", isLoading: false };
      if (entry.stamp !== stamp && !entry.isLoading) {
        fetched.set(name, Object.assign(entry, { stamp, isLoading: true }));
        this.ask(path, body)
          .then((value) => (entry.value = value), notify)
          .finally(() => ((entry.isLoading = false), draw()));
      }
      return /** @type {never} */ (entry.value);
    },
  };
}

function draw() {
  if (!table) return;
  const { state, seats, ui } = table;
  const game = state.game;
  table.me = seats.find((it) => it.seat === ui.seat) ?? seats[0];
  byId("lobby").hidden = game !== null;
  byId("game").hidden = game === null;
  if (game) {
    for (const part of [drawDock, drawPlayers, drawTalk, drawBoard, drawStage, placeTokens])
      part(table, game);
  } else drawLobby(table);
  drawDialog(table);
  document.title = `${isCalled(table) ? "● Your move – " : ""}Monopoly table`;
}

/** @param {Update} update */
function receive({ refused, welcome, board, state, you = [], chat, log, is_fresh, moments = [] }) {
  if (refused) {
    table = undefined;
    const words = h(
      "section",
      { class: "panel" },
      h("h2", {}, refused),
      h("a", { href: "/" }, "Go to the first page"),
    );
    return render(document.body, h("main", { class: "sheet" }, words));
  }
  const [before, wasCalled] = [table?.state, table && isCalled(table)];
  table ??= board && state && newTable(board, state);
  if (!table || !state) return;
  const [game, timeLeft] = [state.game, state.game?.time_left];
  Object.assign(table, {
    state,
    seats: you,
    deadline: timeLeft == null ? null : performance.now() + 1000 * timeLeft,
  });
  if (welcome) greet(table, welcome);
  if (!welcome && chat && chat.at(-1)?.number !== table.chat.at(-1)?.number) play("chat");
  table.chat = chat ?? table.chat;
  if (log) addToLog(log, is_fresh ?? false);
  if (game) animate(table, moments);

  // People who share a screen take it in turns, but not in the middle of something.
  const asked = game?.question?.player;
  const isNewlyAsked = asked !== before?.game?.question?.player && you.some((it) => it.seat === asked);
  if (isNewlyAsked && !table.ui.dialog) table.ui.seat = asked ?? null;
  const isOffered = moments.some((it) => it.event === "posted" && you.some(({ seat }) => seat === it.to));
  if (before && (isOffered || (isCalled(table) && (!wasCalled || isNewlyAsked)))) play("call");
  if (game?.ending && before && !before.game?.ending) table.ui.dialog = { kind: "results" };
  table.change({});
  if (state.rematch && before && !before.rematch) rematch(table);
}

/**
 * @param {Table} table
 * @param {NonNullable<Update["welcome"]>} welcome
 */
function greet(table, { host, unknown }) {
  notifyUntilOver("");
  fetched.forEach((entry) => (entry.stamp = ""));
  table.hostKey = host;
  changeOwnKeys((own) => (own.keys = own.keys.filter((key) => !unknown.includes(key))));
  if (linked.some((key) => unknown.includes(key))) {
    notifyUntilOver(
      "That link's seat key is damaged or out of date, so it gives you no seat. Ask for the link again.",
    );
  } else if (location.hash) {
    notify(
      "This browser blocks storage, so this page's address is the key to your seat. Keep it to yourself.",
    );
  }
  linked = [];
}

if (!document.documentElement.dataset.tooOld) {
  takeKeysOfLink();
  const keys = () => keyring(id).keys.filter((key) => !(key in keyring(id).benched));
  reconnect = follow(`${address}/updates`, keys, receive, notifyUntilOver);
  addEventListener("hashchange", () => (takeKeysOfLink(), reconnect()));
  setInterval(() => table?.deadline && draw(), 500);
  new ResizeObserver(draw).observe(byId("board"));
}
