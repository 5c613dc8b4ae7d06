// The rules in a player's words.

import { h } from "./dom.js";

/** @type {{ name: string, title: string, icon: string, line: string }[]} */
export const PRESETS = [
  { name: "official", title: "Official", icon: "book", line: "All the rules in the box, auctions included." },
  {
    name: "short",
    title: "Short",
    icon: "punish",
    line: "Deeds are dealt, and the first bankruptcy ends it.",
  },
  { name: "family", title: "Family", icon: "house", line: "A pot on Free Parking, and no auctions." },
  {
    name: "speed",
    title: "Speed",
    icon: "utility",
    line: "More cash, and a third die once you have passed Go.",
  },
  { name: "", title: "Plain", icon: "start", line: "The board's own settings, with nothing added." },
];

/** The first heading is shown unfolded. @type {Record<string, Record<string, string>>} */
export const SETTINGS = {
  "House rules": {
    parking_pot: "Fines and taxes go to Free Parking",
    double_salary: "Double salary for landing on Go",
    auctions: "Auction what no one buys",
    rent_in_jail: "Collect rent while in jail",
    start_cash: "Starting cash",
    turn_limit: "The richest wins after this many turns",
  },
  Money: {
    salary: "Salary for each lap",
    snake_eyes: "Prize for throwing two ones",
    pot_seed: "The pot starts with",
  },
  "The start and the end": {
    opening_throw: "Throw to see who begins",
    dealt_deeds: "Deeds dealt to each player",
    lap_before_buying: "Go round once before buying",
    speed_die: "Play with the speed die",
    equal_turns: "Finish the round at the turn limit",
    bankruptcies_to_end: "The richest wins after this many bankruptcies",
  },
  "Auctions and trades": {
    open_auctions: "Bid again after passing",
    least_bid: "Lowest bid",
    trade_offers: "Offers for each player in a turn",
    counter_offers: "Counter-offers in a row",
    any_time: "Build and trade in anyone's turn",
    trade_in_debt: "Trade to pay a debt",
  },
  "Buildings and jail": {
    houses: "Houses in the bank",
    hotels: "Hotels in the bank",
    hotel_after: "Houses before a hotel",
    building_auctions: "Auction the last house",
    jail_fine: "Fine to leave jail",
    jail_throws: "Throws in jail before paying",
  },
};

/** @param {{ key: string, help?: string }} setting */
export const labelOf = ({ key, help }) =>
  Object.values(SETTINGS).find((group) => key in group)?.[key] ?? help ?? key;

/** @type {{ key: "coach" | "undo" | "clock", label: string, options: [string, string][] }[]} */
export const TABLE_RULES = [
  {
    key: "coach",
    label: "Coach",
    options: [
      ["on", "Chances and hints for all"],
      ["off", "Off until the game is over"],
    ],
  },
  {
    key: "undo",
    label: "Undo",
    options: [
      ["fair", "Until anything else happens"],
      ["any", "Anything, even a throw"],
      ["off", "Never"],
    ],
  },
  {
    key: "clock",
    label: "Clock",
    options: [
      ["off", "No limit"],
      ["20", "20 seconds a decision"],
      ["60", "1 minute a decision"],
      ["180", "3 minutes a decision"],
    ],
  },
];

export const USUAL_UNDO = "Anything alone, fair with friends";

/** @type {Record<string, string>} */
export const BOTS = { computer: "Easy bot", investor: "Medium bot", expert: "Hard bot" };

/**
 * @param {State["rules"]} rules
 * @param {"coach" | "undo" | "clock"} key
 */
export const valueOf = (rules, key) => String(rules[key] === true ? "on" : rules[key] || "off");

/**
 * A rule of the table, such as `undo off`, as a heading and its words.
 * @param {string} rule
 */
export function ruleWords(rule) {
  const [key, value] = rule.split(" ");
  const row = TABLE_RULES.find((it) => it.key === key);
  if (value === "usual") return [row?.label ?? "", USUAL_UNDO];
  return [row?.label ?? "", row?.options.find((it) => it[0] === value)?.[1] ?? `${value} seconds a decision`];
}

/** @param {string[][]} rows */
export const facts = (rows) =>
  h(
    "dl",
    { class: "facts" },
    ...rows.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );

/**
 * What a table plays by: the preset, what the host has changed, and all the rest folded away.
 * @param {Table} table
 */
export function rulesOf(table) {
  const { board, state, ui } = table;
  const row = (/** @type {Setting} */ it) => {
    const words = typeof it.value === "boolean" ? ["No", "Yes"][Number(it.value)] : it.value;
    return [labelOf(it), words || "None"];
  };
  const preset = PRESETS.find((it) => it.name === state.preset);
  const ontoggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) =>
    table.change({ allRules: target.open });
  return h(
    "div",
    { class: "stack" },
    preset && h("p", {}, h("b", {}, `${preset.title} rules. `), preset.line),
    facts(board.settings.filter((it) => state.house_rules.includes(it.key)).map(row)),
    h(
      "details",
      { open: ui.allRules, ontoggle },
      h("summary", {}, "All the rules"),
      facts(board.settings.map(row)),
    ),
  );
}
