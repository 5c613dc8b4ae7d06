// The shapes of what the server sends. src/screen.rs makes them.

interface Block {
  name: string;
  type: string;
  pile: string | null;
  amount: string | null;
  group: { name: string; letter: string; colour: number[] } | null;
}

interface Board {
  title: string | null;
  ruleset: string;
  blocks: Block[];
  cards: { name: string; text: string | null; effect: string }[];
}

interface Property {
  block: number;
  houses: number;
  mortgaged: boolean;
}

interface Player {
  name: string;
  token: string;
  plays: string;
  is_person: boolean;
  is_here: boolean;
  is_out: boolean;
  cash: string;
  worth: string;
  place: number;
  in_jail: boolean;
  state: string | null;
  jail_cards: number;
  properties: Property[];
}

interface Button {
  action: string;
  label: string;
  refusal: string | null;
}

/** An offer, as the library serializes a `Trade`. The cash is what its proposer pays. */
interface Draft {
  to: number;
  give: number[];
  take: number[];
  give_cards: number;
  take_cards: number;
  cash: number;
}

interface Details {
  ask: string;
  brief: string[];
  buttons: Button[];
  block: number | null;
  offer: { draft: Draft; may_counter: boolean } | null;
  bids: [number, number] | null;
  may_raise: boolean;
}

interface Help {
  chances: boolean;
  hints: boolean;
  undo: boolean;
}

interface State {
  version: number;
  turns_played: number;
  turn_of: number;
  players: Player[];
  question: { player: number; details: Details | null } | null;
  is_finished: boolean;
  winner: number | null;
  houses_left: number;
  hotels_left: number;
  pot: string | null;
  pace: "paused" | "steady" | "hurried";
  is_up_to_bots: boolean;
  help: Help;
  chances: number[] | null;
}

interface Recap {
  turn: [number, number] | null;
  sentences: string[];
  ending: string | null;
}

type GameEvent =
  | { event: "thrown"; dice: number[]; speed?: number | string }
  | { event: "rolled"; value: number; purpose: string }
  | { event: "moved"; player: number; from: number; to: number; steps?: number }
  | { event: "card_drawn"; player: number; card: string; index?: number }
  | { event: "any other" };

interface You {
  /** For each seat, its key if this page holds it. */
  keys: (string | null)[];
  host: { key: string; seats: (string | null)[] } | null;
}

/** The board comes with a message that replaces all that the page knew. */
type Update =
  { refused: string } | { you?: You; board?: Board; state: State; log: Recap[]; events: GameEvent[] };

/** All that a page knows of its table, and its ways to reach the server. */
interface Table {
  board: Board;
  state: State;
  you: You;
  /** The seat that this page trades and resigns for, if it has any. */
  seat: number | null;
  ask<T>(path: string, body?: object): Promise<T>;
  /** Resolves to whether it was done. A refusal is shown. */
  command(key: string | null | undefined, command: object): Promise<boolean>;
  act(seat: number, line: string): Promise<boolean>;
}

interface Deed {
  rows: [string, string][];
  owner: number | null;
  buttons: Button[];
}

interface Tradable {
  properties: number[];
  jail_cards: number;
  cash: number;
}

interface Preview {
  tradable: [Tradable, Tradable];
  terms: string[];
  refusal: string | null;
  line: string;
  verdict: { before: number[]; after: number[]; fair_cash: number | null } | null;
}

interface Hint {
  choices: { plan: string; line: string; chance: number }[];
  reason: string;
  is_close: boolean;
}

interface Review {
  turns: { turn: number; chances: number[] }[];
  players: { luck: number; play: number; mistakes: { turn: number; words: string }[] }[];
}

interface Setting {
  key: string;
  help: string;
  value: string | boolean;
}
