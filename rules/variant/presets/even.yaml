name: Even phases
description: Phases 2, 4, 6, 8 and 10. Half the game, with the hard ending kept.
phases:
  - 1 set of 3 + 1 run of 4
  - 1 run of 7
  - 1 run of 9
  - 7 cards of one color
  - 1 set of 5 + 1 set of 3
