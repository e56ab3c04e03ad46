name: Carioca
description: The Chilean game. Eight contracts, runs that go round the corner, and no buying.
ages: 10+
players: 2-4
hand_size: 12
deck: {numbers: A-K, colors: suits, wilds: 4, skips: 0}
phases:
  - 2 sets of 3
  - set of 3 + run of 4
  - 2 runs of 4
  - 3 sets of 3
  - 2 sets of 3 + run of 4
  - set of 3 + 2 runs of 4
  - 3 runs of 4
  - 4 sets of 3
groups: {runs_wrap: true, one_color_runs: true}
scoring:
  cards: {2-10: face, J-K: 10, A: 20, joker: 30}
advance: {missed_phase: 1}
game_end: {max_rounds: phases, winner: lowest_score, ties: share}
