# The costliest playtest known: every turn is a search, and the phases are seldom made.
name: Heavy playtest
players: 2-10
hand_size: 20
stalemate_turns: 200
deck: {numbers: 1-16, copies: 3, wilds: 24}
scoring: {cards: 5}
groups: {runs_wrap: true}
wilds: {max_per_group: 1}
phases:
  - 3 cards of one color + run of 2 + run of 2 + run of 2 + run of 5 + run of 6
  - 3 cards of one color + run of 2 + run of 2 + run of 2 + run of 6 + run of 6
  - 3 cards of one color + run of 2 + run of 2 + run of 3 + run of 4 + run of 6
  - 3 cards of one color + run of 2 + run of 2 + run of 3 + run of 5 + run of 5
  - 3 cards of one color + run of 2 + run of 2 + run of 3 + run of 5 + run of 6
  - 3 cards of one color + run of 2 + run of 2 + run of 4 + run of 4 + run of 5
  - 3 cards of one color + run of 2 + run of 2 + run of 4 + run of 4 + run of 6
  - 3 cards of one color + run of 2 + run of 2 + run of 4 + run of 5 + run of 5
  - 3 cards of one color + run of 2 + run of 3 + run of 3 + run of 3 + run of 6
  - 3 cards of one color + run of 2 + run of 3 + run of 3 + run of 4 + run of 5
  - 3 cards of one color + run of 2 + run of 3 + run of 3 + run of 4 + run of 6
  - 3 cards of one color + run of 2 + run of 3 + run of 3 + run of 5 + run of 5
  - 3 cards of one color + run of 2 + run of 3 + run of 4 + run of 4 + run of 4
  - 3 cards of one color + run of 2 + run of 3 + run of 4 + run of 4 + run of 5
  - 3 cards of one color + run of 2 + run of 4 + run of 4 + run of 4 + run of 4
  - 3 cards of one color + run of 3 + run of 3 + run of 3 + run of 3 + run of 5
  - 3 cards of one color + run of 3 + run of 3 + run of 3 + run of 3 + run of 6
  - 3 cards of one color + run of 3 + run of 3 + run of 3 + run of 4 + run of 4
  - 3 cards of one color + run of 3 + run of 3 + run of 3 + run of 4 + run of 5
  - 3 cards of one color + run of 3 + run of 3 + run of 4 + run of 4 + run of 4
  - 4 cards of one color + run of 2 + run of 2 + run of 2 + run of 4 + run of 6
  - 4 cards of one color + run of 2 + run of 2 + run of 2 + run of 5 + run of 5
  - 4 cards of one color + run of 2 + run of 2 + run of 2 + run of 5 + run of 6
  - 4 cards of one color + run of 2 + run of 2 + run of 3 + run of 3 + run of 6
  - 4 cards of one color + run of 2 + run of 2 + run of 3 + run of 4 + run of 5
  - 4 cards of one color + run of 2 + run of 2 + run of 3 + run of 4 + run of 6
  - 4 cards of one color + run of 2 + run of 2 + run of 3 + run of 5 + run of 5
  - 4 cards of one color + run of 2 + run of 2 + run of 4 + run of 4 + run of 4
  - 4 cards of one color + run of 2 + run of 2 + run of 4 + run of 4 + run of 5
  - 4 cards of one color + run of 2 + run of 3 + run of 3 + run of 3 + run of 5
