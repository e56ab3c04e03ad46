name: Quick
description: The first five phases, for a school night.
phases:
  - 2 sets of 3
  - 1 set of 3 + 1 run of 4
  - 1 set of 4 + 1 run of 4
  - 1 run of 7
  - 1 run of 8
