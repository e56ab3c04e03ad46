// What the server sends about tables, as far as the scripts use it.

interface Person {
  id: number;
  name: string;
  label: string;
}
interface Seat {
  /** Follows a label that is cut short, if another starts alike. */
  mark: string;
  id: number;
  label: string;
  down: boolean;
  /** After a partial lay: the places in the phase of the groups still to come. */
  owed: number[];
  saved_count: number;
  buys_left: number | null;
}
interface Waiting extends Person {
  seat_id: number | null;
}
interface NewerRules {
  revision: number;
  changes: string[];
}
interface Decision {
  id: number;
  seat: number;
  waiting: number[];
}
interface SentBack {
  decision: number;
  judge: number;
  phase: number;
  groups: Group[];
}
interface Move {
  accept?: boolean;
  decision?: number;
  pile?: number;
  need?: number;
  cards?: string[];
  offer?: number;
  for_round?: boolean;
  on?: boolean;
}
interface Offer {
  id: number;
  card: string;
  waiting: number[];
}
/** The event `dealt`. */
interface Dealt {
  round: number;
  /** The dealer. */
  seat: number;
  /** The one that was turned up. */
  card: string;
  /** How many cards each seat was dealt. */
  held: number[];
  /** How many are left to draw. */
  pile: number;
}
/** The event `round_ended`. */
interface RoundEnded {
  round: number;
  /** Who went out. */
  seat: number | null;
  why: "went_out" | "stalemate" | "no_cards" | "called_off" | "won";
}
interface Haul {
  cards: number;
  wilds: number;
  expected: number;
}
interface Luck {
  dealt: Haul;
  drawn: Haul;
  verdict: "ordinary" | "lucky" | "unlucky";
}
interface View {
  ending: "finished" | "max_rounds" | "playoff" | "early" | null;
  /** Who laid down their last phase in the latest round. */
  finishers: number[];
  /** Once finished: each seat's, from 1. Ties share one, and a leaver has none. */
  places: (number | null)[];
  /** Once a round drags: how many turns its present player has left, with this one. */
  turns_left: number | null;
  decision: Decision | null;
  sent_back: SentBack | null;
  direction: number;
  /** Who has gone out, while the others have a last turn. */
  out: number[];
  discard_tops: (string | null)[];
  set_aside: string[];
  saved: string[];
  offer: Offer | null;
  you_bid: boolean;
  you_are_asked: boolean;
  offer_seconds: number;
  offer_seconds_left: number | null;
  turn_seconds_left: number | null;
  /** The first round to end after it is the last. */
  stop_at: string | null;
  stop_seconds_left: number | null;
  out_of_time: boolean;
  no_seat: string | null;
  you_timed_out: boolean;
  farewell: string | null;
  news: { type: string; version: number; id: number; changes?: string[] }[];
  rules_id: string;
  newer_rules: NewerRules | null;
}
