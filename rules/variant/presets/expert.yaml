name: Expert
description: All six kinds of group, and never more than half of one in Wilds.
ages: 12+
phases:
  - 8 even or odd cards
  - 1 color run of 3 + 1 set of 3
  - 2 runs of 4
  - 5 even or odd cards of one color
  - 4 cards of one color + 1 set of 4
  - 3 sets of 3
  - 1 color run of 4 + 5 even or odd cards
  - 1 run of 6 + 4 even or odd cards of one color
  - 1 color run of 6
  - {needs: 1 set of 4 + 1 run of 6, name: Bare hands, max_wilds: 1}
wilds:
  max_per_group: half
