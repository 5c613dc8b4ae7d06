// What the page draws, and the shapes of what the server sends. src/screen.rs makes most of those.

type Attributes = Record<string, string | number | boolean | null | undefined | object>;
type Child = Tag | string | null | undefined | false;
interface Tag {
  tag: string;
  attributes: Attributes;
  children: Child[];
}

interface Block {
  name: string;
  type: string;
  pile: string | null;
  amount: string | null;
  price: number | null;
  group: { name: string; number: number; colour: number[] } | null;
}

interface Setting {
  key: string;
  help: string;
  value: string | boolean;
}

interface Board {
  title: string | null;
  ruleset: string;
  currency: string;
  blocks: Block[];
  cards: { name: string; text: string | null; effect: string; pile: string | null }[];
  settings: Setting[];
}

interface Player {
  name: string;
  token: string;
  plays: string;
  vote: string | null;
  is_person: boolean;
  is_here: boolean;
  is_out: boolean;
  cash: string;
  place: number;
  in_jail: boolean;
  worth: string;
  state: string | null;
  jail_cards: number;
  chance: number | null;
}

type Place =
  { kind: "open" } | { kind: "bot"; bot: string } | { kind: "person"; name: string; token: string };

interface Button {
  action: string;
  label: string;
  refusal: string | null;
}

/** As the library serializes it. The cash is what its proposer pays. */
interface Trade {
  to: number;
  give: number[];
  take: number[];
  give_cards: number;
  take_cards: number;
  cash: number;
}

interface Auction {
  high_bid: string | null;
  leader: number | null;
  bidders: number[];
}

type Question = {
  number: number;
  player: number;
  ask: string;
  waiting: string;
  brief: string[];
  /** There are none unless a person is asked. */
  buttons: Button[];
  /** `rents` has the rent that each seat would charge. */
  deed: { block: number; rows: [string, string][]; rents: string[] } | null;
} & (
  | { kind: "plain" | "pick"; facts: null }
  | { kind: "auction"; facts: Auction }
  | { kind: "offer"; facts: { proposer: number; trade: Trade; may_counter: boolean } }
  | { kind: "debt"; facts: { amount: string; creditor: number | null; raising: string | null } }
);

/** An event, with the keys that the page reads. A side of a payment that is null is the bank. */
interface Moment {
  event: string;
  player?: number;
  from?: number;
  to?: number | null;
  steps?: number;
  index?: number;
  purpose?: string;
  dice?: number[];
  value?: number;
  speed?: number | string;
  payment?: { from: number | null; to: number | null; amount: string } | null;
}

interface Standing {
  player: number;
  worth: string;
}

interface Game {
  version: number;
  turn_of: number;
  holdings: ({ owner: number; houses: number; mortgaged: boolean; rent: string } | null)[];
  offers: { number: number; proposer: number; trade: Trade; is_agreed: boolean }[];
  houses_left: number;
  hotels_left: number;
  pot: string | null;
  turns_played: number;
  turn_limit: number | null;
  throw: Moment | null;
  question: Question | null;
  time_left: number | null;
  ending: { winner: number | null; words: string; standings: Standing[] } | null;
}

interface State {
  players: Player[];
  rules: { undo: string; coach: boolean; clock: number | null };
  preset: string | null;
  house_rules: string[];
  speed: string;
  is_paused: boolean;
  lobby: Place[] | null;
  game: Game | null;
  rematch: string | null;
}

/** A seat whose key this page has. */
interface Seat {
  seat: number;
  key: string;
  orders: { bid_up_to: number | null; auto_end: boolean } | null;
  may_undo: boolean;
}

interface Recap {
  turn: [number, number] | null;
  sentences: string[];
  ending: string | null;
}

interface Message {
  number: number;
  name: string;
  token: string;
  text: string;
}

interface Update {
  refused?: string;
  may_pass?: boolean;
  welcome?: { host: string | null; unknown: string[] };
  board?: Board;
  state?: State;
  you?: Seat[];
  chat?: Message[];
  log?: Recap[] | null;
  is_fresh?: boolean;
  moments?: Moment[];
}

interface Summary {
  board: Board;
  players: { name: string; token: string }[];
  status: string;
  changed: number | null;
}

interface Deed {
  rows: [string, string][];
  buttons: Button[];
}

interface Level {
  level: number;
  line: string;
  cost: string;
  refusal: string | null;
}

interface Estate {
  deeds: { block: number; buttons: Button[] }[];
  plans: { street: number; levels: Level[] }[];
}

interface Tradable {
  properties: number[];
  jail_cards: number;
}

interface Preview {
  tradable: Tradable[];
  terms: string[];
  refusal: string | null;
  may_judge: boolean;
}

interface Verdict {
  before: number[];
  after: number[];
  fair_cash: number | null;
}

interface Hint {
  question: number;
  choices: { plan: string; line: string; chance: number }[];
  reason: string;
  is_close: boolean;
}

interface Review {
  turns: { turn: number; chances: number[] }[];
  players: {
    luck: number;
    play: number;
    mistake_count: number;
    mistakes: { turn: number; words: string }[];
  }[];
}

/** The keys that a browser has for a table, and the names of the seats that it doesn't play for now. */
interface Keyring {
  keys: string[];
  benched: Record<string, string>;
}

/** The first page's choices. */
interface Form {
  board: string;
  preset: string;
  houseRules: Record<string, string | boolean>;
  tableRules: Record<string, string>;
  file: { name: string; toml: string; warnings: string[] } | null;
  isUnfolded: boolean;
}

/** What one side gives, with its cash as it was typed. */
interface Side {
  blocks: number[];
  cards: number;
  cash: string;
}
type Draft = [Side, Side];

type Dialog =
  | { kind: "hint" | "menu" | "results" | "resign" | "close" }
  | { kind: "deed"; block: number }
  | { kind: "estate"; seat?: number }
  | { kind: "trade"; partner?: number; counter?: string }
  | { kind: "posted" | "ruin"; number: number };

/** What a dialog shows. */
interface Sheet {
  title: string;
  parts: Child[];
  footer?: Child[];
}

/** All that a person has typed or opened. It lasts through a reload. */
interface Ui {
  dialog: Dialog | null;
  tab: string;
  message: string;
  /** The number of the last message of the chat that they have seen. */
  heard: number;
  bids: Record<string, string>;
  drafts: Record<string, Draft | undefined>;
  partner?: number;
  guest: { name: string; token: string; key?: string } | null;
  seat: number | null;
  allRules: boolean;
}

interface Table {
  id: string;
  board: Board;
  state: State;
  seats: Seat[];
  /** The one of those that is at the screen. */
  me: Seat | undefined;
  hostKey: string | null;
  chat: Message[];
  /** The card that lies face up. */
  card: number | null;
  deadline: number | null;
  ui: Ui;
  draw(): void;
  change(changes: Partial<Ui>): void;
  changeKeys(change: (keyring: Keyring) => unknown): void;
  ask<T>(path: string, body?: object): Promise<T>;
  /** It shows a refusal, and then gives null. */
  command(command: object, key?: string): Promise<{ key?: string } | null>;
  /** Sends a line as the answer to the question that is shown. */
  answer(line: string): Promise<object | null>;
  /** The last answer of this name. It asks again when the stamp has changed, and then draws the page. */
  fetched<T>(name: string, stamp: string, path: string, body?: object): T | undefined;
}
