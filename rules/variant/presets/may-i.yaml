name: May I?
description: Six contracts, with 2s always wild and Aces high. Ask for any discard, as often as you dare.
ages: 10+
players: 3-8
hand_size: 11
deck:
  numbers: A-K
  colors: suits
  wilds: 4
  skips: 0
  by_players: {6-8: {copies: 3, wilds: 6}}
phases:
  - 2 sets of 3
  - set of 3 + run of 4
  - 2 runs of 4
  - 3 sets of 3
  - 2 sets of 3 + run of 4
  - {needs: set of 3 + 2 runs of 4, lay_down: whole_hand}
groups: {aces: high, one_color_runs: true, same_color_runs: gap_of_2, extra_cards: false}
wilds: {numbers: [2], as_natural: false, max_per_group: half}
hitting: {same_turn: false}
discards: {take: until_down}
buying: {per_round: unlimited}
scoring:
  cards: {2: 20, 3-10: face, J-K: 10, A: 15, joker: 50}
advance: {missed_phase: 1}
game_end: {max_rounds: phases, winner: lowest_score, ties: share}
notes:
  - After one family's rules, in DroopyTersen/mayi. They also swap for Jokers before going down.
