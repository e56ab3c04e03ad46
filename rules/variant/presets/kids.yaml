name: Kids
description: Small hands, short phases and nothing to add up.
ages: 5+
hand_size: 6
deck: {numbers: 1-8, skips: 0}
phases:
  - 2 sets of 2
  - 1 run of 3
  - 4 cards of one color
  - 1 set of 3
  - 1 run of 4
scoring:
  cards: 0
game_end: {finish: lay_down, ties: share}
