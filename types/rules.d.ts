// What the server sends about rules, as far as the scripts use it.

interface Problem {
  severity: "error" | "warning";
  path: string;
  line: number | null;
  message: string;
}
interface Phase {
  text: string;
  /** Its text, with any name, conditions and judged words. */
  description: string;
  /** Its text and conditions: all that the site checks. */
  checked: string;
  /** All that its groups don't say. */
  besides: string;
  /** The words that the table judges. Such a phase has no example. */
  judged: string | null;
  groups: string[];
  sizes: number[];
  example: string[][];
  laying: "phase" | "by_group" | "whole_hand";
}
interface CardRow {
  id: string;
  name: string;
  /** What is printed on it. */
  label: string;
  number: number | null;
  /** The letter of its color or suit. */
  color: string | null;
  wild: boolean;
  /** What it scores when it is left in a hand. */
  cost: number;
  in_deck: boolean;
  /** What discarding it does. */
  effect: string | null;
  /** How one of a family's own cards is printed, and what the sheet says of it. */
  action?: { sign: string; size: string };
  rule?: string;
}
interface CardTable {
  colors: { letter: string; name: string }[];
  suits: boolean;
  /** In the order of a sorted hand. */
  rows: CardRow[];
}
interface Rules {
  name: string;
  phases: Phase[];
  /** What the referee calls each, with its name. */
  groups_to_hit: [string, string][];
  order: string;
  extra_cards: boolean;
  kept_to_go_out: number;
  extra_groups: { name: string; size: number }[];
  is_scored: boolean;
  is_lockstep: boolean;
  glossary: Record<string, string>;
  /** Of each card's and each kind of group's name, where the language has any. */
  forms: Record<string, Record<string, string>>;
  wins_at_once: boolean;
  last_turn: boolean;
  most_rounds: number | null;
  piles: number | "each";
  saves: number;
  buying: { per_round: number | "unlimited"; penalty: number };
  hits_at_once: boolean;
  own_groups_only: boolean;
  players: [number, number];
  cards: CardTable;
}
interface Group {
  kind: string;
  cards: string[];
  ends: string[];
  meanings: string[];
  marks: string[];
  colors: string[];
  /** Whether each card's own face is what its place takes. */
  own_place: boolean[];
  name: string;
}
interface Verdict {
  answer: boolean;
  swap: boolean;
  reason: string;
  house_rule: string | null;
  groups: Group[];
}
interface Move {
  type: string;
  card?: string;
  from?: string;
  seat?: number;
  group?: number;
  end?: string;
  index?: number;
  target?: number;
  phase?: number;
  groups?: string[][];
}
interface Seat {
  name: string;
  phase: number | null;
  remaining?: number[];
  score: number;
  cards: number;
  skips: number;
  groups: Group[];
  bot: string | null;
  person: boolean;
  left: boolean;
  away: boolean;
  ready: boolean;
  dealt_in: boolean;
  in_game: boolean;
}
interface RoundResult {
  cards: string[];
  points: number;
  scored: number;
  laid_down: boolean;
  went_out: boolean;
  phase: number | null;
}
// biome-ignore lint/suspicious/noExplicitAny: each type of event has its own fields
type TableEvent = { type: string } & Record<string, any>;
interface View {
  version: number;
  status: string;
  round: number;
  you: number | null;
  turn: number | null;
  step: string | null;
  dealer: number | null;
  hand: string[];
  discard_top: string | null;
  draw_count: number;
  seats: Seat[];
  legal: Move[];
  cautions: { move: Move; message: string }[];
  can_take_back: boolean;
  events: TableEvent[];
  last_round: { round: number; reason: string; seats: (RoundResult | null)[] } | null;
  playoff: number[];
  winners: number[];
  ranking: number[];
  outlook: string;
  totals: number[][];
  host: number | null;
  waiting: Waiting[];
  you_wait: boolean;
  paused: boolean;
  hints: boolean;
  turn_seconds: number;
  seconds_left: number | null;
  seed_hash: string | null;
  rematch: string | null;
}

/** The scripts' sentences by their English, on a page in another language. */
declare var catalog:
  | {
      locale: string;
      said: Record<string, string>;
      counted: Record<string, Record<string, string>>;
    }
  | undefined;
