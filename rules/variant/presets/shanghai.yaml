name: Shanghai Rummy
description: Ten contracts, with 2s and Jokers wild. The last ones are bigger than your hand, so you must buy.
ages: 10+
players: 3-6
hand_size: 11
deck:
  numbers: A-K
  colors: suits
  wilds: 4
  skips: 0
  by_players: {5-6: {copies: 3, wilds: 6}}
phases:
  - 2 sets of 3
  - set of 3 + run of 4
  - 2 runs of 4
  - 3 sets of 3
  - set of 3 + run of 7
  - 2 sets of 3 + run of 5
  - 3 runs of 4
  - set of 3 + run of 10
  - 3 sets of 3 + run of 5
  - 3 runs of 5
groups: {aces: both, one_color_runs: true, extra_cards: false}
wilds: {numbers: [2], max_per_group: half, swap: true, swap_in: runs}
hitting: {same_turn: false}
buying: {per_round: 3}
scoring:
  cards: {2: 20, 3-9: 5, 10-K: 10, A: 15, joker: 20}
advance: {missed_phase: 1}
game_end: {max_rounds: phases, winner: lowest_score, ties: share}
notes:
  - After one family's rules, in deeptibusireddy/ShanghaiRummy. They advance each player alone, and want the suits in a set to differ.
