// What the server sends about scorepads, as far as the scripts use it.

interface PadPerson {
  id: number;
  name: string;
  label: string;
  remaining?: number[];
  whole_hand?: number;
  /** Where the order is random: their next phase, and what later ones are drawn from. */
  drawn?: number;
  lots?: number[];
  /** The phase that would win on the spot, once they have reached it. */
  wins_with?: number | null;
}
interface PadPlayer extends PadPerson {
  phase: number | null;
  score: number;
  rung: PadRung | null;
  /** Only as the server has it. */
  place?: number;
  phases_done?: number;
}
/** A phase, and the misses that count toward moving on anyway. */
type PadRung = [number, number];
type PadOutcome = "out" | "down" | "missed" | "out_early";
interface PadRules extends Rules {
  bonus: Record<PadOutcome, number>;
}
/** What the page comes with. */
interface PadData {
  revision: number;
  bonus: PadRules["bonus"];
  /** By phase, and then by misses. */
  ladder: (Record<PadOutcome | "sat_out", PadRung> &
    Pick<PadPerson, "whole_hand" | "wins_with">)[][];
  /** The rules from before each switch. */
  earlier: PadRules[];
}
interface PadNote {
  kind: "joined" | "left" | "adjusted" | "revised";
  after_round: number;
  player_id?: number;
  label?: string;
  token?: string | null;
  points?: number;
  scored?: number | null;
  phase?: number | null;
  reopens?: boolean;
  note?: string;
  revision?: number;
}
interface PadColumns {
  /** As the round began. */
  rungs: (PadRung | null)[];
  results: ((RoundResult & { faces: string[]; wins_with: number | null }) | null)[];
  totals: (number | null)[];
}
interface PadRound extends PadColumns {
  id: string;
  departed: PadColumns;
  is_playoff: boolean;
  won_on_the_spot: boolean;
  overruled: boolean;
  counts: boolean;
}
type PadTick = "went_out" | "laid_down";
interface Pad {
  /** Only as a phone keeps it. */
  language?: string;
  version: number;
  revision: number;
  status: string;
  players: PadPlayer[];
  departed: PadPerson[];
  playoff: number[];
  winners: number[];
  leaders: number[];
  ranking: number[];
  dealer: number;
  /** Which cards to use, where that needs saying. */
  deck?: string | null;
  /** One for each phase, if everyone plays the same. */
  deals?: { cards: number; ticks: PadTick[] }[] | null;
  outlook: string;
  rounds: PadRound[];
  notes: PadNote[];
  warning: string | null;
  stop_at: string | null;
  out_of_time: boolean;
  newer_rules: NewerRules | null;
  open_to_all: boolean;
  can_edit: boolean;
  is_owner: boolean;
  can_undo: boolean;
  undo: string | null;
  rematch: string | null;
}

// What a phone keeps until the server has it. These are stored, so a new field must be optional.

/** One player's part of a round, as it was typed. */
interface PadLine {
  points: string;
  laid_down: boolean;
  went_out: boolean;
  phase: number | null;
  tapped: string[];
  /** What Out replaced. */
  beforeOut?: Pick<PadLine, "points" | "laid_down" | "tapped">;
  /** They joined after the round was written down, and so may have sat it out. */
  isOptional?: boolean;
  satOut?: boolean;
}
/** By player id. */
type PadLines = Record<number, PadLine>;

interface PadRefusal {
  message: string;
  slips?: { message: string }[];
  language?: string;
}
interface PadKept {
  /** Once it is sent, a new round's token is its id. */
  token: string;
  /** Its place in line. */
  place?: number;
  /** Only from earlier releases: "round 3". */
  name?: string;
  /** Until its author settles this, nothing behind it is sent. */
  refusal?: PadRefusal;
}
/** A new round, or a correction. */
interface PadEntry extends PadKept {
  kind: "round";
  /** For its author. A playoff has none. */
  number: number | null;
  /** The id of the round that it corrects. */
  round: string | null;
  /** That round, as its author saw it. */
  base: PadLines;
  /** The ids of the rounds that its author had seen. */
  known: string[];
  isPlayoff: boolean;
  /** Whose lines count. The others are kept in case their players come back. */
  /** The latecomers whom it knew of. Earlier releases didn't say. */
  arrivals?: string[];
  players: number[];
  lines: PadLines;
  accepted: string[];
  overrule?: boolean;
  /** When it was saved. */
  at?: string;
}
interface PadDeletion extends PadKept {
  kind: "deletion";
  number: number | null;
  round: string;
  base: PadLines;
}
interface PadAction extends PadKept {
  kind: "action";
  body: {
    action:
      | "add_player"
      | "adjust"
      | "end"
      | "order"
      | "remove_player"
      | "rename_player"
      | "set_dealer"
      | "stop_at"
      | "undo";
    version?: number;
    player_id?: number;
    player_ids?: number[];
    phase?: number | null;
    points?: number;
    name?: string;
    at?: string | null;
  };
}
type PadChange = PadEntry | PadDeletion | PadAction;
