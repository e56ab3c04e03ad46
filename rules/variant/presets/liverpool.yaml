name: Liverpool Rummy
description: Seven contracts and plenty of Jokers. Once you are down, the discards are closed to you.
ages: 10+
players: 3-8
hand_size: 11
deck:
  numbers: A-K
  colors: suits
  wilds: 4
  skips: 0
  by_players: {5-8: {copies: 3, wilds: 6}}
phases:
  - 2 sets of 3
  - set of 3 + run of 4
  - 2 runs of 4
  - 3 sets of 3
  - 2 sets of 3 + run of 4
  - set of 3 + 2 runs of 4
  - {needs: 3 runs of 4, lay_down: whole_hand}
groups: {aces: both, one_color_runs: true}
discards: {take: until_down}
buying: {per_round: unlimited}
scoring:
  cards: {2-10: face, J-K: 10, A: 15, joker: 15}
advance: {missed_phase: 1}
game_end: {max_rounds: phases, winner: lowest_score, ties: share}
notes:
  - Many tables call “Liverpool!” on a discard that could have been played, and give a bonus for cutting exactly enough cards. Neither is refereed.
