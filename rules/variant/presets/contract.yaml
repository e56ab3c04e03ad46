name: Contract Rummy
description: Seven contracts, the same for everyone. Buy the cards that you need.
ages: 10+
players: 3-8
deck:
  numbers: A-K
  colors: suits
  wilds: 1
  skips: 0
  by_players: {5-8: {copies: 3, wilds: 2}}
phases:
  - 2 sets of 3
  - set of 3 + run of 4
  - 2 runs of 4
  - 3 sets of 3
  - {needs: 2 sets of 3 + run of 4, hand_size: 12}
  - {needs: set of 3 + 2 runs of 4, hand_size: 12}
  - {needs: 3 runs of 4, hand_size: 12, lay_down: whole_hand}
groups: {aces: both, one_color_runs: true, same_color_runs: not_touching}
hitting: {same_turn: false}
buying: {per_round: unlimited}
scoring:
  cards: {2-10: face, J-K: 10, A: 15, joker: 15}
advance: {missed_phase: 1}
game_end: {max_rounds: phases, winner: lowest_score, ties: share}
notes:
  - After Bicycle's and David Parlett's rules for Contract Rummy.
