name: Classic
description: Ten phases, one at a time. Make yours, go out, and leave the points to everyone else.
minutes: 60-90
phases:
  - 2 sets of 3
  - 1 set of 3 + 1 run of 4
  - 1 set of 4 + 1 run of 4
  - 1 run of 7
  - 1 run of 8
  - 1 run of 9
  - 2 sets of 4
  - 7 cards of one color
  - 1 set of 5 + 1 set of 2
  - 1 set of 5 + 1 set of 3
scoring:
  cards: {1-9: 5, 10-12: 10, skip: 15, wild: 25}
